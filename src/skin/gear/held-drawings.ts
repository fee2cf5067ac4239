import { hasShaft, lengthened } from "../../pixels/lengthen.ts";
import { drawnCellsOf, type Stamp } from "../../pixels/stamp.ts";
import { labelOf } from "../../template/body-plan.ts";
import { lineWeightAt } from "../../template/sizes.ts";
import type { RuleContext } from "../operation.ts";
import type { GearColor } from "../scope.ts";
import { scaleOn } from "./fit.ts";
import { measuresOf } from "./measures.ts";
import { resized } from "./resize.ts";

/** In pixels: the hand that a grip is drawn for. */
const USUAL_FIST = 2.5;

/** A held thing's upright and diagonal drawings, for the hand that `on` names. */
export function fittedToHand(
  drawings: readonly Stamp[],
  on: string,
  colors: readonly GearColor[],
  { fit, template }: RuleContext,
): Stamp[] {
  const bulk = scaleOn(on, fit);
  if (bulk <= 1) return drawings.map((drawing) => resized(drawing, bulk, colors));
  const girth = hasShaft(drawings[0]) ? lineWeightAt(bulk) : bulk;
  const fist = measuresOf(template).parts[labelOf(template.plan, on)]?.width ?? 0;
  const overlap = Math.max(0, (fist - USUAL_FIST * girth) / 2);
  return drawings.map((drawing, eighths) =>
    pushedOut(resized(lengthened(drawing, bulk / girth, eighths === 1), girth, colors), overlap),
  );
}

/** Slides a thing out of a fist that would swallow its guard, the way that most of it lies. */
function pushedOut(stamp: Stamp, pixels: number): Stamp {
  const cells = drawnCellsOf(stamp);
  const [x, y] = (["x", "y"] as const).map((axis) => cells.reduce((sum, cell) => sum + cell[axis], 0));
  const share = pixels / Math.max(1, Math.hypot(x, y));
  return { ...stamp, x: stamp.x + Math.round(x * share), y: stamp.y + Math.round(y * share) };
}
