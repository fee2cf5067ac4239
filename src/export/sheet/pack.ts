import { type Box, boundsOf, type Size } from "../../pixels/geometry.ts";
import { cropImage, type Image } from "../../pixels/image.ts";
import { packOnShelves } from "../../pixels/shelves.ts";
import { LONGEST_SIDE } from "../layout.ts";
import { type SheetPlacement, slotFor } from "./placement.ts";
import { type ArrangedSheet, type Spacing, shotsOf } from "./sheet.ts";

/** What is left of a frame once it is trimmed: the same box of each of the sheet's pictures. */
interface Piece extends Size {
  readonly images: readonly Image[];
}

const ONE_PIXEL: Box = { x: 0, y: 0, width: 1, height: 1 };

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
  const pieces = new PieceSet();
  const cuts = shotsOf(plain).map(({ region }) => {
    const cell = cropImage(pictures[0], region);
    const kept = boundsOf(cell, (index) => cell.pixels[index] !== 0) ?? ONE_PIXEL;
    const inSheet = { ...kept, x: region.x + kept.x, y: region.y + kept.y };
    return { kept, position: pieces.add(pictures.map((picture) => cropImage(picture, inSheet))) };
  });

  const slots = pieces.list.map((piece) => slotFor(piece, spacing));
  const area = slots.reduce((sum, { width, height }) => sum + width * height, 0);
  const order = [...slots.keys()].sort((a, b) => slots[b].height - slots[a].height);
  const shelfWidth = Math.min(LONGEST_SIDE, Math.ceil(Math.sqrt(area) * 1.05));
  const { size, corners } = packOnShelves(
    order.map((position) => slots[position]),
    shelfWidth,
    0,
  );
  const ranks = new Map(order.map((position, rank) => [position, rank]));
  return {
    ...size,
    isPacked: true,
    places: cuts.map(({ kept, position }) => ({ kept, corner: corners[ranks.get(position) ?? 0] })),
  };
}

class PieceSet {
  readonly list: Piece[] = [];
  private readonly byHash = new Map<number, number[]>();

  /** Returns its position in the list, which it joins only if it is new. */
  add(images: readonly Image[]): number {
    const { width, height, pixels } = images[0];
    const hash = pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, width);
    const alike = this.byHash.get(hash) ?? [];
    const known = alike.find((position) =>
      this.list[position].images.every((image, index) => areEqual(image, images[index])),
    );
    if (known !== undefined) return known;
    this.byHash.set(hash, [...alike, this.list.length]);
    return this.list.push({ width, height, images }) - 1;
  }
}

function areEqual(a: Image, b: Image): boolean {
  return (
    a.width === b.width && a.height === b.height && a.pixels.every((pixel, at) => pixel === b.pixels[at])
  );
}
