import { bestOf, cheapestFirst, range } from "../../base/lists.ts";
import { add, FORWARD, scale, subtract, unit, type Vector } from "../../pixels/vector.ts";
import { across, degreesBetween, gap, lengthOf, level, ramp, SIDES, type Side } from "../space.ts";
import type { Hints } from "./hints.ts";
import { lyingOf, spansWhere, type Take } from "./take.ts";

export interface Striker {
  readonly limb: "hand" | "foot";
  readonly side: Side;
}

/** A blow, by its samples. */
export interface Strike extends Striker {
  readonly windUp: number;
  /** The frames on the way. A blow that goes right round has several. */
  readonly smears: readonly number[];
  readonly impact: number;
  /** It sweeps round the body, where a thrust goes straight out from it. */
  readonly sweeps: boolean;
  /** The other hand strikes with it. */
  readonly isDouble: boolean;
}

/** In lengths of the limb a second: how fast a blow is, and how fast it need be in a clip that is named for one. */
const FAST = { unnamed: 12, named: 3 };
/** A blow lasts while it keeps this share of its top speed. */
const UNDER_WAY = 0.3;
/** A lesser blow counts if it has this share of the best one's force, and the other hand strikes with it from the next. */
const RIVAL = 0.6;
const TWIN = 0.75;
/** A weapon is seldom in the left hand, which is flung about all the same. */
const OFF_HAND = 0.35;
/** In seconds: how far back a wind-up is looked for, and how far on an impact. */
const WIND_UP = 0.35;
const FOLLOW_THROUGH = 0.08;
/** In lengths of an arm. */
const BLADE = 1.2;
/** In full reaches: how far out a blow gets, and how much of that it gains on the way. */
const REACHES = 0.5;
const ADVANCE = 0.25;
const IN_SIGHT = 0.35;
/** A path that bows by this share of its length sweeps. */
const BOW = 0.32;
/** In degrees: a blade that turns this far cuts, however straight its tip goes. */
const CUT = 70;
/** In degrees: a spin, and the part of one that each of its frames shows. */
const RIGHT_ROUND = 300;
const SMEAR_ARC = 90;
const MOST_SMEARS = 8;

const STRIKERS = (["hand", "foot"] as const).flatMap((limb) => SIDES.map((side) => ({ limb, side })));

/** Where a fist, a blade's tip or a foot is, from the chest or the hips, in lengths of its limb. */
export function pathOf({ bodies, arm }: Take, { limb, side }: Striker, isArmed: boolean): Vector[] {
  return bodies.map(({ arms, legs, blades, chest, pelvis }) =>
    limb === "foot"
      ? subtract(legs[side].end, pelvis)
      : add(scale(subtract(arms[side].end, chest), 1 / arm), scale(blades[side], isArmed ? BLADE : 0)),
  );
}

export function findStrikes(take: Take, { strikes, limb, weapons, isUnarmed = !strikes }: Hints): Strike[] {
  if (strikes === false || take.bodies.length < 3) return [];
  const swings = STRIKERS.filter((striker) => (limb ?? striker.limb) === striker.limb).flatMap((striker) => {
    const isOffHand = !isUnarmed && weapons !== "two" && striker.limb === "hand" && striker.side === "l";
    const own = swingsOf(take, striker, !isUnarmed, strikes ? FAST.named : FAST.unnamed);
    return isOffHand ? own.map((swing) => ({ ...swing, force: swing.force * OFF_HAND })) : own;
  });
  const found = cheapestFirst(swings, ({ force }) => -force);
  const kept: Swing[] = [];
  for (const swing of found.filter(({ force }) => force >= RIVAL * found[0].force)) {
    const at = kept.findIndex(({ windUp, impact }) => swing.windUp < impact && windUp < swing.impact);
    const rival = kept[at];
    if (!rival) kept.push(swing);
    else if (
      swing.limb === "hand" &&
      rival.limb === "hand" &&
      swing.side !== rival.side &&
      swing.force > TWIN * rival.force
    )
      kept[at] = { ...(swing.side === "r" ? swing : rival), isDouble: true };
  }
  return kept.sort((a, b) => a.impact - b.impact);
}

/** The blow that is under way at a sample, from its wind-up to its impact. */
export function strikeAt(strikes: readonly Strike[], at: number): Strike | undefined {
  return strikes.find(({ windUp, impact }) => at >= windUp && at <= impact);
}

interface Swing extends Strike {
  readonly force: number;
}

