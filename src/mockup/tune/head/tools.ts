import { bestOf, cheapest } from "../../../base/lists.ts";
import { NEIGHBOR_STEPS } from "../../../pixels/geometry.ts";
import { BLANK } from "../../../pixels/grid.ts";
import { GRID_PADDING } from "../../../skin/head/grid.ts";
import { squaredDistance } from "../../score/distance.ts";
import { cellAt, gridOf, ROWS_UNDER_THE_JAW } from "./grid-text.ts";
import type { Classes } from "./legend.ts";
import type { ScoredGrid, VisibleCell } from "./scored-grid.ts";

interface ToolSetting {
  /** The characters that may be drawn. */
  readonly characters: readonly string[];
  readonly classes: Classes;
  /** What a change must add to the view's total. */
  readonly minGain: number;
}

type Tool = (grid: ScoredGrid, setting: ToolSetting) => void;

const FIT_SWEEPS = 2;

/** Gives each cell the legend's nearest colour, down to a row under the jaw. It stays blank if that is as near. */
const draft: Tool = (grid, { characters }) => {
  const nearest = (visible: VisibleCell): string => {
    const wanted = grid.mockupAt(visible);
    if (wanted === 0) return BLANK;
    const distance = (character: string): number => {
      const color = grid.colorAt(visible, character);
      return color === 0 ? Number.POSITIVE_INFINITY : squaredDistance(color, wanted);
    };
    return cheapest([BLANK, ...characters], distance);
  };
  const end = (lastRowOf(grid) + 1) * grid.width;
  const visibleCells = [...grid.visibleCells].filter(([cell]) => cell < end);
  grid.paint(new Map(visibleCells.map(([cell, visible]) => [cell, nearest(visible)])));
};

/** Takes rims off the rows that have no lens. Unless the total drops, it despeckles, and keeps the last row to hair. */
const clean: Tool = (grid, setting) => {
  removeStrayRims(grid, setting);
  const { hair, texture, rim, lens } = setting.classes;
  const unlessWorse = (edits: Map<number, string>): void => {
    if (grid.gain(edits) >= 0) grid.paint(edits);
  };
  for (const cell of grid.visibleCells.keys()) {
    // Eyewear is made of single pixels on purpose.
    if ([...rim, ...lens].includes(grid.cells[cell])) continue;
    const around = neighboursOf(grid, cell);
    const replacement = commonest(around.filter((one) => one === BLANK || setting.characters.includes(one)));
    if (!around.includes(grid.cells[cell])) unlessWorse(new Map([[cell, replacement]]));
  }
  const lastRow = [...grid.visibleCells.keys()].filter((cell) => rowOf(grid, cell) === lastRowOf(grid));
  const notHair = lastRow.filter((cell) => ![...hair, ...texture].includes(grid.cells[cell]));
  unlessWorse(new Map(notHair.map((cell) => [cell, BLANK])));
};

/** Tries every character on each cell and pair of cells. A single cell may only join an area beside it. */
const fit: Tool = (grid, { characters, minGain }) => {
  const movesFor = (
    cells: number[],
    visible: VisibleCell,
  ): { cells: number[]; character: string; gain: number }[] => {
    // Without this, a colour that is nowhere near could be chosen for the edge that it makes.
    const suitable = [BLANK, ...characters].filter((one) => cells.every((cell) => grid.suits(cell, one)));
    const choices = suitable.filter(
      (one) => cells.length > 1 || grid.isBeside(visible, grid.colorAt(visible, one)),
    );
    return grid
      .gainsOf(cells, choices)
      .map((gain, position) => ({ cells, character: choices[position], gain }));
  };
  for (let sweep = 0; sweep < FIT_SWEEPS; sweep++) {
    for (const [cell, visible] of grid.visibleCells) {
      const partners = [cell + grid.width, ...((cell + 1) % grid.width === 0 ? [] : [cell + 1])];
      const pairs = partners.filter((other) => grid.visibleCells.has(other)).map((other) => [cell, other]);
      const moves = [[cell], ...pairs].flatMap((cells) => movesFor(cells, visible));
      const best = bestOf(moves, ({ gain }) => gain);
      if (best?.gain > minGain) grid.paint(new Map(best.cells.map((one) => [one, best.character])));
    }
  }
};

/** Moves the whole grid by the one pixel that gains most. */
const shift: Tool = (grid, { minGain }) => {
  const moves = NEIGHBOR_STEPS.map((step) => {
    const edits = new Map(gridOf(grid, (x, y) => cellAt(grid, x - step.x, y - step.y)).cells.entries());
    return { edits, gain: grid.gain(edits) };
  });
  const best = bestOf(moves, ({ gain }) => gain);
  if (best.gain > minGain) grid.paint(best.edits);
};

export const HEAD_TOOLS = { draft, clean, shift, fit };

export type HeadTool = keyof typeof HEAD_TOOLS;

/** A rim belongs on a lens's rows; a cap may also close the lens from the row above or below. */
function removeStrayRims(grid: ScoredGrid, { classes: { lens, rim, caps }, characters }: ToolSetting): void {
  if (!lens.some((character) => grid.legend.has(character))) return;
  const lensRows = new Set(
    grid.cells.flatMap((character, cell) => (lens.includes(character) ? rowOf(grid, cell) : [])),
  );
  const strays = [...grid.cells.keys()].filter((cell) => {
    const row = rowOf(grid, cell);
    const rows = caps.includes(grid.cells[cell]) ? [row - 1, row, row + 1] : [row];
    return rim.includes(grid.cells[cell]) && !rows.some((one) => lensRows.has(one));
  });
  const isFiller = (character: string): boolean =>
    character === BLANK || (characters.includes(character) && ![...rim, ...lens].includes(character));
  grid.paint(new Map(strays.map((cell) => [cell, commonest(neighboursOf(grid, cell).filter(isFiller))])));
}

function rowOf({ width }: ScoredGrid, cell: number): number {
  return Math.floor(cell / width);
}

function lastRowOf({ head }: ScoredGrid): number {
  return GRID_PADDING + head.height + ROWS_UNDER_THE_JAW - 1;
}

function neighboursOf(grid: ScoredGrid, cell: number): string[] {
  return NEIGHBOR_STEPS.map(({ x, y }) => cellAt(grid, (cell % grid.width) + x, rowOf(grid, cell) + y));
}

function commonest(characters: readonly string[]): string {
  const count = (character: string): number => characters.filter((other) => other === character).length;
  return bestOf([BLANK, ...characters], count);
}
