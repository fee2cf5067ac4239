import { bestOf, range } from "../../base/lists.ts";
import { subtract } from "../../pixels/vector.ts";
import { gap, level, SIDES, type Side } from "../space.ts";
import type { Hints } from "./hints.ts";
import { lyingOf, spansWhere, type Take } from "./take.ts";

/** Something that happens at a sample. */
export interface Moment {
  readonly event: string;
  readonly at: number;
  /** The hand that does it. */
  readonly side?: Side;
}

/** In lengths of a leg: a foot is off the ground from here, and has made a step if it went as high and as far. */
const OFF_THE_GROUND = 0.07;
const STEP = { height: 0.12, length: 0.25 };
/** A shorter or lower flight than this is a hop. */
const FLIGHT = { seconds: 0.15, height: 0.2 };

/** Jumps, falls and steps, in a clip that is not a gait. */
export function groundMoments({ bodies, lifts, step }: Take, isSeated: boolean): Moment[] {
  const end = bodies.length - 1;
  const fall = spansWhere(bodies, (body) => lyingOf(body) > 0.9).at(-1);
  if (fall && fall.first > 0 && fall.last === end) return [{ event: "land", at: fall.first }];
  if (isSeated || bodies.some((body) => lyingOf(body) > 0)) return [];

  const clearances = bodies.map((_, at) => Math.min(lifts.r[at], lifts.l[at]));
  const highest = (heights: readonly number[], first: number, last: number): number =>
    Math.max(...heights.slice(first, last + 1));
  const flights = spansWhere(clearances, (height) => height > OFF_THE_GROUND / 3).filter(
    ({ first, last }) =>
      highest(clearances, first, last) > FLIGHT.height &&
      (first === 0 || last === end || (last - first) * step > FLIGHT.seconds),
  );
  const jumps = flights.flatMap(({ first, last }) => [
    ...(first > 0 ? [{ event: "takeoff", at: first }] : []),
    ...(last < end ? [{ event: "land", at: last + 1 }] : []),
  ]);
  const steps = SIDES.flatMap((side) =>
    spansWhere(lifts[side], (height) => height > OFF_THE_GROUND).flatMap(({ first, last }) => {
      const flies = flights.some((flight) => flight.first <= last && first <= flight.last);
      if (last === end || flies || highest(lifts[side], first, last) < STEP.height) return [];
      const places = bodies.slice(first, last + 2).map(({ legs }) => level(legs[side].end));
      return places.some((place) => gap(place, places[0]) > STEP.length)
        ? { event: "footstep", at: last + 1 }
        : [];
    }),
  );
  return [...jumps, ...steps];
}

/** Where a clip is named for a shot, a spell or a touch: when a hand first gets as far out as it goes. */
export function reachMoment({ bodies }: Take, { reach, aims }: Hints): Moment | undefined {
  if (!reach || bodies.length < 2) return undefined;
  const outs = (side: Side): number[] =>
    bodies.map(({ arms, pelvis, chest }) => {
      const [, up, forward] = subtract(arms[side].end, pelvis);
      return forward + Math.max(0, up - (chest[1] - pelvis[1]));
    });
  const [right, left] = SIDES.map((side) => Math.max(...outs(side)));
  const side = left > (aims ? 1 : 1.3) * right ? "l" : "r";
  const own = outs(side);
  const [least, most] = [Math.min(...own), Math.max(...own)];
  const at = bestOf(range(0, own.length - 1), (sample) =>
    Math.min(own[sample], most - 0.05 * (most - least)),
  );
  // Either hand may lead with a gun, but the right one fires it.
  return { event: reach, at, side: aims ? "r" : side };
}
