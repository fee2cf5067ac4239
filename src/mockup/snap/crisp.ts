import { createImage, type Image } from "../../pixels/image.ts";
import { channelGap, lumaOf } from "./measures.ts";

/** True pixel art, taken back to its own size. */
export interface Reduction {
  readonly pitch: number;
  readonly images: Image[];
}

const MOST_COLORS = 1024;
const FEW_COLORS = 64;
/** Neighbours this close in colour come of noise or a gradient, not of an artist's choice. */
const TINY_STEP = 4;
const SMALLEST_FACTOR = 1.2;
/** Fewer edges than this fit some fractional grid by chance. */
const FEWEST_EDGES = 16;
const FEWEST_CELLS = 6;

/** Whether the picture has few colours and no noise, as a drawing program would save it. */
export function isClean({ pixels }: Image): boolean {
  const colors = new Set([pixels[0]]);
  let steps = 0;
  let tinySteps = 0;
  for (let index = 1; index < pixels.length && colors.size <= MOST_COLORS; index++) {
    if (pixels[index] === pixels[index - 1]) continue;
    colors.add(pixels[index]);
    steps++;
    if (channelGap(pixels[index], pixels[index - 1]) <= TINY_STEP) tinySteps++;
  }
  // A grey photograph has few colours too, but hardly a flat patch.
  const hasFlatAreas = colors.size <= FEW_COLORS || steps < pixels.length * 0.8;
  return colors.size <= MOST_COLORS && hasFlatAreas && tinySteps <= steps * 0.3;
}

/** Whether there are many lines and dots one pixel wide, which no enlargement has. */
export function hasSinglePixelDetail(images: readonly Image[]): boolean {
  const contrast = 16;
  let edges = 0;
  let details = 0;
  for (const { pixels } of images) {
    const level = Float32Array.from(pixels, (color) => (color === 0 ? 255 : lumaOf(color)));
    for (let index = 1; index < level.length - 1; index++) {
      const rise = level[index] - level[index - 1];
      const fall = level[index] - level[index + 1];
      if (Math.abs(rise) < contrast) continue;
      edges++;
      if (Math.abs(fall) >= contrast && rise * fall > 0) details++;
    }
  }
  return details > edges * 0.1;
}

/** Undoes an enlargement with hard edges, by a whole or a fractional factor, if that is what the images are. */
export function undoEnlargement(images: readonly Image[]): Reduction | undefined {
  const edges = images.map((image) => ({
    across: changesAlong(image, image.width, image.height, 1, image.width),
    down: changesAlong(image, image.height, image.width, image.width, 1),
  }));
  const pitch = factorOf(edges.flatMap(({ across, down }) => [across, down]));
  if (pitch === undefined) return undefined;
  const reduced = images.map((image, index) => {
    const columns = cellStarts(edges[index].across, pitch);
    const rows = cellStarts(edges[index].down, pitch);
    const { width, height, pixels } = createImage(columns.length, rows.length);
    for (let cell = 0; cell < pixels.length; cell++) {
      pixels[cell] = image.pixels[rows[Math.floor(cell / width)] * image.width + columns[cell % width]];
    }
    return { width, height, pixels };
  });
  return { pitch, images: reduced };
}

/** The columns, or the rows, that differ from the one before. */
function changesAlong(
  { pixels }: Image,
  length: number,
  lines: number,
  step: number,
  lineStep: number,
): number[] {
  const changes: number[] = [];
  for (let at = 1; at < length; at++) {
    for (let line = 0; line < lines; line++) {
      const index = line * lineStep + at * step;
      if (pixels[index] === pixels[index - step]) continue;
      changes.push(at);
      break;
    }
  }
  return changes;
}

function factorOf(sides: readonly number[][]): number | undefined {
  const gaps = sides.flatMap((edges) => edges.slice(1).map((edge, index) => edge - edges[index]));
  const span = Math.max(...sides.map((edges) => edges[edges.length - 1] - edges[0]));
  const whole = gaps.reduce(greatestDivisor, 0);
  if (whole > 1) return span / whole >= FEWEST_CELLS ? whole : undefined;
  if (gaps.length < FEWEST_EDGES) return undefined;

  // Rounding moves an edge by under a pixel, so the narrowest gap is within a pixel of the factor.
  const narrowest = gaps.reduce((least, gap) => Math.min(least, gap));
  let best: number | undefined;
  let leastSpread = narrowest >= 3 ? 1.5 : 1;
  const step = 1 + 0.03 / span;
  const smallest = Math.max(SMALLEST_FACTOR, narrowest - 1);
  for (let factor = narrowest + 1; factor > smallest; factor /= step) {
    // Finer grids may fit by chance, so the search ends just past the first that does.
    if (best !== undefined && factor < best * (1 - 1 / span)) break;
    if (sides.some((edges) => phaseOf(edges, factor).spread >= leastSpread)) continue;
    leastSpread = Math.max(...sides.map((edges) => phaseOf(edges, factor).spread));
    best = factor;
  }
  return best;
}

/** Where a grid of this pitch best meets the edges, and the width of the band that they then lie in. */
function phaseOf(edges: readonly number[], pitch: number): { phase: number; spread: number } {
  const offsets = Float64Array.from(edges, (edge) => edge % pitch).sort();
  let start = offsets[0];
  let spread = offsets[offsets.length - 1] - start;
  for (let index = 1; index < offsets.length; index++) {
    const wrapped = offsets[index - 1] + pitch - offsets[index];
    if (wrapped >= spread) continue;
    spread = wrapped;
    start = offsets[index];
  }
  // Two edges a whole pixel apart must not pass for one line through rounding.
  return { phase: start + spread / 2, spread: spread + 1e-6 };
}

/** A pixel in each cell, with one cell of margin at either end. */
function cellStarts(edges: readonly number[], pitch: number): number[] {
  const { phase } = phaseOf(edges, pitch);
  const lines = edges.map((edge) => Math.round((edge - phase) / pitch));
  const cells = edges.flatMap((edge, index): number[] => {
    const count = index + 1 < edges.length ? lines[index + 1] - lines[index] : 1;
    return new Array(count).fill(edge);
  });
  return [0, ...cells];
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
