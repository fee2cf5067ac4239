import { positionsOf } from "../../pixels/image.ts";
import { type BodyPlan, labelOf } from "../body-plan.ts";
import type { Frame } from "../model.ts";
import { Feature, Tone } from "../tone.ts";

const estimated = new WeakMap<Frame, number[]>();

/** The positions of a frame's iris pixels. Where none is marked, they are the ink that lies alone on the face. */
export function irisesOf(frame: Frame, plan: BodyPlan): readonly number[] {
  if (frame.unshifted) return irisesOf(frame.unshifted, plan);
  const irises = estimated.get(frame) ?? markedIrises(frame) ?? inkOnTheFace(frame, plan);
  estimated.set(frame, irises);
  return irises;
}

function markedIrises({ feature, anchors }: Frame): number[] | undefined {
  const marked = feature ? positionsOf(feature, Feature.iris) : [];
  // A frame with exact anchors has exact features too: with none marked, its eyes are shut or turned away.
  return marked.length > 0 || anchors ? marked : undefined;
}

function inkOnTheFace({ head, width, height, tone, label }: Frame, plan: BodyPlan): number[] {
  if (head.facing.startsWith("up")) return [];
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
