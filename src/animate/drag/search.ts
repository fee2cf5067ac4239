// The rig snaps what it draws to whole pixels, and converges, clamps and cheats on the way. So it is inverted by trial.

import { distance, NEIGHBOR_STEPS, type Point, stepBetween } from "../../pixels/geometry.ts";
import { add, scale, type Vector, ZERO } from "../../pixels/vector.ts";
import { writable } from "./grab.ts";

/** Wide enough to see a slope through the snapping. */
const DIFFERENCE = 3;
const NEWTON_STEPS = 8;
/** Keeps a step finite where a direction moves nothing. */
const DAMPING = 0.01;
const FINEST = 0.1;
const STRIDES = [2, 1, 0.5, 0.2, FINEST];
const ROUNDINGS = [1, 0.5];
/** In pixels. */
const ON_TARGET = 0.3;
const NEAR_ENOUGH = 0.75;
const WIDE_SEARCH = 4;

export interface Found {
  readonly move: Vector;
  /** In pixels, from the target. */
  readonly miss: number;
}

/** The move within a plane that brings something nearest to a target on screen, in the roundest numbers that do. */
export function searchMove(
  drawnAt: (move: Vector) => Point,
  [first, second]: readonly [Vector, Vector],
  target: Point,
): Found {
  const inPlane = (a: number, b: number): Vector => add(scale(first, a), scale(second, b));
  let best = { move: ZERO, miss: distance(drawnAt(ZERO), target) };
  const attempt = (wanted: Vector): Point => {
    const move = writable(wanted, FINEST);
    const point = drawnAt(move);
    const miss = distance(point, target);
    if (miss < best.miss - 1e-6) best = { move, miss };
    return point;
  };

  const [u, v] = [first, second].map((way) => {
    const [ahead, behind] = [DIFFERENCE, -DIFFERENCE].map((by) => drawnAt(scale(way, by)));
    return { x: (ahead.x - behind.x) / 2 / DIFFERENCE, y: (ahead.y - behind.y) / 2 / DIFFERENCE };
  });
  const [uu, uv, vv] = [dot(u, u) + DAMPING, dot(u, v), dot(v, v) + DAMPING];
  let move = ZERO;
  for (let step = 0; step < NEWTON_STEPS && best.miss > ON_TARGET; step++) {
    const point = attempt(move);
    const left = stepBetween(point, target);
    const [a, b] = [vv * dot(u, left) - uv * dot(v, left), uu * dot(v, left) - uv * dot(u, left)];
    move = add(move, scale(inPlane(a, b), 1 / (uu * vv - uv * uv)));
  }

  const lookRound = (): void => {
    for (const stride of STRIDES) {
      for (let from: Found | undefined; from !== best && best.miss > ON_TARGET; ) {
        from = best;
        for (const { x, y } of NEIGHBOR_STEPS) attempt(add(from.move, inPlane(x * stride, y * stride)));
      }
    }
  };
  lookRound();
  // A hand turns about its wrist as it passes its shoulder, and leaves hollows that small steps do not get out of.
  if (best.miss > NEAR_ENOUGH) {
    const from = best.move;
    for (let a = -WIDE_SEARCH; a <= WIDE_SEARCH; a++)
      for (let b = -WIDE_SEARCH; b <= WIDE_SEARCH; b++) attempt(add(from, inPlane(a, b)));
    lookRound();
  }

  for (const step of ROUNDINGS) {
    const round = writable(best.move, step);
    const miss = distance(drawnAt(round), target);
    if (miss <= Math.max(best.miss, ON_TARGET) + 1e-6) return { move: round, miss };
  }
  return best;
}

function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}
