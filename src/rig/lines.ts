import type { Box } from "../pixels/geometry.ts";
import { Tone } from "../template/tone.ts";
import { type Canvas, HEAD_GROUP, type Piece, TRUNK_GROUP } from "./canvas.ts";

/** How two overlapping parts are told apart. By `contrast`, the nearer gives up its own shade. */
type Seam = "none" | "contrast" | "shade" | "ink";

/** Up to this `along`, of 255, a limb merges into the trunk with no line, and up to the next with no ink. */
const JOINED_ALONG = 20;
const LINED_ALONG = 55;
/** Inner lines with fewer pixels would be crumbs, and become shade. */
const SHORTEST_LINE = 3;

/** Separates overlapping parts, closes the outline and tidies the shading, within `box`. */
export function drawLines(canvas: Canvas, box: Box): void {
  smoothSilhouette(canvas, box);
  const fill: number[] = [];
  for (let y = box.y; y < box.y + box.height; y++) {
    const start = canvas.indexOf(box.x, y);
    for (let index = start; index < start + box.width; index++) {
      if (canvas.order[index] !== 0 && canvas.tone[index] !== Tone.ink) fill.push(index);
    }
  }
  drawInnerLines(canvas, fill);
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
      if (order[index] !== 0 || order[index - width] === 0 || order[index + width] === 0) continue;
      if (!isNotch(index, 1, width) && !isNotch(index, -1, width)) continue;
      const above = index - width;
      canvas.copySurface(above, index);
      order[index] = order[above];
      tone[index] = tone[above];
    }
  }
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

/** Where parts overlap, the farther gives up a line of shade, or of ink if that line is long and clean. */
function drawInnerLines(canvas: Canvas, fill: readonly number[]): void {
  const { order, tone, along, pieces, width } = canvas;
  const steps = [-1, 1, -width, width];
  const enclosed = new Map<number, number>();
  // A one-pixel gap will be inked as outline, and so lengthens any line that runs into it.
  const slits: number[] = [];

  for (const index of fill) {
    const far = pieces[order[index] - 1];
    for (let side = 0; side < 4; side++) {
      const next = index + steps[side];
      if (order[next] === 0 && order[next + steps[side]] !== 0) slits.push(next);
      if (order[next] <= order[index] || tone[next] === Tone.ink) continue;
      const near = pieces[order[next] - 1];
      const seam = seamBetween(near, along[next], far, along[index]);
      if (seam === "contrast" && tone[next] === Tone.shade) tone[next] = Tone.base;
      if (seam === "shade" || seam === "ink") tone[index] = Tone.shade;
      if (seam === "ink") enclosed.set(index, next);
    }
  }
  for (const line of connectedRuns(new Set([...enclosed.keys(), ...slits]), width)) {
    if (line.length < SHORTEST_LINE) continue;
    for (const index of line) {
      const inside = enclosed.get(index);
      if (inside === undefined) continue;
      tone[index] = Tone.ink;
      canvas.copySurface(inside, index);
    }
  }
}

function seamBetween(near: Piece, nearAlong: number, far: Piece, farAlong: number): Seam {
  if (near.group === far.group || near.group === HEAD_GROUP) return "none";
  if (near.group === TRUNK_GROUP) return farAlong > LINED_ALONG ? "shade" : "none";
  if (far.group === HEAD_GROUP) return "ink";
  if (far.isFar && !near.isFar) return "contrast";
  // Ink around a hand would cut a thigh in two.
  if (near.isEnd) return far.group === TRUNK_GROUP || far.isEnd ? "ink" : "shade";
  if (nearAlong > LINED_ALONG) return "ink";
  return nearAlong > JOINED_ALONG ? "shade" : "none";
}

function connectedRuns(pixels: Set<number>, width: number): number[][] {
  const steps = neighbourSteps(width);
  const runs: number[][] = [];
  for (const start of pixels) {
    pixels.delete(start);
    const run = [start];
    for (const index of run) {
      for (const step of steps) if (pixels.delete(index + step)) run.push(index + step);
    }
    runs.push(run);
  }
  return runs;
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
