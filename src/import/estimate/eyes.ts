import type { BodyPlan } from "../../template/body-plan.ts";
import { labelOf } from "../../template/body-plan.ts";
import { irisesOf } from "../../template/eyes.ts";
import { looksAway } from "../../template/facing.ts";
import type { DrawnFrame } from "../../template/model.ts";
import { Tone } from "../../template/tone.ts";

/** Where no iris is marked, the eyes are the ink that lies alone on the face. */
export function inkEyesOf(frame: DrawnFrame, plan: BodyPlan): readonly number[] | undefined {
  // A frame with exact anchors has exact features too: with none marked, its eyes are shut or turned away.
  return frame.anchors || frame.inkEyes || irisesOf(frame).length > 0
    ? frame.inkEyes
    : inkOnTheFace(frame, plan);
}

function inkOnTheFace({ head, width, height, tone, label }: DrawnFrame, plan: BodyPlan): number[] {
  if (looksAway(head.facing)) return [];
  const headLabel = labelOf(plan, plan.headParts[0]);
  const isFill = (index: number): boolean => tone[index] !== Tone.ink && label[index] === headLabel;
  const lastRow = Math.min(height - 1, head.y + Math.floor(head.height * 0.85));
  const found: number[] = [];
  for (let y = Math.max(1, head.y + Math.floor(head.height * 0.3)); y < lastRow; y++) {
    for (let x = Math.max(1, head.x + 1); x < Math.min(width, head.x + head.width) - 1; x++) {
      const index = y * width + x;
      if (tone[index] === Tone.ink && isFill(index - 1) && isFill(index + 1)) found.push(index);
    }
  }
  return found;
}
