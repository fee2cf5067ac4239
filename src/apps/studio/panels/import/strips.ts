import { LIMITS } from "../../../../base/limits.ts";
import { boxAt } from "../../../../import/cutting/sheet.ts";
import type { LayoutStrip } from "../../../../import/layout/layout.ts";
import { stacked } from "../../../../import/source/part.ts";
import { gaplessGrid } from "../../../../import/source/source.ts";
import { cropImage, type Image } from "../../../../pixels/image.ts";
import { type CellGrid, cellCount } from "../../../../template/source-sheet.ts";
import type { TimedImage } from "../../pixel-editor/reel.tsx";

/** A picture, its cells, and the strips that they make. */
export interface CutSheet {
  readonly picture: Image;
  readonly grid?: CellGrid;
  readonly strips: readonly LayoutStrip[];
}

export function addressOf({ name, direction }: LayoutStrip): string {
  return `${name}/${direction}`;
}

/** The same strips, a row for each. An Aseprite file's frames lie in one long line, which is hard to take in. */
export function inRows(sheet: CutSheet): CutSheet {
  const { grid, strips } = sheet;
  if (!grid) return sheet;
  const [width, height] = grid.cell;
  const longest = Math.max(...strips.map(({ cells }) => cells.length));
  if (longest * width * strips.length * height > LIMITS.imagePixels) return sheet;
  return {
    picture: stacked(
      "",
      strips.map((strip) => framesOf(strip, sheet.picture, grid).map(({ image }) => image)),
    ),
    grid: gaplessGrid(width, height),
    strips: strips.map((strip, y) => ({ ...strip, cells: strip.cells.map((_, x) => ({ x, y })) })),
  };
}

/** Its cells that lie on the sheet. */
export function framesOf({ cells, ms }: LayoutStrip, picture: Image, grid: CellGrid): TimedImage[] {
  const { columns, rows } = cellCount(picture, grid);
  return cells.flatMap((cell, position) =>
    cell.x >= columns || cell.y >= rows
      ? []
      : { image: cropImage(picture, boxAt(grid, cell)), ms: typeof ms === "number" ? ms : ms[position] },
  );
}
