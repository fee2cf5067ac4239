import { type Box, clamp } from "../../pixels/geometry.ts";
import type { Vector } from "../../pixels/vector.ts";
import { Tone } from "../../template/tone.ts";
import type { Piece, PieceStyle, RigCanvas } from "./canvas.ts";
import { boxOfDiscs, type PartAxes, pieceOf } from "./piece.ts";

/** One end of a bone: where it is on screen, the limb's width there, and its `along`. */
export interface BoneEnd {
  readonly at: Vector;
  readonly width: number;
  readonly along: number;
}

export interface Bone extends PieceStyle, PartAxes {
  readonly from: BoneEnd;
  readonly to: BoneEnd;
  /** Its width at the muscle, a little above the middle. */
  readonly swell: number | undefined;
  /** An arm before the trunk has a lit edge and no shade, so that it stands clear without a line. */
  readonly isLit: boolean;
}

/** The light is at the top left; a side that faces away from it by this much is in shade. */
const AWAY_X = 0.8;
const AWAY_Y = 0.6;
const SHADE_FROM = 0.25;
/** On a bone further than this cosine from upright or level, a rim of shade would break into dots. */
const STRAIGHT = 0.9;
/** A limb this thin has no room for two tones. */
const THIN_RADIUS = 1;
/** A limb this thick is rounded at any slant, with a lit side and one part in so many of shade. */
const THICK = 4.6;
const SHADED_SHARE = 4;
const BRIGHT_FROM = 0.3;
/** An arm this wide catches the light on its shoulder, up to this `along`. */
const ROUNDED = 3;
const SHOULDER = 0.06;
/** A slanting limb looks thicker than it is, so its rows are rounded down more often than up. */
const SLIM = 0.1;
/** Of two pixels that lie just on the two edges, this keeps one. */
const TIE = 1e-4;
/** How far along a bone its muscle is thickest. */
const MUSCLE = 0.4;

export function bonePiece(bone: Bone): Piece {
  const { from, to, swell = 0 } = bone;
  const box = boxOfDiscs(from.at, to.at, Math.max(from.width, to.width, swell) / 2);
  return pieceOf(bone, box, (canvas) => drawBone(canvas, bone, box));
}

function widthAt({ from, to, swell }: Bone, share: number): number {
  if (swell === undefined) return from.width + (to.width - from.width) * share;
  return share < MUSCLE
    ? from.width + ((swell - from.width) * share) / MUSCLE
    : swell + ((to.width - swell) * (share - MUSCLE)) / (1 - MUSCLE);
}

function drawBone(canvas: RigCanvas, bone: Bone, box: Box): void {
  const { label, from, to, isLit, isSideOn } = bone;
  canvas.setAxes(bone.right, bone.front);
  const [startX, startY, startDepth] = from.at;
  const runX = to.at[0] - startX;
  const runY = to.at[1] - startY;
  const length = Math.sqrt(runX * runX + runY * runY);
  const axisX = length === 0 ? 0 : runX / length;
  const axisY = length === 0 ? 1 : runY / length;
  const rimWidth = Math.max(Math.abs(axisX), Math.abs(axisY));
  const hasRim = !isSideOn && !isLit && rimWidth > STRAIGHT;
  const lightward = axisX * AWAY_Y - axisY * AWAY_X;

  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      const lengthwise = (x + 0.5 - startX) * axisX + (y + 0.5 - startY) * axisY;
      const crosswise = (x + 0.5 - startX) * axisY - (y + 0.5 - startY) * axisX;
      const within = clamp(lengthwise, 0, length);
      const share = length === 0 ? 0.5 : within / length;
      const beyond = lengthwise - within;
      const width = widthAt(bone, share);
      // Every row of a slanting bone gets the same whole number of pixels, or its thickness would waver.
      const radius = beyond === 0 ? (Math.round(width / rimWidth - SLIM) * rimWidth) / 2 : width / 2;
      if ((crosswise + TIE) ** 2 + beyond * beyond >= radius * radius) continue;

      const side = clamp(crosswise / radius, -1, 1);
      const bulge = Math.sqrt(1 - side * side);
      const along = from.along + (to.along - from.along) * share;
      const away = -side * lightward;
      const isThick = width >= THICK;
      const rim = rimWidth * Math.max(1, Math.round(width / SHADED_SHARE));
      const isRim =
        (hasRim || isThick) &&
        radius > THIN_RADIUS &&
        radius - Math.abs(crosswise) <= rim &&
        (!isThick || beyond === 0);
      const isBright = isThick ? side * lightward > BRIGHT_FROM : isSideOn || side * lightward > 0;
      const isShoulder =
        !bone.stands && width >= ROUNDED && along < SHOULDER && side * lightward > -BRIGHT_FROM / 2;
      const isGleam = isShoulder || ((isLit || (width >= 2 * THICK - 2 && !bone.stands)) && isBright);
      const litTone = isGleam ? Tone.highlight : Tone.base;
      const tone = isRim && away > SHADE_FROM ? Tone.shade : litTone;
      const depth = startDepth + (to.at[2] - startDepth) * share + bulge * radius;
      const index = canvas.put(x, y, label, tone, along, depth);
      if (index < 0) continue;
      canvas.setAround(index, side * axisY, -side * axisX, bulge);
      canvas.setNormal(
        index,
        side * axisY + (beyond * axisX) / radius,
        (beyond * axisY) / radius - side * axisX,
      );
    }
  }
}
