import { bestOf, range } from "../../base/lists.ts";
import { sum } from "../../base/statistics.ts";
import { clamp } from "../../pixels/geometry.ts";
import { add, rotate, scale, UP, type Vector, ZERO } from "../../pixels/vector.ts";
import type { Action } from "../analysis/action.ts";
import { MOTION_LIMITS } from "../limits.ts";
import { gap, mix, SIDES, sided } from "../space.ts";
import { FIGURE, type FigurePose } from "./figure.ts";
import { turnedBy } from "./trunk.ts";

/** A sample that becomes a frame. */
export interface Key {
  readonly at: number;
  readonly ms: number;
}

/** In pixels: a pose this far from halfway between its neighbours is an extreme, and a jump this long needs a frame. */
const EXTREME = 2.2;
const JUMP = 8;
/** A small clip keeps extremes down to this share of its whole range, or an idle would be one frame. */
const SUBTLE = 0.3;
/** In milliseconds. Frames are no closer on average than `brisk`, unless more are asked for. */
const MS = { brisk: 110, shortest: 40, smear: 50, windUp: 150, impact: 170, still: 1000 };
const FRAMES_A_STEP = 4;
/** A frame of a wind-up or a recovery costs more than it says, so few are taken. */
const USUAL_MOST = 8;

/** The points of a pose that the eye follows. */
function landmarksOf(
  { hip, lean, tilt, turn, hands, feet, ground, squash = 0 }: FigurePose,
  { isArmed, loops }: Action,
): Vector[] {
  const spine = rotate(rotate(UP, 1, 0, tilt), 1, 2, lean);
  const chest = add(hip, scale(spine, FIGURE.trunk / 2));
  const wrists = SIDES.map((side) => add(chest, sided(side, hands[side].to)));
  const points = [
    scale(hip, 1.5),
    add(hip, scale(spine, 2 * FIGURE.trunk - squash)),
    ...wrists,
    ...SIDES.map((side) => sided(side, feet[side].at)),
    ...(isArmed ? [add(wrists[0], scale(hands.r.blade, FIGURE.blade / 2))] : []),
  ];
  return [...points.map((point) => turnedBy(point, -turn)), loops ? ZERO : scale(ground, 1.5)];
}

const apart = (a: readonly Vector[], b: readonly Vector[]): number =>
  Math.max(...a.map((point, at) => gap(point, b[at])));

/** Picks the frames of a clip, and times them. @param count how many are wanted. */
export function keysOf(action: Action, poses: readonly FigurePose[], count?: number): Key[] {
  const { take, gait } = action;
  if (take.duration === 0) return range(1, count ?? 1).map(() => ({ at: 0, ms: MS.still }));
  const end = poses.length - 1;
  if (gait) {
    const frames = count ?? clamp(gait.footfalls.length * FRAMES_A_STEP, 6, MOTION_LIMITS.frames);
    const ms = Math.max(1, Math.round((take.duration * 1000) / frames));
    const start = gait.footfalls[0].at;
    return range(0, frames - 1).map((frame) => ({
      at: (start + Math.round((frame * end) / frames)) % end,
      ms,
    }));
  }
  const shapes = poses.map((pose) => landmarksOf(pose, action));
  return timed(action, extremesOf(action, shapes, count), shapes);
}

