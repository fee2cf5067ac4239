import { remembered } from "../base/remembered.ts";
import { type BodyPlan, hasLabel, labelOf, labelSetOf } from "./body-plan.ts";
import type { Anchor, Frame } from "./model.ts";
import { Feature, Tone } from "./tone.ts";

/** The parts of its own face that a template gives up for a recipe's. The eyes take their brows and blush along. */
export interface Cleared {
  readonly eyes: boolean;
  readonly mouth: boolean;
}

/** The head on which the reaches below are pixels. */
const USUAL_HEAD = 14;
const EYE_REACH = { across: 2, down: 2 };
const MOUTH_REACH = { across: 3, down: 1 };
/** A patch of shade up to this many pixels is a crease of the face, and any larger one is the head's roundness. */
const CREASE = 3;

const made = new WeakMap<Frame, Map<string, Frame>>();

/** A frame with bare skin where its eyes or its mouth were. They are found by their anchors, so any template will do. */
export function withFaceCleared(frame: Frame, plan: BodyPlan, cleared: Cleared): Frame {
  const { eye_r: right, eye_l: left } = frame.anchors;
  if (!(cleared.eyes || cleared.mouth) || !(right ?? left)) return frame;
  return remembered(
    remembered(made, frame, () => new Map()),
    `${cleared.eyes} ${cleared.mouth}`,
    () => {
      const [tone, feature] = [frame.tone.slice(), frame.feature?.slice()];
      for (const { index, part } of facePixels(frame, plan)) {
        if (!cleared[part]) continue;
        tone[index] = Tone.base;
        if (feature) feature[index] = Feature.none;
      }
      return { ...frame, tone, feature, inkEyes: cleared.eyes ? [] : frame.inkEyes };
    },
  );
}

function* facePixels(frame: Frame, plan: BodyPlan): Generator<{ index: number; part: keyof Cleared }> {
  const { head, anchors, width, label, tone, feature } = frame;
  const unit = Math.max(1, Math.round(Math.max(head.width, head.height) / USUAL_HEAD));
  const isOnItsSide = (head.turns ?? 0) % 2 === 1;
  const own = labelOf(plan, plan.headParts[0]);
  // The outline is where the head ends, and not where an arm crosses it.
  const inside = labelSetOf(plan, [...plan.headParts, "arms", "hands"]);
  const steps = [-1, 1, -width, width];
  const isCrease = (start: number): boolean => {
    const patch = new Set([start]);
    for (const index of patch) {
      if (patch.size > CREASE * unit) return false;
      for (const step of steps)
        if (label[index + step] === own && tone[index + step] === tone[start]) patch.add(index + step);
    }
    return true;
  };

  for (let y = head.y; y < head.y + head.height; y++) {
    for (let x = head.x; x < head.x + head.width; x++) {
      const index = y * width + x;
      if (label[index] !== own || tone[index] === Tone.base) continue;
      const isNear = (anchor: Anchor | undefined, { across, down }: typeof EYE_REACH): boolean => {
        if (!anchor) return false;
        const [dx, dy] = [Math.abs(x - Math.floor(anchor.x)), Math.abs(y - Math.floor(anchor.y))];
        return (isOnItsSide ? dy : dx) <= across * unit && (isOnItsSide ? dx : dy) <= down * unit;
      };
      const isByAnEye = isNear(anchors.eye_r, EYE_REACH) || isNear(anchors.eye_l, EYE_REACH);
      const isInAnEye = [anchors.eye_r, anchors.eye_l].some((eye) => isNear(eye, { across: 1, down: 1 }));
      const isEyes = isInAnEye || (isByAnEye && tone[index] === Tone.blush);
      const isMouth = !isEyes && isNear(anchors.mouth, MOUTH_REACH);
      if (feature?.[index]) yield { index, part: "eyes" };
      else if ((isByAnEye || isMouth) && steps.every((step) => hasLabel(inside, label[index + step]))) {
        const isDrawn = tone[index] === Tone.ink || tone[index] === Tone.blush || isCrease(index);
        if (isDrawn) yield { index, part: isMouth ? "mouth" : "eyes" };
      }
    }
  }
}
