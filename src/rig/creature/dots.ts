import type { Point } from "../../pixels/geometry.ts";
import type { Vector } from "../../template/model.ts";
import { bearing, dot } from "../vector.ts";

/** One pixel of a piece, measured from the ground under the pivot. */
export interface Dot extends Point {
  readonly label: number;
  readonly tone: number;
  readonly feature: number;
  /** From 0 to 1. */
  readonly along: number;
  readonly around: number;
  readonly depth: number;
  /** On screen. */
  readonly normal: Vector;
}

/** Degrees from a part's front to a direction off its axis. All three are in one space. */
export function aroundOf(outward: Vector, front: Vector, right: Vector): number {
  return Math.round(bearing(dot(outward, right), dot(outward, front)));
}

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}
