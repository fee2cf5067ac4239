import { DistinctImages } from "../../pixels/distinct-images.ts";
import { boundsOf, ONE_PIXEL } from "../../pixels/geometry.ts";
import { cropImage, type Image } from "../../pixels/image.ts";
import { packTallestFirst } from "../../pixels/shelves.ts";
import { LONGEST_SIDE } from "../layout.ts";
import { type SheetPlacement, slotFor } from "./placement.ts";
import { type ArrangedSheet, type Spacing, shotsOf } from "./sheet.ts";

/**
 * Trims a plain sheet's frames, and packs them in about a square. Two share a place only if they match in
 * every picture. One figure's frames are so alike that shelves, the tallest first, waste little.
 * @param pictures the plain sheet's, with its colours first.
 */
export function packedPlacement(
  plain: ArrangedSheet,
  pictures: readonly Image[],
  spacing: Spacing,
): SheetPlacement {
  const pieces = new DistinctImages();
  const cuts = shotsOf(plain).map(({ region }) => {
    const cell = cropImage(pictures[0], region);
    const kept = boundsOf(cell, (index) => cell.pixels[index] !== 0) ?? ONE_PIXEL;
    const inSheet = { ...kept, x: region.x + kept.x, y: region.y + kept.y };
    return { kept, position: pieces.add(pictures.map((picture) => cropImage(picture, inSheet))) };
  });

  const slots = pieces.list.map(([piece]) => slotFor(piece, spacing));
  const area = slots.reduce((sum, { width, height }) => sum + width * height, 0);
  const shelfWidth = Math.min(LONGEST_SIDE, Math.ceil(Math.sqrt(area) * 1.05));
  const { size, corners } = packTallestFirst(slots, shelfWidth, 0);
  return {
    ...size,
    isPacked: true,
    places: cuts.map(({ kept, position }) => ({ kept, corner: corners[position] })),
  };
}
