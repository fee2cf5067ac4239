import type { Box } from "../pixels/geometry.ts";
import { Tone } from "../template/tone.ts";
import { type Canvas, FIRST_LIMB_GROUP, HEAD_GROUP, type Piece, TRUNK_GROUP } from "./canvas.ts";

/**
 * How two overlapping parts are told apart. By `contrast` the nearer gives up its own shade, by `shadow` the
 * farther is shaded, and an `edge` is both. A `line` is an edge that is inked where that is clean.
 */
type Seam = "none" | "contrast" | "shadow" | "edge" | "line" | "ink";

/** Up to this `along`, of 255, a limb merges into the trunk with no line, and up to the next with no ink. */
const JOINED_ALONG = 20;
const LINED_ALONG = 55;

/** Separates overlapping parts, closes the outline and tidies the shading, within `box`. */
export function drawLines(canvas: Canvas, box: Box, isSmall: boolean): void {
  smoothSilhouette(canvas, box);
  const fill: number[] = [];
  for (let y = box.y; y < box.y + box.height; y++) {
    const start = canvas.indexOf(box.x, y);
    for (let index = start; index < start + box.width; index++) {
      if (canvas.order[index] !== 0 && canvas.tone[index] !== Tone.ink) fill.push(index);
    }
  }
  // The seams of two arms would leave nothing of a small trunk.
  const isTrunk = (index: number): boolean => canvas.pieces[canvas.order[index] - 1].group === TRUNK_GROUP;
  drawInnerLines(canvas, isSmall ? fill.filter((index) => !isTrunk(index)) : fill);
  drawOutline(canvas, fill);
  mergeOrphans(canvas, fill);
}

/** Fills pinholes and notches one pixel deep, each of which would become a blot of ink. */
function smoothSilhouette(canvas: Canvas, box: Box): void {
  const { order, tone, width } = canvas;
  const isFill = (index: number): boolean => order[index] !== 0 && tone[index] !== Tone.ink;
  const isNotch = (index: number, inward: number, across: number): boolean => {
    const mouth = index - inward;
    const isWalled = isFill(index + inward) && isFill(index - across) && isFill(index + across);
    return isWalled && (isFill(mouth) || (order[mouth - across] === 0 && order[mouth + across] === 0));
  };
  for (let y = box.y; y < box.y + box.height; y++) {
    const start = canvas.indexOf(box.x, y);
    for (let index = start; index < start + box.width; index++) {
      if (order[index] !== 0) continue;
      if (order[index - 1] !== 0 && order[index + 1] === 0) narrowLegGap(canvas, index);
      if (order[index] !== 0 || order[index - width] === 0 || order[index + width] === 0) continue;
      if (!isNotch(index, 1, width) && !isNotch(index, -1, width)) continue;
      const above = index - width;
      canvas.copySurface(above, index);
      order[index] = order[above];
      tone[index] = tone[above];
    }
  }
}

/** The outlines of legs two pixels apart would make a black bar, so one leg takes a pixel of it as shade. */
function narrowLegGap(canvas: Canvas, index: number): void {
  const { order, tone, pieces } = canvas;
  if (order[index + 2] === 0) return;
  const left = pieces[order[index - 1] - 1];
  const right = pieces[order[index + 2] - 1];
  if (!left.stands || !right.stands || left.isSideOn || left.group === right.group) return;
  canvas.copySurface(index - 1, index);
  order[index] = order[index - 1];
  tone[index] = Tone.shade;
  if (!left.isFar) tone[index - 1] = Tone.base;
}

/** An outline pixel between two parts goes to the nearer. */
function drawOutline(canvas: Canvas, fill: readonly number[]): void {
  const { order, tone, depth, width } = canvas;
  const steps = [-1, 1, -width, width];
  for (const index of fill) {
    if (tone[index] === Tone.ink) continue;
    for (let side = 0; side < 4; side++) {
      const next = index + steps[side];
      if (order[next] !== 0 || (tone[next] === Tone.ink && depth[next] >= depth[index])) continue;
      tone[next] = Tone.ink;
      canvas.copySurface(index, next);
    }
  }
}

