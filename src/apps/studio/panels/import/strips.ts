import { LIMITS } from "../../../../base/limits.ts";
import { cellOf, gaplessGrid, stripsOf } from "../../../../import/source/source.ts";
import { createImage, drawImage, type Image } from "../../../../pixels/image.ts";
import { type CellGrid, cellCount } from "../../../../template/source-sheet.ts";
import type { TimedImage } from "../../pixel-editor/reel.tsx";
import type { ResultOf } from "../../run.ts";
import { cellsOf, type Mark } from "./marks.ts";
import type { Outline } from "./sheet.tsx";

export type Found = ResultOf<"inspectSource">;

/** One facing of one animation on the sheet, whether it was marked or found. */
export interface SheetStrip extends Outline {
  readonly ms: number | readonly number[];
}

/** A picture, its cells, and the strips that they make. */
export interface CutSheet {
  readonly picture: Image;
  readonly grid?: CellGrid;
  readonly strips: readonly SheetStrip[];
}

export function stripOfMark(mark: Mark): SheetStrip {
  return { name: `${mark.name}/${mark.direction}`, cells: cellsOf(mark), ms: mark.ms };
}

export function foundSheet(found: Found | undefined, picture: Image): CutSheet {
  return { picture, grid: found?.grid, strips: found ? foundStrips(found, picture) : [] };
}

/** The same strips, a row for each. An Aseprite file's frames lie in one long line, which is hard to take in. */
export function inRows(sheet: CutSheet): CutSheet {
  const { grid, strips } = sheet;
  if (!grid) return sheet;
  const [width, height] = grid.cell;
  const longest = Math.max(...strips.map(({ cells }) => cells.length));
  if (longest * width * strips.length * height > LIMITS.imagePixels) return sheet;
  const picture = createImage(longest * width, strips.length * height);
  const rows = strips.map((strip, y) => {
    const frames = framesOf(strip, sheet.picture, grid);
    for (const [x, { image }] of frames.entries()) drawImage(picture, image, { x: x * width, y: y * height });
    return { ...strip, cells: frames.map((_, x) => ({ x, y })) };
  });
  return { picture, grid: gaplessGrid(width, height), strips: rows };
}

function foundStrips({ grid, animations }: Found, picture: Image): SheetStrip[] {
  const { columns } = cellCount(picture, grid);
  return animations.flatMap((animation) =>
    stripsOf(animation).map(([direction, { frames, ms }]) => ({
      name: `${animation.name}/${direction}`,
      cells: frames.map((number) => ({ x: number % columns, y: Math.floor(number / columns) })),
      ms,
    })),
  );
}

/** Its cells that lie on the sheet. */
export function framesOf({ cells, ms }: SheetStrip, picture: Image, grid: CellGrid): TimedImage[] {
  const { columns, rows } = cellCount(picture, grid);
  return cells.flatMap(({ x, y }, position) => {
    if (x >= columns || y >= rows) return [];
    const image = cellOf({ file: "", picture, grid }, y * columns + x);
    return { image, ms: typeof ms === "number" ? ms : ms[position] };
  });
}
