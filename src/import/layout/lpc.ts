import { range } from "../../base/lists.ts";
import { InputError } from "../../base/problem.ts";
import type { Image } from "../../pixels/image.ts";
import type { Facing } from "../../template/facing.ts";
import type { ManifestAnimation } from "../../template/manifest.ts";
import { cellCount } from "../../template/source-sheet.ts";
import { loopsByDefault } from "../source/animation-kinds.ts";
import { cellOf, gaplessGrid, type ImportSource, isDrawn, type SourceSheet } from "../source/source.ts";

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
export function sourceOfLpc(file: string, picture: Image): ImportSource {
  const side = cellSideOf(picture);
  const sheet: SourceSheet = { file, picture, grid: gaplessGrid(side, side) };
  const { columns, rows } = cellCount(picture, sheet.grid);
  if (columns < COLUMNS || rows < CLASSIC_ROWS) {
    const message =
      `an LPC sheet is 832×1344 or 832×3456 pixels, but this one is ${picture.width}×${picture.height}; ` +
      "for part of a sheet, write a layout file";
    throw new InputError({ file, message });
  }
  const usedRows =
    rows >= EXTENDED_ROWS.full || rows === EXTENDED_ROWS.early
      ? Math.min(rows, EXTENDED_ROWS.full)
      : CLASSIC_ROWS;

  const drawnCells = (row: number): number[] => {
    const numbers = row < usedRows ? range(row * columns, row * columns + COLUMNS - 1) : [];
    return numbers.filter((number) => isDrawn(cellOf(sheet, number)));
  };
  const isStanding = (number: number): boolean => number % columns === 0;
  const framesOf = ({ name, row }: Block, offset: number): number[] => {
    const cells = drawnCells(row + offset);
    if (name === "idle") return [...drawnCells(WALK_ROW + offset).filter(isStanding), ...cells];
    return name === "walk" ? cells.filter((number) => !isStanding(number)) : cells;
  };

  const animations = BLOCKS.flatMap((block): ManifestAnimation[] => {
    const { name, facing, ms = DEFAULT_MS } = block;
    const strips = (facing ? [facing] : ROWS)
      .map((direction, offset) => [direction, { frames: framesOf(block, offset), ms }] as const)
      .filter(([, { frames }]) => frames.length > 0);
    if (strips.length === 0) return [];
    return [{ name, aliases: [], loop: loopsByDefault(name), facings: Object.fromEntries(strips) }];
  });
  const decisions =
    rows > usedRows ? [`rows past the first ${usedRows} hold oversize frames and were left out`] : [];
  return { ...sheet, animations, decisions };
}

/** A rescaled sheet keeps its shape. One widened for oversize weapons keeps its cells. */
function cellSideOf({ width, height }: Image): number {
  const side = width / COLUMNS;
  const isRescaled =
    Number.isInteger(side) && [CLASSIC_ROWS, ...Object.values(EXTENDED_ROWS)].includes(height / side);
  return isRescaled ? side : USUAL_CELL;
}
