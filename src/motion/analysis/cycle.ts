import { mean, median } from "../../base/statistics.ts";
import { dot, scale, subtract, unit, type Vector, ZERO } from "../../pixels/vector.ts";
import type { Body } from "../actor/body.ts";
import { gap, lengthOf, level, SIDES, type Side } from "../space.ts";
import { type Span, spansWhere, type Take } from "./take.ts";

/** Walking, running or the like. */
export interface Gait {
  /** Over the ground, in lengths of a leg a second, even if the clip stays on the spot. */
  readonly velocity: Vector;
  /** The samples at which a foot comes down. */
  readonly footfalls: readonly { readonly side: Side; readonly at: number }[];
}

/** In lengths of a limb: ends that are this near meet, and a clip that strays no further than this only idles. */
const MEETS = 0.15;
const IDLES = 0.2;
/** A cycle passes its seam at this share of its usual speed, or more. An action comes to rest there. */
const FLOWS = 0.45;
/** A foot this near the ground carries weight, and in a gait each goes this far to and fro. */
const LOW = 0.06;
const STRIDE = 0.2;
const SLOWEST = 0.25;

/** The furthest that any part is from where it is in another pose, wherever the two stand. */
function difference(a: Body, b: Body, arm: number): number {
  const [from, to] = [a, b].map((body) => landmarksOf(body, arm));
  return Math.max(...from.map((point, at) => gap(point, to[at])));
}

function landmarksOf({ pelvis, chest, arms, legs }: Body, arm: number): Vector[] {
  return [
    [0, pelvis[1], 0],
    ...[chest, arms.r.end, arms.l.end].map((point) => scale(subtract(point, pelvis), 1 / arm)),
    ...[legs.r.end, legs.l.end].map((point) => subtract(point, pelvis)),
  ];
}

/** Whether it ends as it began. Some exporters stop one key short, so that much is allowed. */
export function closes({ bodies, arm }: Take): boolean {
  if (bodies.length < 3) return true;
  const oneKey = difference(bodies[0], bodies[2], arm);
  return difference(bodies[0], bodies[bodies.length - 1], arm) < MEETS + Math.min(oneKey, 2 * MEETS);
}

/** Whether a clip that closes goes on through its seam, or hardly moves. An attack closes too, but does neither. */
export function flows({ bodies, arm }: Take): boolean {
  if (bodies.every((body) => difference(body, bodies[0], arm) < IDLES)) return true;
  const last = bodies.length - 1;
  const moved = (at: number): number[] => {
    const [from, to] = [bodies[at], bodies[at + 3]].map((body) => landmarksOf(body, arm).flat());
    return to.map((value, part) => value - from[part]);
  };
  const pace = (step: readonly number[]): number => Math.hypot(...step);
  const usual = mean(bodies.slice(3).map((_, at) => pace(moved(at))));
  const [leaving, arriving] = [moved(0), moved(last - 3)];
  const turn = pace(leaving.map((value, part) => value - arriving[part]));
  return (
    Math.min(pace(leaving), pace(arriving)) > FLOWS * usual && turn < Math.max(pace(leaving), pace(arriving))
  );
}

export function driftOf({ bodies }: Take): Vector {
  return level(subtract(bodies[bodies.length - 1].pelvis, bodies[0].pelvis));
}

/** For a clip that closes. It is a gait if both feet take turns to push the ground one way. */
export function gaitOf(take: Take): Gait | undefined {
  const { bodies, lifts, step, duration } = take;
  if (duration === 0) return undefined;
  const drift = scale(driftOf(take), 1 / duration);
  const pushes = (side: Side): (Vector | undefined)[] =>
    bodies.slice(1).map((body, at) => {
      const moved = scale(level(subtract(body.legs[side].end, bodies[at].legs[side].end)), 1 / step);
      return Math.max(lifts[side][at], lifts[side][at + 1]) < 2 * LOW ? subtract(drift, moved) : undefined;
    });
  const lower = (side: Side, at: number): boolean =>
    lifts[side][at] <= Math.min(lifts.r[at], lifts.l[at], LOW);
  const firm = SIDES.flatMap((side) =>
    pushes(side).filter((push, at): push is Vector => !!push && lower(side, at)),
  );
  const felt: Vector = [median(firm.map(([x]) => x)), 0, median(firm.map(([, , z]) => z))];
  const velocity = lengthOf(drift) > SLOWEST ? drift : felt;
  const way = unit(velocity, ZERO);
  if (Math.min(lengthOf(velocity), dot(felt, way)) < SLOWEST) return undefined;

  const footfalls = SIDES.flatMap((side) => {
    const places = bodies.map(({ legs, pelvis }) => dot(subtract(legs[side].end, pelvis), way));
    if (Math.max(...places) - Math.min(...places) < STRIDE) return [];
    const bearing = pushes(side).map((push) => push !== undefined && dot(push, way) > SLOWEST / 2);
    return aroundLoop(bearing, 0.06 / step).map(({ first }) => ({ side, at: first }));
  });
  const steps = (side: Side): number => footfalls.filter((footfall) => footfall.side === side).length;
  return steps("r") > 0 && steps("r") === steps("l") ? { velocity, footfalls } : undefined;
}

/** The runs of a looping clip. One that crosses the seam is one run, and short breaks are bridged. */
function aroundLoop(flags: readonly boolean[], shortestBreak: number): Span[] {
  const spans = spansWhere(flags, Boolean);
  return spans.filter(({ first }, at) => {
    const before = at > 0 ? spans[at - 1].last : spans[spans.length - 1].last - flags.length;
    return first - before > shortestBreak + 1;
  });
}
