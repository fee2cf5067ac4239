import { type Box, boundsOf, boxAround, type Point } from "../pixels/geometry.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import { labelAt, landmarksOf, pointsWhere } from "../skin/landmarks.ts";
import { type BodyPlan, hasLabel, labelSetOf } from "../template/body-plan.ts";
import { yawOf } from "../template/facing.ts";
import type { Anchors, Step } from "../template/model.ts";

export const ANCHOR_NAMES = ["head", "hand_r", "hand_l"] as const;
export const BOX_NAMES = ["body", "head", "attack"] as const;

export type AnchorName = (typeof ANCHOR_NAMES)[number];
export type BoxName = (typeof BOX_NAMES)[number];

/** What a game needs to know of a frame besides its pixels, measured from the cell's top left corner. */
export interface Marks {
  readonly anchors: Partial<Record<AnchorName, readonly [x: number, y: number]>>;
  /** `body` and `head` can be hurt. `attack` hurts others, and only frames with a `hit` event have one. */
  readonly boxes: Partial<Record<BoxName, readonly [x: number, y: number, width: number, height: number]>>;
}

export function marksOf(character: Character, { frame, events }: Step<DressedFrame>, scale: number): Marks {
  const { offset } = character;
  const { plan } = character.template;
  const landmarks = landmarksOf(frame, plan);
  const inCell = ({ x, y }: Point): [number, number] => [
    Math.round((x + offset.x) * scale * 10) / 10,
    Math.round((y + offset.y) * scale * 10) / 10,
  ];
  const bodyParts = plan.parts.map(({ name }) => name).filter((name) => !plan.effectParts.includes(name));
  const found: Record<BoxName, Box | undefined> = {
    body: boxOfParts(frame, plan, bodyParts),
    head: boxOfParts(frame, plan, plan.headParts.slice(0, 1)),
    attack: events.includes("hit") ? attackBox(character, frame, landmarks) : undefined,
  };

  const anchors: Marks["anchors"] = {};
  const boxes: Marks["boxes"] = {};
  for (const name of ANCHOR_NAMES) if (landmarks[name]) anchors[name] = inCell(landmarks[name]);
  for (const name of BOX_NAMES) {
    const box = found[name];
    if (box) boxes[name] = [...inCell(box), box.width * scale, box.height * scale];
  }
  return { anchors, boxes };
}

/** One pass and no list of points, since every frame of every build comes through here. */
function boxOfParts(frame: DressedFrame, plan: BodyPlan, parts: readonly string[]): Box | undefined {
  const labels = labelSetOf(plan, parts);
  const box = boundsOf(
    frame,
    (index) => frame.material[index] !== 0 && hasLabel(labels, labelAt(frame, index)),
  );
  return box && { ...box, x: box.x + frame.x, y: box.y + frame.y };
}

/** Around the hand that reaches furthest forward, whatever it holds, and any smear. */
function attackBox({ template }: Character, frame: DressedFrame, landmarks: Anchors): Box | undefined {
  const { plan } = template;
  const yaw = (yawOf(frame.base.facing) * Math.PI) / 180;
  const reach = (name: string): number =>
    landmarks[name].x * Math.sin(yaw) + landmarks[name].depth * Math.cos(yaw);
  const hands = ["hand_r", "hand_l"].filter((name) => landmarks[name]);
  const leading = hands.sort((a, b) => reach(b) - reach(a)).slice(0, 1);
  const labels = labelSetOf(plan, [...leading, ...plan.effectParts]);
  const points = pointsWhere(frame, (index) => hasLabel(labels, labelAt(frame, index)));
  // The hand counts even when the body hides it.
  for (const name of leading)
    points.push({ x: Math.floor(landmarks[name].x), y: Math.floor(landmarks[name].y) });
  return points.length > 0 ? boxAround(points) : undefined;
}
