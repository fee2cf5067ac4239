import { boundsOf } from "../pixels/geometry.ts";
import { KEPT_LABEL, NO_LABEL } from "./body-plan.ts";
import type { DrawnTemplate } from "./model.ts";
import { FIGURE_SIZES, type FigureScale, NEAR_ENOUGH, SIZE_NAMES, type SizeRange } from "./sizes.ts";
import { standingFrames } from "./steps.ts";

/** Measured standing. */
export function figureScaleOf(template: Pick<DrawnTemplate, "plan" | "animations">): FigureScale {
  const [{ width, height, label, head }] = standingFrames(template).values();
  const { gearHeight } = template.plan;
  const body = boundsOf(
    { width, height },
    (index) => label[index] !== NO_LABEL && label[index] !== KEPT_LABEL,
  );
  const ratio = body && gearHeight ? body.height / gearHeight : 1;
  const fits = ({ heights: [from, below], tallestHead }: SizeRange): boolean =>
    ratio >= from && ratio < below && head.height <= tallestHead;
  return {
    scale: ratio > NEAR_ENOUGH || ratio < 1 / NEAR_ENOUGH ? ratio : 1,
    size: SIZE_NAMES.find((name) => fits(FIGURE_SIZES[name])),
  };
}
