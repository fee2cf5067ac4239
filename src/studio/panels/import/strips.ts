import { cellOf, stripsOf } from "../../../import/source.ts";
import type { Image } from "../../../pixels/image.ts";
import { type CellGrid, cellCount } from "../../../template/source-sheet.ts";
import type { TimedImage } from "../../pixel-editor/reel.tsx";
import type { ResultOf } from "../../run.ts";
import { cellsOf, type Mark } from "./marks.ts";
import type { Outline } from "./sheet.tsx";

export type Found = ResultOf<"inspectSource">;

/** One facing of one animation on the sheet, whether it was marked or found. */
export interface SheetStrip extends Outline {
  readonly ms: number | readonly number[];
}

export function stripOfMark(mark: Mark): SheetStrip {
  return { name: `${mark.name}/${mark.direction}`, cells: cellsOf(mark), ms: mark.ms };
}

export function foundStrips({ grid, animations }: Found, picture: Image): SheetStrip[] {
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
