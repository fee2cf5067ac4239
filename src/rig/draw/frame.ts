import { holdLatest } from "../../base/hold.ts";
import { type Box, movedBy, overlap, type Point, padded, unionOf } from "../../pixels/geometry.ts";
import type { Vector } from "../../pixels/vector.ts";
import { hasLabel, labelOf, labelSetOf, NO_LABEL } from "../../template/body-plan.ts";
import { posedTwin, TOP_DOWN } from "../../template/camera.ts";
import { drawFace } from "../../template/faces.ts";
import type { Facing } from "../../template/facing.ts";
import { mirrorFrame } from "../../template/mirror.ts";
import type { Anchor, Faces, Frame } from "../../template/model.ts";
import type { RigCell } from "../cell.ts";
import { isLarge, isSmall } from "../measurements.ts";
import type { Build, Skeleton } from "../model.ts";
import type { FramePatch } from "../pose/model.ts";
import { type Piece, RigCanvas, SOLE_OUTLINE } from "./canvas.ts";
import type { PlacedFigure } from "./figure.ts";
import { roomFor, setDown } from "./footing.ts";
import { drawLines } from "./lines.ts";
import { applyPatch } from "./patch.ts";
import { anchorAt } from "./piece.ts";
import { tidy } from "./tidy.ts";

/** A frame that is laid out but not yet drawn, since the cell's size depends on all of them. */
export interface LaidOutFrame {
  readonly facing: Facing;
  readonly figure: PlacedFigure;
  readonly patches: readonly FramePatch[];
}

/** The room that a frame takes: its fill, the outline round that, and one clear pixel beyond all that the rig draws. */
export function boxesOf({ figure, patches }: LaidOutFrame, build: Build): Box[] {
  // A small cell has no pixel to spare over the head, whose outline is in its stamp.
  const margin = ({ group }: Piece): number => (group.role === "head" && isSmall(build) ? 1 : 2);
  const boxes = [
    ...figure.pieces.map((piece) => padded(piece.box, margin(piece))),
    ...figure.effects.map(({ box }) => padded(box, 1)),
    ...patches.map(({ box }) => box),
  ].map((box) => (figure.altitude > 0 ? movedBy(box, { x: 0, y: -figure.altitude }) : box));
  if (figure.isOnAFloor && boxes.length > 0) {
    const bottoms = figure.pieces.map(({ box }) => box.y + box.height);
    const dip = Math.max(0, Math.max(...bottoms) - figure.altitude);
    return [...boxes, movedBy(boxes.reduce(unionOf), { x: 0, y: -dip })];
  }
  return figure.footing && boxes.length > 0
    ? [...boxes, roomFor(figure.footing, boxes.reduce(unionOf))]
    : boxes;
}

/** What all of a template's frames are drawn with. */
export interface FrameSetting {
  readonly skeleton: Skeleton;
  readonly build: Build;
  readonly faces?: Faces;
  readonly cell: RigCell;
  /** Scratch space, with a byte for each pixel of the cell. */
  readonly order: Uint8Array;
}

export function drawFrame(laidOut: LaidOutFrame, setting: FrameSetting): Frame {
  const frame = drawInPlace(laidOut, setting);
  const { figure } = laidOut;
  const dip = figure.isOnAFloor ? dipOf(frame, setting) : 0;
  if (dip <= 0) return frame;
  return drawInPlace({ ...laidOut, figure: { ...figure, altitude: figure.altitude + dip } }, setting);
}

/** The rows by which a figure, without its effects, reaches below the ground. */
function dipOf(frame: Frame, { skeleton: { plan }, cell }: FrameSetting): number {
  const effects = labelSetOf(plan, plan.effectParts);
  const lowest = frame.label.findLastIndex((label) => label !== NO_LABEL && !hasLabel(effects, label));
  return Math.floor(lowest / frame.width) + 1 - cell.pivot.y;
}

function drawInPlace(
  { facing, figure, patches }: LaidOutFrame,
  { skeleton, build, faces, cell, order }: FrameSetting,
): Frame {
  const { plan, isMirrored } = skeleton;
  const { width, height, pivot } = cell;
  const { pieces, isListed } = figure;
  const origin = { x: pivot.x, y: pivot.y - SOLE_OUTLINE - figure.altitude };
  const canvas = holdLatest(
    "rig canvas",
    new RigCanvas(cell, origin, order, labelSetOf(plan, plan.effectParts)),
  );
  for (const piece of pieces) canvas.drawPiece(piece);
  // A creature's poses are written for the top-down camera, and any other rearranges its pieces.
  const isRearranged = !skeleton.spine && skeleton.camera.name !== TOP_DOWN.name;
  const isReshaped = build.shape !== undefined || isRearranged;
  if (pieces.length > 0) {
    const box = pieces.map((piece) => piece.box).reduce(unionOf);
    drawLines(canvas, box, { isSmall: isSmall(build), isLarge: isLarge(build), isListed, isReshaped });
    if (isReshaped) tidy(canvas, box, skeleton.head);
  }
  canvas.drawEffects();
  for (const effect of figure.effects) effect.draw(canvas);
  const head = movedBy(figure.head, origin);
  // A patch may redraw the face, so that is put on first, and the head is given no other.
  const isFacePatched = patches.some(({ box, replace }) => replace || overlap(box, figure.head));
  if (isFacePatched && faces && head.expression) drawFace(canvas, head, faces);
  for (const patch of patches) applyPatch(canvas, patch);

  const { tone, label, feature, along, around, depth, normalX, normalY } = canvas;
  const anchors: Record<string, Anchor> = {};
  for (const name in figure.anchors) anchors[name] = inCell(figure.anchors[name], origin);
  const drawn = { head: isFacePatched ? { ...head, expression: undefined } : head, anchors };
  const frame: Frame = {
    width,
    height,
    facing: isMirrored ? posedTwin(facing) : facing,
    tone,
    label,
    feature,
    surface: { along, around, depth, normalX, normalY },
    ...(figure.footing ? setDown(canvas, figure.footing, drawn, labelOf(plan, skeleton.effects)) : drawn),
  };
  return frame.facing === facing ? frame : mirrorFrame(frame, plan);
}

function inCell({ x, y, depth, aim }: Anchor, origin: Point): Anchor {
  const place: Vector = [sixteenths(x + origin.x), sixteenths(y + origin.y), thousandths(depth)];
  return anchorAt(place, aim && [thousandths(aim[0]), thousandths(aim[1]), thousandths(aim[2])]);
}

/** Exact in binary, so that mirroring adds no digits. Adding zero turns −0, which no text file keeps, into 0. */
const sixteenths = (value: number): number => Math.round(value * 16) / 16 + 0;
export const thousandths = (value: number): number => Math.round(value * 1000) / 1000 + 0;
