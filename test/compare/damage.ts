import type { Rgba } from "../../src/pixels/color.ts";
import type { Image } from "../../src/pixels/image.ts";
import { seededRandom } from "../support/mockups.ts";

/** Ways to spoil a figure that a score with a pixel of tolerance can mistake for progress. */

/** Every `spacing`th pixel of an area, across and down, in the colour that `source` has there. */
export function speckled(image: Image, area: readonly number[], source: Image, spacing: number): Image {
  const pixels = image.pixels.slice();
  const isOnLattice = (index: number): boolean =>
    (index % image.width) % spacing === 0 && Math.floor(index / image.width) % spacing === 0;
  for (const index of area.filter(isOnLattice)) pixels[index] = source.pixels[index];
  return { ...image, pixels };
}

export function shuffled(image: Image, area: readonly number[], seed: number): Image {
  const random = seededRandom(seed);
  const order = area.map((index) => ({ index, key: random() })).sort((a, b) => a.key - b.key);
  const pixels = image.pixels.slice();
  for (const [position, { index }] of order.entries()) pixels[area[position]] = image.pixels[index];
  return { ...image, pixels };
}

/** Each row filled from the area's first pixel to its last, over whatever lay between. */
export function merged(image: Image, area: readonly number[], color: Rgba): Image {
  const pixels = image.pixels.slice();
  const rowOf = (index: number): number => Math.floor(index / image.width);
  for (const row of new Set(area.map(rowOf))) {
    const inRow = area.filter((index) => rowOf(index) === row);
    pixels.fill(color, Math.min(...inRow), Math.max(...inRow) + 1);
  }
  return { ...image, pixels };
}
