import { cheapest, range } from "../../base/lists.ts";
import { InputError } from "../../base/problem.ts";
import { sum } from "../../base/statistics.ts";
import type { Point } from "../../pixels/geometry.ts";
import { type CellGrid, cellCount } from "../../template/source-sheet.ts";
import { MOST_MISFITS, type Sheet } from "../cutting/sheet.ts";
import { FacingJudge } from "../facings/judge.ts";
import type { Order } from "../facings/orders.ts";
import { gaplessGrid } from "../source/source.ts";
import type { Findings, LayoutStrip, SheetLayout } from "./layout.ts";

interface Generation {
  readonly name: string;
  readonly rows: Order;
  readonly standing: number;
  readonly walk: readonly number[];
}

const NEWEST: Generation = {
  name: "VX, MV or MZ",
  rows: ["down", "side_l", "side", "up"],
  standing: 1,
  walk: [0, 1, 2, 1],
};
const OLDEST: Generation = { ...NEWEST, name: "2000 or 2003", rows: ["up", "side", "down", "side_l"] };
const XP: Generation = { ...NEWEST, name: "XP", standing: 0, walk: [0, 1, 2, 3] };

const SHAPES = [
  { columns: 12, rows: 8, characters: 8, generations: [NEWEST, OLDEST] },
  { columns: 4, rows: 4, characters: 1, generations: [XP] },
  { columns: 3, rows: 4, characters: 1, generations: [NEWEST, OLDEST] },
] as const;
const MS = 150;
/** The pictures must suit an older order this much better. */
const NEWEST_FIRST = 1;

/**
 * RPG Maker's walking sheet, of any generation.
 * @param character which of eight, from 1. By default the first that is drawn.
 */
export function layoutOfRpgMaker(sheet: Sheet, { decisions }: Findings, character?: number): SheetLayout {
  const { file, picture } = sheet;
  const fitting = SHAPES.flatMap((shape) => {
    const grid = gaplessGrid(picture.width / shape.columns, picture.height / shape.rows);
    return grid.cell.every(Number.isInteger) ? { shape, grid } : [];
  });
  const found = sheet.findGrid();
  const shapeFound = found && SHAPES.find((shape) => hasShape(sheet, found, shape));
  const options = [...fitting, ...(shapeFound ? [{ shape: shapeFound, grid: found }] : [])];
  const best = cheapest(options, ({ grid }) => sheet.misfitOf(grid));
  if (!best || sheet.misfitOf(best.grid) > MOST_MISFITS) {
    const message =
      `\`rpgmaker\` reads 3×4, 4×4 or 12×8 cells, but this sheet (${picture.width}×${picture.height}) does not divide ` +
      "that way; leave out --layout to have it worked out";
    throw new InputError({ file, message });
  }
  const { shape, grid } = best;
  const corners = range(0, shape.characters - 1).map((slot) => ({ x: (slot % 4) * 3, y: (slot >> 2) * 4 }));
  const drawn = range(1, shape.characters).filter((slot) =>
    sheet.isDrawnAt(grid, { ...corners[slot - 1], x: corners[slot - 1].x + 1 }),
  );
  const slot = character ?? drawn[0] ?? 1;
  if (character !== undefined && !drawn.includes(character))
    throw new InputError({
      file,
      message: `it has no character ${character}; it has ${drawn.join(", ")}, counted across from 1`,
    });
  if (drawn.length > 1 && character === undefined)
    decisions.push(
      `the sheet has ${drawn.length} characters, and the first was taken; choose another with --character`,
    );

  const cellsOf = (row: number, columns: readonly number[]): Point[] =>
    columns.map((column) => ({ x: corners[slot - 1].x + column, y: corners[slot - 1].y + row }));
  const walks = range(0, 3).flatMap((row) => cellsOf(row, shape.generations[0].walk));
  const judge = new FacingJudge(new Map(walks.map((place, at) => [at, sheet.cellAt(grid, place)])));
  const generation = cheapest<Generation>(
    shape.generations,
    (each) =>
      sum(each.rows.map((facing, row) => judge.ofStrip(range(4 * row, 4 * row + 3))[facing])) -
      (each === NEWEST ? NEWEST_FIRST : 0),
  );
  decisions.push(
    `it is laid out as in RPG Maker ${generation.name}, with rows that face ${generation.rows.join(", ")}`,
  );
  const strips = (name: string, columns: readonly number[]): LayoutStrip[] =>
    NEWEST.rows.map((direction) => ({
      name,
      direction,
      cells: cellsOf(generation.rows.indexOf(direction), columns),
      ms: MS,
    }));
  return { grid, strips: [...strips("idle", [generation.standing]), ...strips("walk", generation.walk)] };
}

export function holdsEight(sheet: Sheet, grid: CellGrid): boolean {
  return hasShape(sheet, grid, SHAPES[0]);
}

function hasShape({ picture }: Sheet, grid: CellGrid, shape: { columns: number; rows: number }): boolean {
  const { columns, rows } = cellCount(picture, grid);
  return columns === shape.columns && rows === shape.rows;
}
