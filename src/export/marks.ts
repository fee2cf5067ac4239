import { mapValues } from "../base/lists.ts";
import { remembered } from "../base/remembered.ts";
import { type Box, boxAround, type Point, unionOf } from "../pixels/geometry.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import type { Outfit } from "../skin/compile.ts";
import { landmarksOf, pointsOfParts } from "../skin/landmarks.ts";
import { type BodyPlan, FIGURE, labelSetOf } from "../template/body-plan.ts";
import { boxOfLabels } from "../template/centroid.ts";
import type { Anchors, Frame, Step, Template } from "../template/model.ts";
import { mountBox } from "../template/mount.ts";
import { showsBody } from "../template/shows-body.ts";
import { blowIn } from "./blow.ts";

export const ANCHOR_NAMES = ["head", "hand_r", "hand_l", "tip", "projectile"] as const;
export const BOX_NAMES = ["body", "head", "attack"] as const;

export type AnchorName = (typeof ANCHOR_NAMES)[number];
export type BoxName = (typeof BOX_NAMES)[number];

/** What a game needs to know of a frame besides its pixels, measured from the cell's top left corner. */
export interface Marks {
  /** `tip` is a held thing's point or muzzle. `projectile` is where a shot starts, on the frame that lets it fly. */
  readonly anchors: Partial<Record<AnchorName, readonly [x: number, y: number]>>;
  /** `body` and `head` can be hurt. `attack` hurts others, and only a frame that strikes has one. */
  readonly boxes: Partial<Record<BoxName, readonly [x: number, y: number, width: number, height: number]>>;
}

type HurtBoxes = Readonly<Record<"body" | "head", Box | undefined>>;

const unpaintedBoxes = new WeakMap<Frame, HurtBoxes>();

/** @param outfit says what each hand holds. Without it, an attack box is only the hand's and the smear's. */
export function marksOf(
  character: Character,
  steps: readonly Step<DressedFrame>[],
  position: number,
  outfit?: Outfit,
): Marks {
  const { frame } = steps[position];
  const { offset } = character;
  const { plan } = character.template;
  const landmarks: Anchors = showsBody(frame.base, plan) ? landmarksOf(frame, plan) : {};
  const inCell = ({ x, y }: Point): [number, number] => [
    Math.round((x + offset.x) * 10) / 10,
    Math.round((y + offset.y) * 10) / 10,
  ];
  const blow = blowIn(character, steps, position, landmarks, outfit?.recipe);
  const { body, head } = frame.unpainted
    ? hurtBoxesOf(frame, character.template)
    : remembered(unpaintedBoxes, frame.base, () => hurtBoxesOf(frame, character.template));
  const boxInCell = ({ x, y, width, height }: Box): [number, number, number, number] => [
    x + offset.x,
    y + offset.y,
    width,
    height,
  ];

  const anchors: Marks["anchors"] = {};
  if (landmarks.head) anchors.head = inCell(landmarks.head);
  if (landmarks.hand_r) anchors.hand_r = inCell(landmarks.hand_r);
  if (landmarks.hand_l) anchors.hand_l = inCell(landmarks.hand_l);
  if (blow.tip) anchors.tip = inCell(blow.tip);
  if (blow.projectile) anchors.projectile = inCell(blow.projectile);
  const boxes: Marks["boxes"] = {};
  if (body) boxes.body = boxInCell(body);
  if (head) boxes.head = boxInCell(head);
  if (blow.box) boxes.attack = boxInCell(blow.box);
  return { anchors, boxes };
}

function hurtBoxesOf(frame: DressedFrame, { plan, mount }: Template): HurtBoxes {
  const body = boxOfParts(frame, plan, [FIGURE]);
  const ridden = mount && mountBox(frame.base, mount);
  return {
    body: body && ridden ? unionOf(body, ridden) : body,
    head: boxOfParts(frame, plan, plan.headParts.slice(0, 1)),
  };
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
