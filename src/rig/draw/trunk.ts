import { type Box, clamp } from "../../pixels/geometry.ts";
import { roundEvenly, type Vector } from "../../pixels/vector.ts";
import { Tone } from "../../template/tone.ts";
import type { Section } from "../model.ts";
import { resizeFromMiddle } from "../resize.ts";
import type { Piece, PieceStyle, RigCanvas } from "./canvas.ts";
import { type PartAxes, pieceOf, SIDE_ON } from "./piece.ts";

export interface Trunk extends PieceStyle, PartAxes {
  /** Pixel corners, at the two ends of its axis. */
  readonly top: Vector;
  readonly bottom: Vector;
  readonly sections: readonly Section[];
  /** How many pixels the front of its belly hangs below its lower end. */
  readonly sag: number;
  readonly isInShade: boolean;
}

/** A row of an upright trunk, or a column of a lying one. */
interface Slice {
  readonly line: number;
  readonly start: number;
  readonly end: number;
  /** The middle of the trunk's axis across this slice. */
  readonly axis: number;
  readonly depth: number;
  readonly thickness: number;
  /** How far forward its front is. */
  readonly front: number;
}

/** A patch of a trunk that faces us, with `x` from −1 to 1 across it and `y` as its `along`. */
interface Oval {
  readonly x: number;
  readonly y: number;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** The light falls on the chest as on a ball, which leaves the ribs and the waist in shade. */
const LIT: Oval = { x: -0.2, y: 0.28, halfWidth: 0.98, halfHeight: 0.62 };
const GLEAM: Oval = { x: -0.35, y: 0.27, halfWidth: 0.42, halfHeight: 0.15 };
/** A belly that sags is a second ball, under the chest. */
const BELLY_LIT: Oval = { x: -0.2, y: 0.62, halfWidth: 0.92, halfHeight: 0.24 };
const BELLY_GLEAM: Oval = { x: -0.25, y: 0.62, halfWidth: 0.36, halfHeight: 0.09 };
/** It sags not at all above the first `along`, and fully from the second. */
const [SAG_FROM, SAG_BY] = [0.45, 0.85];
/** From this `along`, the hips turn to the light again. */
const HIPS = 0.84;
/** Slices of this width and more have two pixels of shade. */
const BROAD = 8;
const SHADED_SHARE = 5;
/** A trunk of this many slices shows its undersides, between these shares of the way out from its middle. */
const MODELLED = 12;
const OVERHANG = 0.9;
const CLEFT = 0.12;
const UNDERSIDE = 0.75;
/** A trunk of this many rows has curves that would ripple if its lean were rounded apart from them. */
const CURVED = 30;
/** How far round a pixel outside the middle slice's width is taken to be. */
const EDGE = 0.97;

/** A leaning trunk is sheared, not rotated, so that each slice keeps its whole width. */
export function trunkPiece(trunk: Trunk): Piece {
  const { top, bottom } = trunk;
  const isUpright = Math.abs(bottom[1] - top[1]) >= Math.abs(bottom[0] - top[0]);
  const slices = slicesOf(trunk, isUpright);
  const sag = isUpright && bottom[1] > top[1] ? trunk.sag : 0;
  const box = boxOf(slices, isUpright);
  return pieceOf(trunk, { ...box, height: box.height + Math.ceil(sag) }, (canvas) =>
    draw(canvas, { ...trunk, sag }, slices, isUpright),
  );
}

function slicesOf({ top, bottom, sections, front, right }: Trunk, isUpright: boolean): Slice[] {
  const lengthwise = isUpright ? 1 : 0;
  const crosswise = 1 - lengthwise;
  const run = bottom[lengthwise] - top[lengthwise];
  const count = Math.max(1, Math.abs(run));
  const sideOn = front[crosswise] ** 2 / (front[crosswise] ** 2 + right[crosswise] ** 2 || 1);

  return resizeFromMiddle(sections, count).map(([width, depth, forward], position) => {
    const share = (position + 0.5) / count;
    const shear = (bottom[crosswise] - top[crosswise]) * share;
    const middle = top[crosswise] + roundEvenly(shear);
    const half = (width + (depth - width) * sideOn) / 2;
    const shift = forward * front[crosswise] + (sections.length >= CURVED ? shear - roundEvenly(shear) : 0);
    return {
      line: top[lengthwise] + (run < 0 ? -1 - position : position),
      start: middle + Math.min(-1, roundEvenly(shift - half)),
      end: middle + Math.max(1, roundEvenly(shift + half)),
      axis: middle,
      front: forward + depth / 2,
      depth: top[2] + (bottom[2] - top[2]) * share + forward * front[2],
      thickness: (depth + (width - depth) * sideOn) / 2,
    };
  });
}

function boxOf(slices: readonly Slice[], isUpright: boolean): Box {
  const line = Math.min(slices[0].line, slices[slices.length - 1].line);
  const start = slices.reduce((least, slice) => Math.min(least, slice.start), Infinity);
  const breadth = slices.reduce((most, slice) => Math.max(most, slice.end), -Infinity) - start;
  return isUpright
    ? { x: start, y: line, width: breadth, height: slices.length }
    : { x: line, y: start, width: slices.length, height: breadth };
}

/** From −1 to 1 across a slice. */
function sideOf(across: number, { start, end }: Slice): number {
  return (2 * (across - start) + 1) / (end - start) - 1;
}

function isWithin({ x, y, halfWidth, halfHeight }: Oval, side: number, along: number): boolean {
  return ((side - x) / halfWidth) ** 2 + ((along - y) / halfHeight) ** 2 < 1;
}

function draw(
  canvas: RigCanvas,
  { label, sag, isInShade, right, front }: Trunk,
  slices: readonly Slice[],
  isUpright: boolean,
): void {
  canvas.setAxes(right, front);
  // Every slice measures `around` by the middle one, so that a seam runs straight where the trunk narrows.
  const gauge = slices[slices.length >> 1];
  // In profile the near arm takes the light.
  const isFacing = Math.abs(right[2]) < SIDE_ON;
  const hasBelly = sag > 0 && front[2] > 0.3;
  // From the bottom up, so that what sags covers what is under it.
  for (let position = slices.length - 1; position >= 0; position--) {
    const { line, start, end, axis, depth, thickness } = slices[position];
    const along = (position + 0.5) / slices.length;
    const shaded = end - start >= BROAD && along > GLEAM.y + GLEAM.halfHeight ? 2 : 1;
    const shadeFrom = end - Math.max(shaded, Math.floor((end - start) / SHADED_SHARE));
    const hang = sag * clamp((along - SAG_FROM) / (SAG_BY - SAG_FROM), 0, 1);
    // A chest or a belly casts a shadow where the front falls back under it.
    const above = slices[Math.max(0, position - 1)];
    const isOverhung =
      slices.length >= MODELLED &&
      isUpright &&
      front[2] > 0.3 &&
      slices[position].front < above.front - OVERHANG;
    for (let across = start; across < end; across++) {
      const side = sideOf(across, slices[position]);
      const bulge = Math.sqrt(1 - side * side);
      const isOnBelly = hasBelly && along > BELLY_LIT.y;
      const isTurnedAway = isOnBelly
        ? !isWithin(BELLY_LIT, side, along)
        : isFacing && isUpright && along > LIT.y && along < HIPS && !isWithin(LIT, side, along);
      const isGleam = isWithin(GLEAM, side, along) || (hasBelly && isWithin(BELLY_GLEAM, side, along));
      const litTone = isFacing && isGleam ? Tone.highlight : Tone.base;
      const isUnder =
        isOverhung &&
        !isOnBelly &&
        Math.abs(side - front[0] / 2) > CLEFT &&
        Math.abs(side - front[0] / 2) < UNDERSIDE;
      const tone = isInShade || isUnder || isTurnedAway || across >= shadeFrom ? Tone.shade : litTone;
      const sideX = isUpright ? side : 0;
      const sideY = isUpright ? 0 : side;
      const x = isUpright ? across : line;
      const y = isUpright ? line : across;
      const gauged = clamp(sideOf(across - axis + gauge.axis, gauge), -EDGE, EDGE);
      const drop = Math.round(hang * Math.max(0, side * front[0] + bulge * front[2]));
      for (let below = 0; below <= drop; below++) {
        const index = canvas.put(x, y + below, label, tone, along, depth + bulge * thickness);
        if (index < 0) continue;
        canvas.setAround(
          index,
          isUpright ? gauged : 0,
          isUpright ? 0 : gauged,
          Math.sqrt(1 - gauged * gauged),
        );
        canvas.setNormal(index, sideX, sideY);
      }
    }
  }
}
