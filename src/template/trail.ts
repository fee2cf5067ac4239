import { type BodyPlan, type LabelSet, labelSetOf } from "./body-plan.ts";
import type { Frame } from "./model.ts";

/**
 * The anchor of a frame whose smear or flash belongs to whatever the right hand holds. For a smear it is where
 * that starts, aimed the way that it sets off. For a flash it is the middle, and has no aim.
 */
export const TRAIL = "trail_r";

/** The hand that makes it. */
export const TRAILING_HAND = "hand_r";

/** The parts that are a weapon's trail in a frame, which in most frames are none. */
export function trailIn({ anchors }: Frame, plan: BodyPlan): LabelSet {
  return anchors[TRAIL] ? labelSetOf(plan, plan.effectParts) : 0;
}
