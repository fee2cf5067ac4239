import type { DrawnTemplate } from "./model.ts";
import { bodyBoxOf } from "./pivot.ts";
import { FIGURE_SIZES, type FigureScale, NEAR_ENOUGH, SIZE_NAMES, type SizeRange } from "./sizes.ts";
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
    scale: ratio > NEAR_ENOUGH || ratio < 1 / NEAR_ENOUGH ? ratio : 1,
    size: SIZE_NAMES.find((name) => fits(FIGURE_SIZES[name])),
  };
}
