import type { Flaw } from "../pixels/craft/drawing.ts";
import { boxAround, boxOf, isInside, lineBetween, type Point, pointIn } from "../pixels/geometry.ts";
import { positionsOf } from "../pixels/image.ts";
import { regionsOf } from "../pixels/regions.ts";
import { type BodyPlan, figurePartsOf, KEPT_LABEL, labelOf, NO_LABEL } from "../template/body-plan.ts";
import type { Frame } from "../template/model.ts";

/** Fewer pixels than this, or than this share of the figure, come and go as parts pass behind each other. */
const SMALLEST_PIECE = { pixels: 4, share: 0.012 } as const;
/** A part has vanished when this share of its pixels is still drawn just as it was. */
const STILL_DRAWN = 0.85;
/** Pieces of a part farther apart than this many head heights are not one part behind another. */
const WIDEST_GAP = 0.6;
/** A head has left its box when less than this share of it is inside. */
const IN_BOX = 0.7;

/** The parts that the frames on both sides show, and that are still drawn here, but have lost their label. */
export function findVanishedParts(frame: Frame, around: readonly Frame[], plan: BodyPlan): Flaw[] {
  return figurePartsOf(plan).flatMap(({ name }) => {
    const label = labelOf(plan, name);
    if (around.length === 0 || frame.label.includes(label)) return [];
    const places = around.map((other) => stillDrawnPlace(frame, other, label));
    if (!places.every((place) => place !== undefined)) return [];
    return {
      ...places[0],
      kind: "part vanishes",
      message: `${name} is still drawn here, but no pixel has its label`,
    };
  });
}

/** Where another frame's part is drawn again in this one, in the same spot or moved with the head. */
function stillDrawnPlace(frame: Frame, other: Frame, label: number): Point | undefined {
  const pixels = positionsOf(other.label, label);
  if (pixels.length < smallestPiece(other)) return undefined;
  const withHead = (frame.head.y - other.head.y) * frame.width + frame.head.x - other.head.x;
  const shift = [0, withHead].find((by) => {
    const isSame = (index: number): boolean =>
      [0, -1, 1, -frame.width, frame.width].every(
        (step) => frame.tone[index + step + by] === other.tone[index + step],
      );
    return pixels.filter(isSame).length >= pixels.length * STILL_DRAWN;
  });
  return shift === undefined ? undefined : pointIn(boxOf(frame), pixels[0] + shift);
}

/** The pieces of a part that lie away from the rest, where nothing in front of it can account for that. */
export function findSplitParts(frame: Frame, plan: BodyPlan): Flaw[] {
  return figurePartsOf(plan).flatMap(({ name }) => {
    const [main, ...others] = piecesOf(frame, labelOf(plan, name));
    const stray = others.find(
      (piece) => piece.length >= smallestPiece(frame) && isCutOff(frame, piece, main),
    );
    if (!stray) return [];
    return {
      ...stray[0],
      kind: "part splits",
      message: `${stray.length} pixels of ${name} lie apart from the rest of it`,
    };
  });
}

function isCutOff({ width, label, head }: Frame, piece: readonly Point[], main: readonly Point[]): boolean {
  let nearest = { from: piece[0], to: main[0], gap: Infinity };
  for (const from of piece) {
    for (const to of main) {
      const gap = Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y));
      if (gap < nearest.gap) nearest = { from, to, gap };
    }
  }
  const { from, to, gap } = nearest;
  const between = lineBetween(from, to).map(({ x, y }) => label[y * width + x]);
  if (between.includes(NO_LABEL)) return true;
  return gap > Math.min(head.width, head.height) * WIDEST_GAP && !between.includes(KEPT_LABEL);
}

/** Hair and hats follow the head's box, so they jump when the box leaves the head. */
export function findJumpingHead(frame: Frame, plan: BodyPlan): Flaw[] {
  const { head } = frame;
  const pixels = pointsAt(frame, positionsOf(frame.label, labelOf(plan, plan.headParts[0])));
  const inside = pixels.filter(({ x, y }) => isInside(head, x, y));
  if (inside.length >= pixels.length * IN_BOX) return [];
  const { x, y } = boxAround(pixels);
  const message = `the head's box is here, but its pixels start at ${x},${y}; correct \`head=\` or the labels in the frame's label file`;
  return [{ x: head.x, y: head.y, kind: "head jumps", message }];
}

function smallestPiece({ label }: Frame): number {
  return Math.max(
    SMALLEST_PIECE.pixels,
    label.filter((value) => value !== NO_LABEL).length * SMALLEST_PIECE.share,
  );
}

/** The 8-connected pieces of a part, the largest first. */
function piecesOf(frame: Frame, label: number): Point[][] {
  const mask = frame.label.map((value) => Number(value === label));
  const pieces = regionsOf(mask, frame, true).map(({ indices }) => pointsAt(frame, indices));
  return pieces.sort((a, b) => b.length - a.length);
}

function pointsAt(frame: Frame, indices: Iterable<number>): Point[] {
  return Array.from(indices, (index) => pointIn(boxOf(frame), index));
}
