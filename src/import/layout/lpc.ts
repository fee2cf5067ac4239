import { range } from "../../base/lists.ts";
import { InputError } from "../../base/problem.ts";
import type { Point, Size } from "../../pixels/geometry.ts";
import type { Facing } from "../../template/facing.ts";
import { cellCount } from "../../template/source-sheet.ts";
import { fitGrid } from "../cutting/fit-grid.ts";
import type { Sheet } from "../cutting/sheet.ts";
import { gaplessGrid } from "../source/source.ts";
import type { Findings, LayoutStrip, SheetLayout } from "./layout.ts";

interface Block {
  readonly name: string;
  readonly row: number;
  /** For the blocks of a single row. */
  readonly facing?: Facing;
  readonly ms?: number;
}

const ROWS: readonly Facing[] = ["up", "side_l", "down", "side"];
const COLUMNS = 13;
const USUAL_CELL = 64;
const CLASSIC_ROWS = 21;
/** The heights, in rows, that the extended sheet has had, the newest first. */
const EXTENDED_ROWS = { full: 54, early: 46 } as const;
const WALK_ROW = 8;
const DEFAULT_MS = 100;
const OTHER_NAMES: Readonly<Record<string, string>> = {
  walkcycle: "walk",
  combat: "combat_idle",
  bow: "shoot",
};

const BLOCKS: readonly Block[] = [
  { name: "idle", row: 22, ms: 300 },
  { name: "walk", row: WALK_ROW },
  { name: "spellcast", row: 0 },
  { name: "thrust", row: 4 },
  { name: "slash", row: 12 },
  { name: "shoot", row: 16 },
  { name: "hurt", row: 20, facing: "down" },
  { name: "climb", row: 21, facing: "up" },
  { name: "jump", row: 26 },
  { name: "sit", row: 30, ms: 300 },
  { name: "emote", row: 34, ms: 300 },
  { name: "run", row: 38 },
  { name: "combat_idle", row: 42, ms: 300 },
  { name: "backslash", row: 46 },
  { name: "halfslash", row: 50 },
];

/** A Liberated Pixel Cup sheet: every drawn cell, with the walk's standing column as the start of `idle`. */
export function layoutOfLpc(sheet: Sheet, { decisions }: Findings): SheetLayout {
  const { file, picture } = sheet;
  const side = cellSideOf(picture) ?? USUAL_CELL * sheet.scale;
  const classic = range(0, CLASSIC_ROWS - 1).flatMap((y) => range(0, COLUMNS - 1).map((x) => ({ x, y })));
  const given = gaplessGrid(side, side);
  const isLargeEnough = picture.width >= COLUMNS * side && picture.height >= CLASSIC_ROWS * side;
  const fit = isLargeEnough ? fitGrid(sheet, given, classic) : undefined;
  if (!fit || "fault" in fit) {
    const found = fit?.fault ?? `this one is ${picture.width}×${picture.height}`;
    const message = `an LPC sheet is 832×1344 or 832×3456 pixels, but ${found}; leave out --layout to have it worked out`;
    throw new InputError({ file, message });
  }
  const { grid, note } = fit;
  if (note) decisions.push(note);
  const { rows } = cellCount(picture, grid);
  const usedRows =
    rows >= EXTENDED_ROWS.full || rows === EXTENDED_ROWS.early
      ? Math.min(rows, EXTENDED_ROWS.full)
      : CLASSIC_ROWS;
  if (rows > usedRows)
    decisions.push(`rows past the first ${usedRows} hold oversize frames and were left out`);

  const drawnCells = (y: number): Point[] =>
    range(0, y < usedRows ? COLUMNS - 1 : -1)
      .map((x) => ({ x, y }))
      .filter((place) => sheet.isDrawnAt(grid, place));
  const cellsOf = ({ name, row }: Block, offset: number): Point[] => {
    const cells = drawnCells(row + offset);
    if (name === "idle") return [...drawnCells(WALK_ROW + offset).filter(({ x }) => x === 0), ...cells];
    return name === "walk" ? cells.filter(({ x }) => x > 0) : cells;
  };
  const strips = BLOCKS.flatMap((block) => {
    const { name, facing, ms = DEFAULT_MS } = block;
    return (facing ? [facing] : ROWS).map(
      (direction, offset): LayoutStrip => ({ name, direction, cells: cellsOf(block, offset), ms }),
    );
  });
  return { grid, strips: strips.filter(({ cells }) => cells.length > 0) };
}

/** Whether a sheet has the rows of an LPC sheet. One that is widened for oversize weapons keeps its cells. */
export function hasLpcShape({ picture, scale }: Sheet): boolean {
  const side = USUAL_CELL * scale;
  const isWidened = picture.width >= COLUMNS * side && picture.height > CLASSIC_ROWS * side;
  return (
    cellSideOf(picture) !== undefined ||
    (isWidened && picture.width % side === 0 && picture.height % side === 0)
  );
}

/** Where the file of one animation belongs on the whole sheet, if it has that animation's size. */
export function lpcRowOf(name: string, { width, height }: Size): { row: number; side: number } | undefined {
  const block = BLOCKS.find((each) => each.name === (OTHER_NAMES[name] ?? name));
  const fits =
    width % USUAL_CELL === 0 &&
    width <= COLUMNS * USUAL_CELL &&
    height === USUAL_CELL * (block?.facing ? 1 : ROWS.length);
  return block && fits ? { row: block.row, side: USUAL_CELL } : undefined;
}

export function lpcSheetSize(lastRow: number): Size {
  return {
    width: COLUMNS * USUAL_CELL,
    height: (lastRow < CLASSIC_ROWS ? CLASSIC_ROWS : EXTENDED_ROWS.full) * USUAL_CELL,
  };
}

/** A rescaled sheet keeps its shape. */
function cellSideOf({ width, height }: Size): number | undefined {
  const side = width / COLUMNS;
  return Number.isInteger(side) && [CLASSIC_ROWS, ...Object.values(EXTENDED_ROWS)].includes(height / side)
    ? side
    : undefined;
}
