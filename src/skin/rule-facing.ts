import type { Recipe } from "../recipe/model.ts";
import { type BodyPlan, labelSetOf } from "../template/body-plan.ts";
import { centroidOf } from "../template/centroid.ts";
import type { Facing } from "../template/facing.ts";
import type { Frame } from "../template/model.ts";

/** How far apart the arms must be, in pixels, to say that the body is turned the other way than the head. */
const ARM_GAP = 1.5;

const TOWARD_VIEWER: Partial<Record<Facing, Facing>> = {
  up: "down",
  up_side: "down_side",
  up_side_l: "down_side_l",
};
const AWAY: Partial<Record<Facing, Facing>> = { down: "up", down_side: "up_side", down_side_l: "up_side_l" };

/** The facing that a frame's rules are chosen and mirrored by. */
export function ruleFacingOf(frame: Frame, follows: Recipe["ruleFacing"], plan: BodyPlan): Facing {
  if (follows === undefined) return frame.facing;
  const { facing } = frame.head;
  if (follows === "head") return facing;

  // With an arm missing the gap is NaN, and neither test holds.
  const gap = meanColumn(frame, plan, ["arm_l", "hand_l"]) - meanColumn(frame, plan, ["arm_r", "hand_r"]);
  if (gap > ARM_GAP) return TOWARD_VIEWER[facing] ?? facing;
  if (gap < -ARM_GAP) return AWAY[facing] ?? facing;
  return facing;
}

function meanColumn(frame: Frame, plan: BodyPlan, parts: readonly string[]): number {
  return centroidOf(frame, labelSetOf(plan, parts))?.x ?? Number.NaN;
}
