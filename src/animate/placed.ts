import { mapValues } from "../base/lists.ts";
import { ORIGIN, type Point, stepBetween, unionOf } from "../pixels/geometry.ts";
import { cellAround } from "../rig/cell.ts";
import { SOLE_OUTLINE } from "../rig/draw/canvas.ts";
import type { PlacedFigure } from "../rig/draw/figure.ts";
import { boxesOf, drawFrame } from "../rig/draw/frame.ts";
import type { Placer } from "../rig/lay-out.ts";
import type { RigPose } from "../rig/pose/model.ts";
import type { Facing } from "../template/facing.ts";
import { HANDS } from "../template/holding.ts";
import type { Anchor } from "../template/model.ts";
import type { PoseDraft } from "./draft.ts";

/** In pixels on the default build: how far from its hand the handle of an aim stands. */
const AIM_LENGTH = 11;
/** The share of the head's height by which its handle is above its middle, clear of the face. */
const ABOVE_FACE = 0.25;

/** A frame in one facing, solved by the rig. */
export interface PlacedFrame {
  readonly pose: RigPose;
  readonly figure: PlacedFigure;
  /** It is shown in a mirror. */
  readonly isFlipped: boolean;
  /** Where each joint and aim is drawn, from the pivot, by its name in the pose. */
  readonly points: Readonly<Record<string, Point>>;
}

export function aimName(hand: string): string {
  return `${hand}.aim`;
}

/** @param placer one for a trial of some change, in place of the draft's own. */
export function placeFrame(
  draft: PoseDraft,
  position: number,
  facing: Facing,
  placer: Placer = draft.placer,
): PlacedFrame {
  const { skeleton, build } = draft.actor.body;
  const posed = placer.posedAs(facing);
  const pose = placer.fitted(placer.poser.poseAt(position, posed), facing);
  const figure = placer.place(pose, facing);
  const anchors: Record<string, Anchor> = {};
  for (const [name, { at }] of figure.joints) anchors[name] = { x: at[0], y: at[1], depth: at[2] };
  if (skeleton.spine) {
    const { x, y, width, height, turns } = figure.head;
    const above = turns ? 0 : Math.round(height * ABOVE_FACE);
    anchors.head = { ...anchors.head, x: x + width / 2, y: y + height / 2 - above };
  }
  for (const hand of skeleton.spine ? HANDS.filter((name) => figure.anchors[name]) : []) {
    const { x, y, depth, aim = [0, -1, 0] } = figure.anchors[hand];
    const length = (AIM_LENGTH * build.scale) / (Math.hypot(aim[0], aim[1]) || 1);
    anchors[aimName(hand)] = { x: x + aim[0] * length, y: y + aim[1] * length, depth };
  }
  const maySink = figure.isOnAFloor && figure.pieces.some(({ box }) => box.y + box.height > figure.altitude);
  const drawn =
    figure.footing || maySink
      ? onceSetDown(draft, { ...figure, anchors }, posed)
      : mapValues(anchors, ({ x, y }) => ({ x, y: y - SOLE_OUTLINE - figure.altitude }));
  const isFlipped = posed !== facing;
  const points = isFlipped ? mapValues(drawn, ({ x, y }) => ({ x: 0 - x, y })) : drawn;
  return { pose, figure, isFlipped, points };
}

/** Where a figure that is spun, or laid on the floor, comes to rest is known only by drawing it. */
function onceSetDown(
  { actor, file }: PoseDraft,
  figure: PlacedFigure,
  facing: Facing,
): Record<string, Point> {
  const { body } = actor;
  const frame = { facing, figure, patches: [] };
  const extent = boxesOf(frame, body.build).reduce(unionOf, { ...ORIGIN, width: 0, height: 0 });
  const cell = cellAround([{ place: file.place, extent }], body.build, 1);
  const { anchors } = drawFrame(frame, { ...body, cell, order: new Uint8Array(cell.width * cell.height) });
  return mapValues(anchors, (anchor) => stepBetween(cell.pivot, anchor));
}