function swingsOf(take: Take, striker: Striker, isArmed: boolean, least: number): Swing[] {
  const { bodies, step, lifts } = take;
  const isKick = striker.limb === "foot";
  const path = pathOf(take, striker, isArmed);
  const end = path.length - 1;
  const speeds = path.map(
    (_, at) => gap(path[Math.max(0, at - 1)], path[Math.min(end, at + 1)]) / (2 * step),
  );
  const top = Math.max(...speeds);
  const full = !isKick && isArmed ? 1 + BLADE / 2 : 1;
  // A kick may go any way once it is high, and a hand's blow goes ahead.
  const reaches = path.map((point, at) =>
    isKick ? lengthOf(level(point)) * ramp(lifts[striker.side][at], 0.2, 0.6) : point[2] / full,
  );
  const bursts = spansWhere(speeds, (speed) => speed > UNDER_WAY * top).flatMap(({ first, last }) =>
    splitAtTurns(path, first, last),
  );

  return bursts.flatMap((samples) => {
    const [first] = samples;
    const stop = Math.min(end, samples[samples.length - 1] + Math.round(FOLLOW_THROUGH / step));
    const furthest = bestOf(range(first, stop), (at) => reaches[at]);
    const earlier = range(Math.max(0, first - Math.round(WIND_UP / step)), first);
    const windUp = bestOf(earlier, (at) => gap(path[at], path[furthest]) - (first - at) * step);
    const goesRound = !isKick && (degreesAlong(path, first, stop).at(-1) ?? 0) > RIGHT_ROUND;
    const [aside, rise] = subtract(path[stop], path[first]).map((part) => part / full);
    const advance = reaches[furthest] - reaches[first];
    // An arm that is only drawn back for a blow starts as far forward as it gets.
    const isBlow =
      goesRound ||
      advance > ADVANCE ||
      (advance > 0.05 && Math.hypot(aside, Math.min(0, rise)) > 2 * ADVANCE);
    const speed = Math.max(...samples.map((at) => speeds[at]));
    if (speed < least || !isBlow || reaches[furthest] < REACHES || lyingOf(bodies[furthest]) > 0) return [];

    const [before, after] = [windUp, stop].map((at) => bodies[at].blades[striker.side]);
    const cuts = isArmed && !isKick && degreesBetween(before, after) > CUT;
    const sweeps = goesRound || cuts || isSweep(path.slice(windUp, (isKick ? furthest : stop) + 1));
    // A sweep is held where it has all but stopped, or is about to pass out of sight.
    const isInSight = (at: number): boolean => goesRound || reaches[at] > IN_SIGHT * reaches[furthest];
    const impact = sweeps && !isKick ? (range(furthest, stop).findLast(isInSight) as number) : furthest;
    if (impact - windUp < 2) return [];
    const force = (speed / full) * Math.min(1, reaches[furthest]) * (isKick ? 2 : rise > 0.5 ? 0.7 : 1);
    const smears = smearsOf(path, windUp, impact, goesRound ? undefined : furthest);
    return { ...striker, windUp, smears, impact, sweeps, force, isDouble: false };
  });
}

/** Whether a path bows, or goes more across the body than out from it. */
function isSweep(path: readonly Vector[]): boolean {
  const [from, to] = [path[0], path[path.length - 1]];
  const chord = subtract(to, from);
  const bow = Math.max(...path.map((point) => lengthOf(across(subtract(point, from), unit(chord, FORWARD)))));
  return bow > BOW * lengthOf(chord) || Math.hypot(chord[0], chord[1]) > 1.2 * Math.abs(chord[2]);
}

/** A quick limb goes out and back without slowing between two samples. */
function splitAtTurns(path: readonly Vector[], first: number, last: number): number[][] {
  const runs = [[first]];
  for (const at of range(first + 1, last)) {
    const [before, after] = [path[Math.max(0, at - 2)], path[Math.min(path.length - 1, at + 2)]];
    const turnsBack = degreesBetween(subtract(path[at], before), subtract(after, path[at])) > 120;
    if (turnsBack) runs.push([at]);
    else runs[runs.length - 1].push(at);
  }
  return runs;
}

/** How far round a path has gone by each of some samples. */
export function degreesAlong(path: readonly Vector[], first: number, last: number): number[] {
  let total = 0;
  return range(first, last).map((at) => {
    if (at > first) total += degreesBetween(unit(path[at - 1], FORWARD), unit(path[at], FORWARD));
    return total;
  });
}

/** @param furthest is absent for a blow that goes right round. */
function smearsOf(path: readonly Vector[], windUp: number, impact: number, furthest?: number): number[] {
  const progress =
    furthest === undefined
      ? degreesAlong(path, windUp, impact)
      : range(windUp, impact).map((at) => gap(path[at], path[windUp]));
  const whole = progress[progress.length - 1];
  const at = (share: number): number =>
    bestOf(range(windUp + 1, impact - 1), (sample) => -Math.abs(progress[sample - windUp] - share * whole));
  if (furthest !== undefined) return [Math.max(at(0.5), Math.min(at(0.8), furthest))];
  const count = Math.min(MOST_SMEARS, Math.round(whole / SMEAR_ARC) - 1);
  return [...new Set(range(1, count).map((number) => at(number / (count + 1))))];
}
