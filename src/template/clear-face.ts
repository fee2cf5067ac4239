import { remembered } from "../base/remembered.ts";
import { type BodyPlan, hasLabel, labelOf, labelSetOf } from "./body-plan.ts";
import type { Anchors, Frame, Head } from "./model.ts";
import { Feature, Tone } from "./tone.ts";

/** The parts of its own face that a template gives up for a recipe's. The eyes take their brows and blush along. */
export interface Cleared {
  readonly eyes: boolean;
  readonly mouth: boolean;
}

/** The head on which the reaches below are pixels. */
const USUAL_HEAD = 14;
const Zone = { inAnEye: 1, byAnEye: 2, byTheMouth: 4 } as const;
const REACHES = [
  ...["eye_r", "eye_l"].flatMap((anchor) => [
    { anchor, zone: Zone.inAnEye, across: 1, down: 1 },
    { anchor, zone: Zone.byAnEye, across: 2, down: 2 },
  ]),
  { anchor: "mouth", zone: Zone.byTheMouth, across: 3, down: 1 },
];
/** A patch of shade up to this many pixels is a crease of the face, and any larger one is the head's roundness. */
const CREASE = 3;

/** For each choice of what is cleared. */
const made = [0, 1, 2].map(() => new WeakMap<Frame, Frame>());

/** A frame with bare skin where its eyes or its mouth were. They are found by their anchors, so any template will do. */
export function withFaceCleared(frame: Frame, plan: BodyPlan, cleared: Cleared): Frame {
  if (!(cleared.eyes || cleared.mouth) || !(frame.anchors.eye_r ?? frame.anchors.eye_l)) return frame;
  const known = made[Number(cleared.eyes) + 2 * Number(cleared.mouth) - 1];
  return known.get(frame) ?? remembered(known, frame, () => clearedFrame(frame, plan, cleared));
}

function clearedFrame(frame: Frame, plan: BodyPlan, cleared: Cleared): Frame {
  const [tone, feature] = [frame.tone.slice(), frame.feature?.slice()];
  const { eyes, mouth } = facePixels(frame, plan);
  for (const index of [...(cleared.eyes ? eyes : []), ...(cleared.mouth ? mouth : [])]) {
    tone[index] = Tone.base;
    if (feature) feature[index] = Feature.none;
  }
  return { ...frame, tone, feature, inkEyes: cleared.eyes ? [] : frame.inkEyes };
}

function facePixels(frame: Frame, plan: BodyPlan): Record<keyof Cleared, number[]> {
  const { head, anchors, width, label, tone, feature } = frame;
  const unit = Math.max(1, Math.round(Math.max(head.width, head.height) / USUAL_HEAD));
  const own = labelOf(plan, plan.headParts[0]);
  // The outline is where the head ends, and not where an arm crosses it.
  const inside = labelSetOf(plan, [...plan.headParts, "arms", "hands"]);
  const steps = [-1, 1, -width, width];
  const isCrease = (start: number): boolean => {
    const patch = [start];
    for (let at = 0; at < patch.length; at++) {
      if (patch.length > CREASE * unit) return false;
      for (const step of steps) {
        const next = patch[at] + step;
        if (label[next] === own && tone[next] === tone[start] && !patch.includes(next)) patch.push(next);
      }
    }
    return true;
  };
  const zones = zonesOf(head, unit, anchors);

  const found = { eyes: [] as number[], mouth: [] as number[] };
  for (let y = 0, at = 0; y < head.height; y++) {
    for (let index = (head.y + y) * width + head.x, end = index + head.width; index < end; index++, at++) {
      const zone = zones[at];
      const isFeature = feature !== undefined && feature[index] !== Feature.none;
      if ((zone === 0 && !isFeature) || label[index] !== own || tone[index] === Tone.base) continue;
      if (isFeature) found.eyes.push(index);
      else if (steps.every((step) => hasLabel(inside, label[index + step]))) {
        const isEyes = zone & Zone.inAnEye || (zone & Zone.byAnEye && tone[index] === Tone.blush);
        const isDrawn = tone[index] === Tone.ink || tone[index] === Tone.blush || isCrease(index);
        if (isDrawn) (!isEyes && zone & Zone.byTheMouth ? found.mouth : found.eyes).push(index);
      }
    }
  }
  return found;
}

/** For each pixel of the head's box, the zones that it is in. */
function zonesOf(head: Head, unit: number, anchors: Anchors): number[] {
  const zones = Array<number>(head.width * head.height).fill(0);
  const isOnItsSide = (head.turns ?? 0) % 2 === 1;
  for (const { anchor, zone, across, down } of REACHES) {
    const at = anchors[anchor];
    if (!at) continue;
    const [column, row] = [Math.floor(at.x) - head.x, Math.floor(at.y) - head.y];
    const wide = (isOnItsSide ? down : across) * unit;
    const tall = (isOnItsSide ? across : down) * unit;
    for (let y = Math.max(0, row - tall); y <= row + tall && y < head.height; y++) {
      for (let x = Math.max(0, column - wide); x <= column + wide && x < head.width; x++)
        zones[y * head.width + x] |= zone;
    }
  }
  return zones;
}