/** The moments that must show, and then one by one the sample that its neighbours say least about. */
function extremesOf(
  { take, loops, strikes, moments }: Action,
  shapes: readonly Vector[][],
  count?: number,
): number[] {
  const end = shapes.length - 1;
  const needed = [
    ...strikes.map(({ impact }) => impact),
    ...strikes.map(({ windUp }) => windUp),
    ...strikes.flatMap(({ smears }) => smears),
    ...moments.flatMap(({ event, at }) => (event === "release" || event === "touch" ? at : [])),
  ];
  const ends = loops ? [0] : [end, 0];
  // An end that looks like a frame which must show anyway would only repeat it.
  const fresh = ends.filter(
    (at) =>
      !needed.some(
        (other) => Math.abs(other - at) * take.step < 0.12 && apart(shapes[at], shapes[other]) < EXTREME,
      ),
  );
  const brisk = Math.round((take.duration * 1000) / MS.brisk);
  const most =
    count ??
    Math.min(
      MOTION_LIMITS.frames,
      Math.max(needed.length + 2, 4, Math.min(brisk, USUAL_MOST + Math.floor(take.duration))),
    );
  // A loop's two ends are one frame.
  const seam = needed.includes(end) ? end : 0;
  const keys = [...new Set([...needed, ...fresh].map((at) => (loops && at % end === 0 ? seam : at)))].slice(
    0,
    most,
  );
  const tolerance = clamp(SUBTLE * Math.max(...shapes.map((shape) => apart(shape, shapes[0]))), 0.1, EXTREME);
  const isInBlow = (at: number): boolean => strikes.some(({ windUp, impact }) => at > windUp && at < impact);

  while (keys.length < most) {
    const posts = [...new Set([0, ...keys, end])].sort((a, b) => a - b);
    const offers = posts
      .slice(1)
      .flatMap((last, index) => offersBetween(shapes, posts[index], last, tolerance))
      .map(({ at, worth }) => ({ at, worth: isInBlow(at) ? worth / 100 : worth }));
    const best = bestOf(offers, ({ worth }) => worth);
    if (!best || (count === undefined && best.worth < 1)) break;
    keys.push(best.at);
  }
  return keys.sort((a, b) => a - b);
}

/** What each sample between two keys would add. From 1 up it is worth a frame. */
function offersBetween(
  shapes: readonly Vector[][],
  first: number,
  last: number,
  tolerance: number,
): { at: number; worth: number }[] {
  const [from, to] = [shapes[first], shapes[last]];
  // A pose is an extreme by where it is, however late it gets there.
  const way = range(0, 4).map((quarter) => from.map((point, limb) => mix(point, to[limb], quarter / 4)));
  let furthest = 0;
  return range(first + 1, last - 1).map((at) => {
    const offs = way.map((shape) => apart(shapes[at], shape));
    furthest = Math.max(furthest, offs[0]);
    const aside = Math.min(...offs) - apart(from, to) / 8;
    // A wave goes back over its own path.
    const back = furthest - offs[0];
    const jump = (2 * Math.min(offs[0], offs[4])) / (JUMP * Math.sqrt(tolerance / EXTREME));
    const wait = Math.min(at - first, last - at) / shapes.length / 10;
    return { at, worth: Math.max(aside / tolerance, back / tolerance, jump, wait) };
  });
}

/** A frame shows while the clip is nearer to it than to the next, so that a pose which is held stays held. */
function timed(
  { take, loops, strikes }: Action,
  keys: readonly number[],
  shapes: readonly Vector[][],
): Key[] {
  const end = shapes.length - 1;
  const handover = (from: number, to: number): number => {
    const isPast = (at: number): boolean =>
      apart(shapes[at % (loops ? end : end + 1)], shapes[from]) >
      apart(shapes[at % (loops ? end : end + 1)], shapes[loops ? to % end : to]);
    return (range(from + 1, to).find(isPast) ?? (from + to + 1) / 2) - 0.5;
  };
  const inner = keys.slice(1).map((at, index) => handover(keys[index], at));
  const seam = loops ? handover(keys[keys.length - 1], keys[0] + end) : end;
  const bounds = [loops ? seam - end : 0, ...inner, seam];
  const shown = keys.map((_, index) => (bounds[index + 1] - bounds[index]) * take.step * 1000);

  const isSmear = (at: number): boolean =>
    strikes.some(({ smears }) => smears.length === 1 && smears[0] === at);
  const least = keys.map((at) => {
    if (strikes.some(({ impact, smears }) => impact === at && !(loops && smears.length > 1)))
      return MS.impact;
    if (strikes.some(({ windUp, smears }) => windUp === at && !(loops && smears.length > 1)))
      return MS.windUp;
    return isSmear(at) ? MS.smear : Math.min(MS.shortest, (take.duration * 1000) / keys.length);
  });
  // The holds are paid for by the other frames, so that the clip keeps its length where it can.
  const spare = shown.map((ms, index) => (isSmear(keys[index]) ? 0 : Math.max(0, ms - least[index])));
  const share = Math.max(0, take.duration * 1000 - sum(least)) / (sum(spare) || 1);
  return keys.map((at, index) => ({
    at,
    ms: Math.max(10, 10 * Math.round((least[index] + spare[index] * share) / 10)),
  }));
}
