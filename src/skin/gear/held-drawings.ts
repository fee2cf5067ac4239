import { clamp } from "../../pixels/geometry.ts";
import { alongLength } from "../../pixels/headings.ts";
import { hasShaft, lengthened, withLongerGrip } from "../../pixels/lengthen.ts";
import { drawnCellsOf, type Stamp } from "../../pixels/stamp.ts";
import { lineWeightAt } from "../../template/sizes.ts";
import type { RuleContext } from "../operation.ts";
import type { GearColor } from "../scope.ts";
import { scaleOn } from "./fit.ts";
import { fistOf } from "./measures.ts";
import { resized } from "./resize.ts";

/** In pixels: the hand that a grip is drawn for. */
const USUAL_FIST = 2.2;
/** A drawing this many times as wide as it is high lies on its side. */
const LONG = 1.5;

/**
 * A held thing's upright and diagonal drawings, for the hand that `on` names. A blade or a pole grows in length,
 * and in girth only by whole times. Its grip grows to pass through the fist.
 */
export function fittedToHand(
  drawings: readonly Stamp[],
  on: string,
  colors: readonly GearColor[],
  context: RuleContext,
): Stamp[] {
  const { fit, template } = context;
  const bulk = scaleOn(on, fit);
  if (bulk <= 1) return drawings.map((drawing) => resized(drawing, bulk, colors));
  const overlapAt = (girth: number): number => Math.max(0, fistOf(template, on) - USUAL_FIST * girth) / 2;
  const [upright] = drawings;
  // A gun is drawn level, and grows along its barrel.
  if (drawings.length === 1 && upright.width > upright.height * LONG)
    return [alongLength(upright, (tall) => fittedToHand([tall], on, colors, context)[0])];
  if (!hasShaft(upright))
    return drawings.map((drawing) => pushedOut(resized(drawing, bulk, colors), overlapAt(bulk)));

  const girth = lineWeightAt(bulk);
  // A massive figure's weapon is long for its height, but a pole would tower over it, and swell every cell.
  const figureHeight = template.scale * (template.plan.gearHeight ?? 0);
  const length = clamp(figureHeight / drawings[0].height, fit.scale, bulk);
  return drawings.map((drawing, eighths) => {
    const isDiagonal = eighths === 1;
    const added = Math.ceil(overlapAt(girth) / girth / (isDiagonal ? Math.SQRT2 : 1));
    const long = withLongerGrip(
      lengthened(drawing, Math.max(1, length / girth), isDiagonal),
      added,
      isDiagonal,
    );
    return resized(long, girth, colors);
  });
}

/** Slides a thing out of a fist that would swallow it, the way that most of it lies. */
function pushedOut(stamp: Stamp, pixels: number): Stamp {
  const cells = drawnCellsOf(stamp);
  const [x, y] = (["x", "y"] as const).map((axis) => cells.reduce((sum, cell) => sum + cell[axis], 0));
  const share = pixels / Math.max(1, Math.hypot(x, y));
  return { ...stamp, x: stamp.x + Math.round(x * share), y: stamp.y + Math.round(y * share) };
}