/** Where parts overlap, the farther gives up a line of shade, or of ink if that line is clean. */
function drawInnerLines(canvas: Canvas, fill: readonly number[]): void {
  const { order, tone, along, pieces, width } = canvas;
  const steps = [-1, 1, -width, width];
  const lined = new Map<number, number>();
  const inked = new Map<number, number>();
  const under = new Map<number, number>();

  for (const index of fill) {
    const far = pieces[order[index] - 1];
    for (let side = 0; side < 4; side++) {
      const next = index + steps[side];
      if (order[next] <= order[index] || tone[next] === Tone.ink) continue;
      const seam = seamBetween(pieces[order[next] - 1], along[next], far, along[index]);
      if (seam === "none") continue;
      if (seam !== "contrast") tone[index] = Tone.shade;
      if (seam !== "shadow" && tone[next] === Tone.shade && !pieces[order[next] - 1].isFar)
        tone[next] = Tone.base;
      if (seam === "line" && side < 2) lined.set(index, next);
      if (seam === "ink") inked.set(index, next);
      if (steps[side] === -width && isAcrossChest(pieces[order[next] - 1], along[next], far))
        under.set(index, next);
    }
  }
  for (const [index, inside] of lined) {
    if (isCleanLine(canvas, lined, index)) inked.set(index, inside);
  }
  for (const [index, inside] of under) {
    const isInRun = [-2, -1, 0].some((start) => [0, 1, 2].every((step) => under.has(index + start + step)));
    if (isInRun) inked.set(index, inside);
  }
  for (const [index, inside] of inked) {
    tone[index] = Tone.ink;
    canvas.copySurface(inside, index);
  }
}

/** A line must run down into the outline, since one that stops short at both ends reads as a rip. */
function isCleanLine({ order, width }: Canvas, lined: ReadonlyMap<number, number>, index: number): boolean {
  let end = index;
  while (lined.has(end)) end += width;
  return order[end] === 0;
}

/** An arm that lies across the trunk is underlined, since in one shirt the two would melt together. */
function isAcrossChest(near: Piece, nearAlong: number, far: Piece): boolean {
  return (
    far.group === TRUNK_GROUP && near.group >= FIRST_LIMB_GROUP && !near.stands && nearAlong > JOINED_ALONG
  );
}

function seamBetween(near: Piece, nearAlong: number, far: Piece, farAlong: number): Seam {
  if (near.group === far.group || near.group === HEAD_GROUP) return "none";
  if (near.group === TRUNK_GROUP) return farAlong > LINED_ALONG ? "shadow" : "none";
  if (far.group === HEAD_GROUP) return "ink";
  if (near.isEnd && far.isEnd) return "ink";
  if (far.isFar && !near.isFar) return "contrast";
  if (near.isEnd || near.isSideOn) return near.isEnd || nearAlong > JOINED_ALONG ? "edge" : "none";
  if (nearAlong > LINED_ALONG) return "line";
  return nearAlong > JOINED_ALONG ? "edge" : "none";
}

/** A lone pixel of one tone takes a tone that its part has beside it. The head is left as drawn. */
function mergeOrphans({ tone, label, order, pieces, width }: Canvas, fill: readonly number[]): void {
  const steps = neighbourSteps(width);
  for (const index of fill) {
    if (tone[index] === Tone.ink || pieces[order[index] - 1].group === HEAD_GROUP) continue;
    let merged = tone[index];
    for (let side = 0; side < steps.length; side++) {
      const next = index + steps[side];
      if (label[next] !== label[index] || tone[next] === Tone.ink) continue;
      merged = tone[next];
      if (merged === tone[index]) break;
    }
    tone[index] = merged;
  }
}

/** The four sides come last. */
function neighbourSteps(width: number): number[] {
  return [-width - 1, -width + 1, width - 1, width + 1, -width, width, -1, 1];
}
