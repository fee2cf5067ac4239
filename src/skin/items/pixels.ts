import type { Canvas } from "../canvas/canvas.ts";
import type { Grip } from "../gear/grip.ts";
import { Stratum } from "./strata.ts";

/**
 * Words to a pixel:
 * 0. its position on the canvas, its stratum, its tone and its label;
 * 1. its material, and its painter counted from the item's first;
 * 2. its origin or, for gear, its normal with every bit flipped, which is negative.
 */
export const WORDS = 3;

const STRATUM_SHIFT = 22;
const TONE_SHIFT = 24;
const LABEL_SHIFT = 27;
const STRATA: readonly number[] = [Stratum.back, Stratum.worn, Stratum.front, Stratum.body];

export const positionIn = (word: number): number => word & ((1 << STRATUM_SHIFT) - 1);
export const stratumIn = (word: number): number => STRATA[(word >>> STRATUM_SHIFT) & 3];
export const toneIn = (word: number): number => (word >>> TONE_SHIFT) & 7;
export const labelIn = (word: number): number => word >>> LABEL_SHIFT;
export const materialIn = (word: number): number => word & 0xffff;
export const painterIn = (word: number): number => word >>> 16;
export const withMaterial = (word: number, material: number): number => (word & ~0xffff) | material;

/** What one item has drawn on one frame: a run of a list's words, and the edges of a box around it. */
export interface ItemDrawing {
  readonly list: ItemPixels;
  readonly start: number;
  readonly end: number;
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly grips: readonly Grip[];
}

/** A growing list of items' pixels, packed so that whole wardrobes of them can be kept. */
export class ItemPixels {
  words = new Int32Array(1024 * WORDS);
  length = 0;

  /** Makes room for this many more words. */
  reserve(count: number): void {
    if (this.length + count <= this.words.length) return;
    const larger = new Int32Array(Math.ceil((this.length + count) * 1.5));
    larger.set(this.words);
    this.words = larger;
  }

  /** Adds a pixel as it is on the canvas. There must be room. */
  add(canvas: Canvas, index: number, stratum: number, painter: number): void {
    const { words, length } = this;
    const origin = canvas.origin[index];
    const rank = STRATA.indexOf(stratum);
    words[length] =
      index |
      (rank << STRATUM_SHIFT) |
      (canvas.tone[index] << TONE_SHIFT) |
      (canvas.label[index] << LABEL_SHIFT);
    words[length + 1] = canvas.material[index] | (painter << 16);
    words[length + 2] = origin < 0 ? ~canvas.normal[index] : origin;
    this.length = length + WORDS;
  }
}
