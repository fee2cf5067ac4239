import type { Grip } from "../gear/grip.ts";
import { Stratum } from "./strata.ts";

/**
 * Words to a pixel: its place, which is its position on the canvas and the rank of its stratum; its look, with the
 * painter counted from the item's first; and its form.
 */
export const WORDS = 3;

/** An item's pixels lie in these strata, by rank. */
export const Rank = { back: 0, body: 1, worn: 2, front: 3 } as const;

export function placeOf(index: number, rank: number): number {
  return (index << 2) | rank;
}

export function positionIn(place: number): number {
  return place >> 2;
}

export function rankIn(place: number): number {
  return place & 3;
}

export const STRATA = Uint16Array.of(Stratum.back, Stratum.body, Stratum.worn, Stratum.front);

/** What one item has drawn on one frame: a run of a list's words. */
export interface ItemDrawing {
  readonly list: ItemPixels;
  readonly start: number;
  readonly end: number;
  readonly grips: readonly Grip[];
  /** If it was made for another outfit: what turns its materials into this one's. */
  readonly materials: Uint16Array | undefined;
}

/** A growing list of items' pixels, packed so that whole wardrobes of them can be kept. */
export class ItemPixels {
  words = new Int32Array(0);
  length = 0;

  /** Makes room for this many more words. */
  reserve(count: number): void {
    if (this.length + count <= this.words.length) return;
    const larger = new Int32Array(Math.ceil((this.length + count) * 1.5));
    larger.set(this.words);
    this.words = larger;
  }
}
