import { checkImageSize } from "../../input/limits.ts";
import { type Box, boundsOf, type Point, type Size } from "../../pixels/geometry.ts";
import { cropImage, type Image } from "../../pixels/image.ts";
import { LONGEST_SIDE } from "../layout.ts";
import { marksOf } from "../marks.ts";
import type { Sheet, Shot, Spacing } from "./sheet.ts";

/** What is left of a frame once it is trimmed: the same box of each of the sheet's pictures. */
interface Piece extends Size {
  readonly images: readonly Image[];
}

const ONE_PIXEL: Box = { x: 0, y: 0, width: 1, height: 1 };

/**
 * A plain sheet's frames, trimmed and packed. Two share a place only if they match in every picture.
 * @param pictures the plain sheet's, with its colours first.
 */
export function packSheet(plain: Sheet, pictures: readonly Image[], spacing: Spacing): Sheet {
  const { character } = plain;
  const { scale, padding, extrude } = spacing;
  const pieces = new PieceSet();
  const cuts = plain.clips.map(({ shots }) =>
    shots.map(({ step, region }) => {
      const cell = cropImage(pictures[0], region);
      const box = boundsOf(cell, (index) => cell.pixels[index] !== 0) ?? ONE_PIXEL;
      const inSheet = { ...box, x: region.x + box.x, y: region.y + box.y };
      return { step, box, position: pieces.add(pictures.map((picture) => cropImage(picture, inSheet))) };
    }),
  );

  const room = (side: number): number => side * scale + 2 * extrude + padding;
  const slots = pieces.list.map(({ width, height }) => ({ width: room(width), height: room(height) }));
  const { corners, width, height } = onShelves(slots);
  checkImageSize(character.name, width, height);

  const clips = plain.clips.map((clip, index) => {
    const shots = cuts[index].map(({ step, box, position }): Shot => {
      const { x, y } = corners[position];
      return {
        step,
        region: { x: x + extrude, y: y + extrude, width: box.width * scale, height: box.height * scale },
        trim: { x: box.x * scale, y: box.y * scale },
        marks: marksOf(character, step, scale),
      };
    });
    return { ...clip, shots };
  });
  return {
    ...spacing,
    character,
    width: width - padding,
    height: height - padding,
    cell: { width: character.width * scale, height: character.height * scale },
    pivot: { x: character.pivot.x * scale, y: character.pivot.y * scale },
    isPacked: true,
    clips,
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

/** Rows of slots, tallest first, in about a square. One figure's frames are so alike that rows waste little. */
function onShelves(slots: readonly Size[]): Size & { corners: Point[] } {
  const area = slots.reduce((sum, { width, height }) => sum + width * height, 0);
  const shelfWidth = Math.min(LONGEST_SIDE, Math.ceil(Math.sqrt(area) * 1.1));
  const tallestFirst = [...slots.keys()].sort((a, b) => slots[b].height - slots[a].height);
  const corners: Point[] = [];
  let next: Point = { x: 0, y: 0 };
  let width = 0;
  let height = 0;
  for (const position of tallestFirst) {
    const slot = slots[position];
    if (next.x > 0 && next.x + slot.width > shelfWidth) next = { x: 0, y: height };
    corners[position] = next;
    width = Math.max(width, next.x + slot.width);
    height = Math.max(height, next.y + slot.height);
    next = { x: next.x + slot.width, y: next.y };
  }
  return { corners, width, height };
}
