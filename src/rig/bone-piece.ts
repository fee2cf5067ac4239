import { clamp } from "../pixels/geometry.ts";
import type { Vector } from "../template/model.ts";
import { Tone } from "../template/tone.ts";
import { boxAround, type Canvas, type Piece } from "./canvas.ts";

/** One end of a bone: where it is on screen, the limb's width there, and its `along`. */
export interface Joint {
  readonly at: Vector;
  readonly width: number;
  readonly along: number;
}

export interface Bone extends Omit<Piece, "box" | "draw"> {
  readonly from: Joint;
  readonly to: Joint;
  /** A limb on the far side is all in shade. */
  readonly isFar: boolean;
}

/** The light is at the top left; a side that faces away from it by this much is in shade. */
const AWAY_X = 0.8;
const AWAY_Y = 0.6;
const SHADE_FROM = 0.42;
const GLEAM_FROM = 0.2;
const THIN_RADIUS = 1;

export function bonePiece(bone: Bone): Piece {
  const { label, group, layer, front, right, from, to } = bone;
  const box = boxAround(from.at, to.at, Math.max(from.width, to.width) / 2);
  return { label, group, layer, front, right, box, draw: (canvas) => drawBone(canvas, bone, box) };
}

/** A thin limb has no room for shade, so the gleam on its upper half rounds it instead. */
function toneOf(away: number, radius: number, along: number): number {
  if (radius > THIN_RADIUS) return away > SHADE_FROM ? Tone.shade : Tone.base;
  return away < -GLEAM_FROM && along < 0.5 ? Tone.highlight : Tone.base;
}

function drawBone(canvas: Canvas, { from, to, isFar }: Bone, box: Piece["box"]): void {
  const [startX, startY, startDepth] = from.at;
  const runX = to.at[0] - startX;
  const runY = to.at[1] - startY;
  const length = Math.sqrt(runX * runX + runY * runY);
  const axisX = length === 0 ? 0 : runX / length;
  const axisY = length === 0 ? 1 : runY / length;

  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      const lengthwise = (x + 0.5 - startX) * axisX + (y + 0.5 - startY) * axisY;
      const crosswise = (x + 0.5 - startX) * axisY - (y + 0.5 - startY) * axisX;
      const within = clamp(lengthwise, 0, length);
      const share = length === 0 ? 0.5 : within / length;
      const radius = (from.width + (to.width - from.width) * share) / 2;
      const beyond = lengthwise - within;
      if (crosswise * crosswise + beyond * beyond >= radius * radius) continue;

      const side = crosswise / radius;
      const bulge = Math.sqrt(1 - side * side);
      const along = from.along + (to.along - from.along) * share;
      const away = side * (axisY * AWAY_X - axisX * AWAY_Y);
      const tone = isFar ? Tone.shade : toneOf(away, radius, along);
      const depth = startDepth + (to.at[2] - startDepth) * share + bulge * radius;
      const index = canvas.put(x, y, tone, along, depth);
      canvas.setAround(index, side * axisY, -side * axisX, bulge);
      canvas.setNormal(
        index,
        side * axisY + (beyond * axisX) / radius,
        (beyond * axisY) / radius - side * axisX,
      );
    }
  }
}
