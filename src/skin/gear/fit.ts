import { isOnTheHead } from "../../template/anchor-parts.ts";
import { atEase } from "../../template/at-ease.ts";
import type { Template } from "../../template/model.ts";
import { FIGURE_SIZES, type FigureSize, unlessNear } from "../../template/sizes.ts";
import { standingFrames } from "../../template/steps.ts";
import { measuresOf } from "./measures.ts";
import { USUAL_HEAD_HEIGHT } from "./trim.ts";

/** What a rule's drawings and distances are multiplied by, which depends on where they are worn. */
export interface Fit {
  /** By the figure's height. */
  readonly scale: number;
  /** By its height and its breadth, so that a slender figure's pack is slight and a massive one's is massive. */
  readonly bulk: number;
  /** For what hangs from the head. */
  readonly head: number;
}

/** What hangs from a smaller head shrinks by this much again, since the body below it is smaller still. */
export const HANGING_SHRINK = 0.75;

const AS_DRAWN: Fit = { scale: 1, bulk: 1, head: 1 };
/** The mannequin's, in pixels. */
const USUAL_HALF_SHOULDERS = 7;

/** @param drawnFor the size that the rules were written for. Default: the usual one. */
export function fitOf(template: Template, drawnFor?: FigureSize): Fit {
  if (drawnFor === "small" || drawnFor === "portrait" || (template.scale === 1 && !drawnFor)) return AS_DRAWN;
  if (template.plan.gearHeight === undefined)
    return { scale: template.scale, bulk: template.scale, head: template.scale };
  const [standing] = standingFrames(atEase(template)).values();
  const ofHead = unlessNear(standing.head.height / USUAL_HEAD_HEIGHT);
  const head = ofHead < 1 ? ofHead * HANGING_SHRINK : ofHead;
  const ratio = template.scale / (drawnFor ? FIGURE_SIZES[drawnFor].drawnFor : 1);
  const scale = drawnFor === template.size ? unlessNear(ratio) : ratio;
  if (scale <= 1) return { scale, bulk: scale, head };
  const breadth = measuresOf(template).halfShoulders / (USUAL_HALF_SHOULDERS * template.scale);
  return { scale, bulk: Math.max(1, scale * Math.sqrt(breadth)), head };
}

/** For gear that is fixed to `on`. What is held is never short for the arm that holds it. */
export function scaleOn(on: string, { head, bulk, scale }: Fit): number {
  if (isOnTheHead(on)) return head;
  return on.startsWith("hand_") ? Math.max(bulk, scale) : bulk;
}
