import type { Template } from "../../template/model.ts";
import { FIGURE_SIZES, type FigureSize, unlessNear } from "../../template/sizes.ts";
import { standingFrames } from "../../template/steps.ts";
import { measuresOf } from "./measures.ts";
import { USUAL_HEAD_HEIGHT } from "./trim.ts";

/** What a rule's drawings and distances are multiplied by, which depends on where they are worn. */
export interface Fit {
  /** By the figure's height. */
  readonly scale: number;
  /** By its height and its breadth, so that a massive figure's gear is massive too. */
  readonly bulk: number;
  readonly head: number;
}

const AS_DRAWN: Fit = { scale: 1, bulk: 1, head: 1 };
/** The mannequin's, in pixels. */
const USUAL_HALF_SHOULDERS = 7;

/** @param drawnFor the size that the rules were written for. Default: the usual one. */
export function fitOf(template: Template, drawnFor?: FigureSize): Fit {
  if (drawnFor === "small" || template.plan.gearHeight === undefined) return AS_DRAWN;
  const [standing] = standingFrames(template).values();
  const head = unlessNear(standing.head.height / USUAL_HEAD_HEIGHT);
  const scale = drawnFor ? unlessNear(template.scale / FIGURE_SIZES[drawnFor].drawnFor) : template.scale;
  if (scale <= 1) return { scale, bulk: scale, head: template.scale === 1 ? 1 : head };
  const breadth = measuresOf(template).halfShoulders / (USUAL_HALF_SHOULDERS * template.scale);
  return { scale, bulk: scale * Math.sqrt(Math.max(1, breadth)), head };
}

/** For gear that is fixed to `on`. */
export function scaleOn(on: string, { head, bulk }: Fit): number {
  return on === "head" ? head : bulk;
}
