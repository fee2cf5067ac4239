import type { Size } from "../../../pixels/geometry.ts";
import { indexIn } from "../../../pixels/geometry.ts";
import { BLANK, rowsOf } from "../../../pixels/grid.ts";
import { setValue } from "../../../recipe/edit/edit.ts";
import type { Outfit } from "../../../skin/compile.ts";
import { GRID_PADDING } from "../../../skin/head/grid.ts";
import type { Facing } from "../../../template/facing.ts";
import type { Head } from "../../../template/model.ts";
import { writtenAt } from "../recipe-text.ts";
import type { Legend } from "./legend.ts";

/** A head grid, whose cell (3, 3) lies on the head's top left corner. */
export interface CharacterGrid extends Size {
  readonly cells: readonly string[];
}

/** Rows kept below the jaw. */
export const ROWS_UNDER_THE_JAW = 1;

/** The grid that lands on a head: the one written, a borrowed one, or a blank one. */
export function gridOnHead({ recipe, headGrids }: Outfit, head: Head): CharacterGrid {
  const stamp = headGrids.stampFor(head) ?? { x: 0, y: 0, width: 0, height: 0, cells: [] };
  const characters = [BLANK, ...recipe.legend.keys()];
  const width = Math.max(head.width + GRID_PADDING, stamp.x + stamp.width) + GRID_PADDING;
  const height = Math.max(head.height + ROWS_UNDER_THE_JAW, stamp.y + stamp.height) + GRID_PADDING;
  return gridOf({ width, height }, (column, row) => {
    const index = indexIn(stamp, column - GRID_PADDING, row - GRID_PADDING);
    return index < 0 ? BLANK : characters[stamp.cells[index]];
  });
}

export function gridOf(
  { width, height }: Size,
  characterAt: (x: number, y: number) => string,
): CharacterGrid {
  const cells = Array.from({ length: width * height }, (_, cell) =>
    characterAt(cell % width, Math.floor(cell / width)),
  );
  return { width, height, cells };
}

/** Blank outside the grid. */
export function cellAt({ width, height, cells }: CharacterGrid, x: number, y: number): string {
  return x < 0 || y < 0 || x >= width || y >= height ? BLANK : cells[y * width + x];
}

/** Writes a grid as drawn for this head, and the characters of it that the recipe's legend lacks. */
export function writeGrid(
  text: string,
  outfit: Outfit,
  head: Head,
  grid: CharacterGrid,
  legend: Legend,
): string {
  const { recipe } = outfit;
  let edited = text;
  for (const [character, { reference }] of legend) {
    if (!recipe.legend.has(character) && grid.cells.includes(character))
      edited = setValue(edited, ["head", "legend", character], reference);
  }
  const stated = recipe.grids.get(head.facing)?.size ?? recipe.headSize;
  const isOtherSize = stated !== undefined && (stated.width !== head.width || stated.height !== head.height);
  const keepsSize = isOtherSize || recipe.grids.get(head.facing)?.size !== undefined;
  return writeRows(edited, head.facing, rowsOf(grid), keepsSize ? head : undefined);
}

/** @param size the head that the rows were drawn for, if the grid is to say so. */
export function writeRows(text: string, facing: Facing, rows: readonly string[], size?: Size): string {
  const path = ["head", "grids", facing];
  const grid = `${rows.join("\n")}\n`;
  if (!size) return setValue(text, path, grid);
  const pair = [size.width, size.height];
  if (typeof writtenAt(text, path) !== "object") return setValue(text, path, { size: pair, grid });
  return setValue(setValue(text, [...path, "size"], pair), [...path, "grid"], grid);
}
