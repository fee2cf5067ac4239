import { LIMITS } from "../../base/limits.ts";
import { range } from "../../base/lists.ts";
import { sum } from "../../base/statistics.ts";
import { createImage, cropImage, drawImage, type Image } from "../../pixels/image.ts";
import { type CellGrid, cellBox, cellCount } from "../../template/source-sheet.ts";

/** Fewer runs of colour than this, in the art's own pixels, are a few blocks and no drawing. */
const FEWEST_RUNS = 40;
const WHOLE_SHARE = 0.99;

/** The side of the squares that a picture with no backdrop is drawn in. The margins need not be enlarged alike. */
export function enlargementOf({ width, height, pixels }: Image): number {
  const runs = new Uint32Array(Math.max(width, height) + 1);
  const count = (first: number, step: number, length: number): void => {
    for (let at = 1, start = 0; at < length; at++) {
      const before = pixels[first + (at - 1) * step];
      if (pixels[first + at * step] === before) continue;
      if (before !== 0 && start > 0) runs[at - start]++;
      start = at;
    }
  };
  for (let y = 0; y < height; y++) count(y * width, 1, width);
  for (let x = 0; x < width; x++) count(x, width, height);
  const total = sum(runs);
  const fits = (scale: number): boolean =>
    runs[scale] >= FEWEST_RUNS * scale * 0.5 &&
    sum(runs.filter((_, length) => length % scale === 0)) >= total * WHOLE_SHARE;
  return range(2, LIMITS.enlargement).findLast(fits) ?? 1;
}

export function shrunkImage(image: Image, scale: number): Image {
  if (scale === 1) return image;
  const small = createImage(Math.floor(image.width / scale), Math.floor(image.height / scale));
  for (let y = 0; y < small.height; y++) {
    for (let x = 0; x < small.width; x++)
      small.pixels[y * small.width + x] = image.pixels[(y * image.width + x) * scale];
  }
  return small;
}

/** A sheet with each cell at its true size, in the same column and row. */
export function shrunkSheet(
  picture: Image,
  grid: CellGrid,
  scale: number,
): { picture: Image; grid: CellGrid } {
  if (scale === 1) return { picture, grid };
  const shrunk = ([x, y]: readonly [number, number]): [number, number] => [
    Math.floor(x / scale),
    Math.floor(y / scale),
  ];
  const small: CellGrid = {
    cell: shrunk(grid.cell),
    offset: shrunk(grid.offset),
    spacing: shrunk(grid.spacing),
  };
  const { columns, rows } = cellCount(picture, grid);
  const endOf = ({ cell, offset, spacing }: CellGrid, axis: 0 | 1): number =>
    offset[axis] + [columns, rows][axis] * (cell[axis] + spacing[axis]) - spacing[axis];
  const [right, below] = shrunk([picture.width - endOf(grid, 0), picture.height - endOf(grid, 1)]);
  const room = (axis: 0 | 1): number => small.cell[axis] + small.spacing[axis] - 1;
  const sheet = createImage(
    endOf(small, 0) + Math.min(right, room(0)),
    endOf(small, 1) + Math.min(below, room(1)),
  );
  for (let number = 0; number < columns * rows; number++) {
    const [from, to] = [cellBox(picture, grid, number), cellBox(sheet, small, number)];
    if (from && to) drawImage(sheet, shrunkImage(cropImage(picture, from), scale), to);
  }
  return { picture: sheet, grid: small };
}
