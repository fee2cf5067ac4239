import { HUMANOID, labelOf } from "../../template/body-plan.ts";
import { HUMAN, TORSO } from "../labels/humanoid-parts.ts";
import { normalise } from "../labels/part-table.ts";
import type { LabellingState } from "../labels/state.ts";

const NEAR_ARM = labelOf(HUMANOID, "arm_r");
/** Of the pixels that are the near arm or the torso. */
const ARM_SHARE = { least: 0.3, most: 0.55 } as const;

/**
 * In profile, little tells the near arm from the torso behind it, and a guess may give all of both to one.
 * This shifts the odds between them until each has its likeliest pixels.
 */
export function shareOutProfile({ figure, beliefs }: LabellingState): void {
  if (figure.facing !== "side") return;
  const odds: number[] = [];
  for (let start = 0; start < beliefs.length; start += HUMAN.count) {
    const [arm, torso] = [beliefs[start + NEAR_ARM - 1], beliefs[start + TORSO - 1]];
    if (arm + torso > 0.5) odds.push(arm / torso);
  }
  odds.sort((a, b) => b - a);
  const oddsAt = (share: number): number => odds[Math.floor(odds.length * share)] ?? 1;
  const factor = Math.min(Math.max(1, 1 / oddsAt(ARM_SHARE.least)), 1 / oddsAt(ARM_SHARE.most));
  for (let start = 0; start < beliefs.length; start += HUMAN.count) {
    beliefs[start + NEAR_ARM - 1] *= factor;
    normalise(HUMAN, beliefs, start);
  }
}
