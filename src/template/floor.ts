import type { Point } from "../pixels/geometry.ts";
import type { Frame } from "./model.ts";

/** Anchors under which nothing is drawn: the ground that a figure lies on, and the surface that it swims in. */
export const FLOOR = "floor";
export const WATER = "water";

export interface Floor {
  /** The first row of the cell that is out of sight. */
  readonly row: number;
  /** What rests on it has an outline there. What goes into water has none. */
  readonly isSolid: boolean;
}

export function floorOf(frame: Frame): Floor | undefined {
  const { [FLOOR]: ground, [WATER]: water } = (frame.unshifted ?? frame).anchors;
  const level = ground ?? water;
  return level && { row: level.y, isSolid: level === ground };
}

/** In flight: the anchor to which the pivot has been lifted with the figure. */
export const ALOFT = "aloft";

/** Pixels by which a frame is drawn above the ground, if it flies. */
export function altitudeOf(frame: Frame, pivot: Point): number | undefined {
  const lifted = (frame.unshifted ?? frame).anchors[ALOFT];
  return lifted && pivot.y - lifted.y;
}
