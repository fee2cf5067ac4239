import { type Box, boundsOf, type Point } from "../pixels/geometry.ts";
import { isFigureLabel } from "./body-plan.ts";
import type { DrawnFrame } from "./model.ts";

/** The middle of the cell, under the standing figure's soles. */
export function groundPivot(standing: DrawnFrame): Point {
  const body = bodyBoxOf(standing);
  return { x: Math.floor(standing.width / 2), y: body ? body.y + body.height : standing.height };
}

export function bodyBoxOf(frame: DrawnFrame): Box | undefined {
  return boundsOf(frame, (index) => isFigureLabel(frame.label[index]));
}
