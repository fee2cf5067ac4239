import type { DrawnTemplate } from "./model.ts";
import { bodyBoxOf } from "./pivot.ts";
import { FIGURE_SIZES, type FigureScale, SIZE_NAMES, type SizeRange, unlessNear } from "./sizes.ts";
import { standingFrames } from "./steps.ts";

/** Measured standing. */
export function figureScaleOf(template: Pick<DrawnTemplate, "plan" | "animations">): FigureScale {
  const [standing] = standingFrames(template).values();
  const { gearHeight } = template.plan;
  const body = bodyBoxOf(standing);
  const ratio = body && gearHeight ? body.height / gearHeight : 1;
  const fits = ({ heights: [from, below], tallestHead }: SizeRange): boolean =>
    ratio >= from && ratio < below && standing.head.height <= tallestHead;
  return {
    scale: unlessNear(ratio),
    size: SIZE_NAMES.find((name) => fits(FIGURE_SIZES[name])),
  };
}
