import { AROUND } from "../../pixels/craft/drawing.ts";
import { Tone } from "../../template/tone.ts";
import type { Edge } from "../pose/model.ts";
import { type Piece, type RigCanvas, TUBE_ROOT } from "./canvas.ts";
import { isOnATube } from "./silhouette.ts";

/**
 * How two overlapping pieces are told apart. By `contrast` the nearer gives up its own shade, by `shadow` the
 * farther is shaded, and an `edge` is both. A `line` is an edge that is inked where that is clean, `ink` is one
 * that always is, and a `cut` is ink alone.
 */
type Seam = "none" | "contrast" | "shadow" | "edge" | "line" | "ink" | "cut";

const SEAM_OF_EDGE: Readonly<Record<Edge, Seam>> = {
  none: "none",
  shade: "shadow",
  ink: "cut",
  apart: "cut",
};

/** Up to this `along`, of 255, a limb merges into the trunk with no line, and up to the next with no ink. */
const JOINED_ALONG = 20;
const LINED_ALONG = 55;

/** Where pieces overlap, the farther gives up a line of shade, or of ink if that line is clean. */
export function drawSeams(canvas: RigCanvas, fill: readonly number[], isLarge: boolean): void {
  const { order, tone, pieces, blended, width } = canvas;
  const steps = [-1, 1, -width, width];
  const lined = new Map<number, number>();
  const inked = new Map<number, number>();

  for (const index of fill) {
    const top = (blended.size > 0 && blended.get(index)) || order[index];
    for (let side = 0; side < 4; side++) {
      const next = index + steps[side];
      if (order[next] <= top || tone[next] === Tone.ink) continue;
      const near = canvas.pieceAt(next);
      if (near.group === pieces[top - 1].group) continue;
      const seam = seamBetween(canvas, next, index);
      if (seam === "none") continue;
      if (seam !== "contrast") tone[index] = Tone.shade;
      if (seam !== "shadow" && seam !== "cut" && tone[next] === Tone.shade && !near.isFar)
        tone[next] = Tone.base;
      if (seam === "line" && side < 2) lined.set(index, next);
      if (seam === "ink" || seam === "cut" || isLimbLine(canvas, next, index, isLarge))
        inked.set(index, next);
    }
  }
  for (const [index, inside] of lined) {
    if (isCleanLine(canvas, lined, index)) inked.set(index, inside);
  }
  const isBare = (index: number): boolean =>
    order[index] !== 0 && tone[index] !== Tone.ink && !inked.has(index);
  for (const [index, inside] of inked) {
    // A line of one pixel is a speck.
    if (AROUND.every(([dx, dy]) => isBare(index + dx + dy * width))) continue;
    tone[index] = Tone.ink;
    canvas.copySurface(inside, index);
  }
}

/** A line must run down into the outline, since one that stops short at both ends reads as a rip. */
function isCleanLine(
  { order, width }: RigCanvas,
  lined: ReadonlyMap<number, number>,
  index: number,
): boolean {
  let end = index;
  while (lined.has(end)) end += width;
  return order[end] === 0;
}

/**
 * Below the shoulder, an arm that is before the trunk, a leg or the other arm has an unbroken line. A large figure has room for one
 * where an arm is behind them too, and between its legs. A far limb that is all in shade needs none.
 */
function isLimbLine(canvas: RigCanvas, nearIndex: number, farIndex: number, isLarge: boolean): boolean {
  const [near, far] = [canvas.pieceAt(nearIndex), canvas.pieceAt(farIndex)];
  const isPast = (index: number, along: number): boolean =>
    canvas.pieceAt(index).isEnd || canvas.along[index] > along;
  if (isLitArm(near) && isBody(far)) return isPast(nearIndex, near.isSideOn ? JOINED_ALONG : LINED_ALONG);
  if (isLitArm(near) && isLitArm(far)) return isPast(nearIndex, LINED_ALONG);
  if (!isLarge) return false;
  if (isLitArm(far) && isBody(near)) return isPast(farIndex, LINED_ALONG);
  return near.stands && far.stands && !far.isFar && isPast(nearIndex, LINED_ALONG);
}

function isLitArm({ group, stands, isFar }: Piece): boolean {
  return group.role === "limb" && !stands && !isFar;
}

function isBody({ group, stands }: Piece): boolean {
  return group.role === "trunk" || stands;
}

/** The edge that the pose gives a pixel's group, if it gives one. The root of a leg or a tail has none. */
function edgeAt(canvas: RigCanvas, index: number): Edge | undefined {
  const { edge, rounded } = canvas.pieceAt(index).group;
  return !rounded && isOnATube(canvas, index) && canvas.along[index] < TUBE_ROOT ? "none" : edge;
}

function seamBetween(canvas: RigCanvas, nearIndex: number, farIndex: number): Seam {
  const edge = edgeAt(canvas, farIndex) === "apart" ? "apart" : edgeAt(canvas, nearIndex);
  if (edge !== undefined) return SEAM_OF_EDGE[edge];

  const [near, far] = [canvas.pieceAt(nearIndex), canvas.pieceAt(farIndex)];
  const nearAlong = canvas.along[nearIndex];
  if (near.group.role === "head") return "none";
  if (near.group.role === "trunk") return canvas.along[farIndex] > LINED_ALONG ? "shadow" : "none";
  if (far.group.role === "head") return "ink";
  if (near.isEnd && far.isEnd) return "ink";
  if (far.isFar && !near.isFar) return "contrast";
  if (near.isEnd || near.isSideOn) return near.isEnd || nearAlong > JOINED_ALONG ? "edge" : "none";
  if (nearAlong > LINED_ALONG) return "line";
  return nearAlong > JOINED_ALONG ? "edge" : "none";
}
