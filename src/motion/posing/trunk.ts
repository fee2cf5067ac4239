import { clamp } from "../../pixels/geometry.ts";
import { add, bearing, rotate, type Vector } from "../../pixels/vector.ts";
import { type Body, rightOf } from "../actor/body.ts";
import { spineOf } from "../analysis/take.ts";
import { wrapped } from "../space.ts";

export interface TrunkAngles {
  readonly lean: number;
  readonly tilt: number;
  readonly twist: number;
}

/** In degrees. A clip that turns less than the first only twists, and the sprite keeps to its facing. */
const TURNS = 115;
const MOST_TWIST = 50;
/** A standing figure leans no further, or its big head would be drawn on its side. */
const MOST_LEAN = 50;

/** The rig twists the trunk, then tilts it, and then leans it. */
function anglesOf(spine: Vector, right: Vector): TrunkAngles {
  const lean = bearing(spine[2], spine[1]);
  const tilt = bearing(spine[0], Math.hypot(spine[1], spine[2]));
  const [x, , z] = rotate(rotate(right, 1, 2, -lean), 1, 0, -tilt);
  return { lean, tilt, twist: bearing(z, x) };
}

/** A direction as a figure sees it once it has turned to its left. */
export const turnedBy = (way: Vector, turn: number): Vector => rotate(way, 0, 2, -turn);

/** For each sample: how far the whole figure has turned to its left, in the steps that a sprite can. */
export function turnsOf(bodies: readonly Body[]): number[] {
  let turn = 0;
  const headings = bodies.map(({ arms, legs }) => {
    const [x, up, z] = add(rightOf(arms), rightOf(legs));
    // On its side, a figure has no heading to speak of.
    if (Math.abs(up) < 1.4) turn = bearing(z, x);
    return turn;
  });
  const turns = headings.some((heading) => Math.abs(heading) > TURNS);
  return headings.map((heading) => (turns ? wrapped(45 * Math.round(heading / 45)) : 0));
}

/** @param isUp it is on its feet, and not lying or tumbling. */
export function trunkOf(body: Body, gain: number, isUp: boolean): TrunkAngles {
  const { lean, tilt, twist } = anglesOf(spineOf(body), rightOf(body.arms));
  const pushed = (angle: number): number => {
    const most = isUp ? MOST_LEAN : Math.max(MOST_LEAN, Math.abs(angle));
    return clamp(angle * gain, -most, most);
  };
  // Past a quarter turn the shoulders come back into view, the other way round.
  const seen = clamp(twist, -90, 90) * 0.7;
  return { lean: pushed(lean), tilt: pushed(tilt), twist: clamp(seen * gain, -MOST_TWIST, MOST_TWIST) };
}
