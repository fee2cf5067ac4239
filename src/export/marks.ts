import { mapValues } from "../base/lists.ts";
import { type Box, boxAround, distance, type Point } from "../pixels/geometry.ts";
import type { Recipe, Worn } from "../recipe/model.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import type { Outfit } from "../skin/compile.ts";
import { labelAt, landmarksOf, pointsOfParts, pointsWhere } from "../skin/landmarks.ts";
import { ownerName } from "../skin/layers.ts";
import { type BodyPlan, FIGURE, hasLabel, labelSetOf } from "../template/body-plan.ts";
import { boxOfLabels, centroidOf } from "../template/centroid.ts";
import { yawOf } from "../template/facing.ts";
import type { Anchor, Anchors, Step } from "../template/model.ts";
import { showsBody } from "../template/shows-body.ts";

export const ANCHOR_NAMES = ["head", "hand_r", "hand_l"] as const;
export const BOX_NAMES = ["body", "head", "attack"] as const;

const HANDS = { right: "hand_r", left: "hand_l" } as const;

export type AnchorName = (typeof ANCHOR_NAMES)[number];
export type BoxName = (typeof BOX_NAMES)[number];

/** What a game needs to know of a frame besides its pixels, measured from the cell's top left corner. */
export interface Marks {
  readonly anchors: Partial<Record<AnchorName, readonly [x: number, y: number]>>;
  /** `body` and `head` can be hurt. `attack` hurts others, and only a frame that strikes has one. */
  readonly boxes: Partial<Record<BoxName, readonly [x: number, y: number, width: number, height: number]>>;
}

/** @param outfit says what each hand holds. Without it, an attack box is only the hand's and the smear's. */
export function marksOf(character: Character, { frame, events }: Step<DressedFrame>, outfit?: Outfit): Marks {
  const { offset } = character;
  const { plan } = character.template;
  const landmarks = showsBody(frame.base, plan) ? landmarksOf(frame, plan) : {};
  const inCell = ({ x, y }: Point): [number, number] => [
    Math.round((x + offset.x) * 10) / 10,
    Math.round((y + offset.y) * 10) / 10,
  ];
  // An artist's sheet has no events, so there a smear marks the blow.
  const isImported = character.template.sourceSize !== undefined;
  const strikes =
    events.includes("hit") || (isImported && boxOfParts(frame, plan, plan.effectParts) !== undefined);
  const found: Record<BoxName, Box | undefined> = {
    body: boxOfParts(frame, plan, [FIGURE]),
    head: boxOfParts(frame, plan, plan.headParts.slice(0, 1)),
    attack: strikes ? attackBox(character, frame, landmarks, outfit?.recipe) : undefined,
  };

  const anchors: Marks["anchors"] = {};
  const boxes: Marks["boxes"] = {};
  for (const name of ANCHOR_NAMES) if (landmarks[name]) anchors[name] = inCell(landmarks[name]);
  for (const name of BOX_NAMES) {
    const box = found[name];
    if (box) boxes[name] = [...inCell(box), box.width, box.height];
  }
  return { anchors, boxes };
}

export function enlargedMarks(marks: Marks, scale: number): Marks {
  const enlarge = (table: Record<string, readonly number[]>): object =>
    mapValues(table, (lengths) => lengths.map((length) => Math.round(length * scale * 10) / 10));
  return scale === 1 ? marks : { anchors: enlarge(marks.anchors), boxes: enlarge(marks.boxes) };
}

/** From the template's labels, so that a cape hides nothing, with each edge moved as far as a painting moved it. */
function boxOfParts(frame: DressedFrame, plan: BodyPlan, parts: readonly string[]): Box | undefined {
  const { base, unpainted } = frame;
  const labels = labelSetOf(plan, parts);
  const box = boxOfLabels(base, labels);
  if (!unpainted) return box;

  const [before, after] = [unpainted, frame].map((one) => {
    const points = pointsOfParts(one, labels);
    return points.length > 0 ? boxAround(points) : undefined;
  });
  if (!box || !before || !after) return after ?? box;
  const moved = (key: keyof Box): number => box[key] + after[key] - before[key];
  return { x: moved("x"), y: moved("y"), width: moved("width"), height: moved("height") };
}

/** Around the hand or foot that strikes, whatever it holds, and any smear. With neither, the whole body strikes. */
function attackBox(
  { template, painters }: Character,
  frame: DressedFrame,
  landmarks: Anchors,
  recipe: Recipe | undefined,
): Box | undefined {
  const { plan } = template;
  const limb = strikingLimb(frame, plan, landmarks);
  const labels = labelSetOf(plan, [limb ?? FIGURE, plan.effectParts].flat());
  const isHeld = ({ slot, side }: Worn): boolean => slot === "held" && HANDS[side] === limb;
  const owners = recipe?.wear.filter(isHeld).map((worn) => ownerName(worn, recipe)) ?? [];
  const points = pointsWhere(
    frame,
    (index) =>
      hasLabel(labels, labelAt(frame, index)) || owners.includes(painters[frame.painter[index]].item ?? ""),
  );
  // It counts even when the body hides it.
  if (limb) points.push({ x: Math.floor(landmarks[limb].x), y: Math.floor(landmarks[limb].y) });
  return points.length > 0 ? boxAround(points) : undefined;
}

/** The hand that reaches furthest the way the figure faces, unless a foot is nearer than it to a smear. */
function strikingLimb({ base }: DressedFrame, plan: BodyPlan, landmarks: Anchors): string | undefined {
  const best = (names: readonly string[], score: (anchor: Anchor) => number): string | undefined =>
    names.filter((name) => landmarks[name]).sort((a, b) => score(landmarks[b]) - score(landmarks[a]))[0];
  const yaw = (yawOf(base.facing) * Math.PI) / 180;
  const hand = best(plan.strikers, ({ x, depth }) => x * Math.sin(yaw) + depth * Math.cos(yaw));
  const smear = centroidOf(base, labelSetOf(plan, plan.effectParts));
  return smear ? best([hand ?? [], plan.feet].flat(), (anchor) => -distance(anchor, smear)) : hand;
}
