import { boundsOf, type Point } from "../pixels/geometry.ts";
import { KEPT_LABEL, NO_LABEL } from "./body-plan.ts";
import type { DrawnFrame } from "./model.ts";

/** The middle of the cell, under the standing figure's soles. A drawn-in shadow is not the figure. */
export function groundPivot(standing: DrawnFrame): Point {
  const { label } = standing;
  const body = boundsOf(standing, (index) => label[index] !== NO_LABEL && label[index] !== KEPT_LABEL);
  return { x: Math.floor(standing.width / 2), y: body ? body.y + body.height : standing.height };
}
