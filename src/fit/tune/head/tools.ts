import { cheapest } from "../../../input/lists.ts";
import { BLANK } from "../../../pixels/grid.ts";
import { GRID_PADDING } from "../../../skin/head/grid.ts";
import { squaredDistance } from "../../score/distance.ts";
import type { Easel, Spot } from "./easel.ts";
import { cellAt, gridOf, ROWS_UNDER_THE_JAW } from "./grid-text.ts";
import type { Classes } from "./legend.ts";

interface ToolSetting {
  /** The characters that may be drawn. */
  readonly characters: readonly string[];
  readonly classes: Classes;
  /** What a change must add to the view's total. */
  readonly minGain: number;
}

type Tool = (easel: Easel, setting: ToolSetting) => void;

const AROUND = [-1, 0, 1]
  .flatMap((dy) => [-1, 0, 1].map((dx) => ({ dx, dy })))
  .filter(({ dx, dy }) => dx || dy);
const FIT_SWEEPS = 2;

/** Gives each cell the legend's nearest colour, down to a row under the jaw. It stays blank if that is as near. */
const draft: Tool = (easel, { characters }) => {
  const nearest = (spot: Spot): string => {
    const wanted = easel.mockupAt(spot);
    if (wanted === 0) return BLANK;
    const distance = (character: string): number => {
      const color = easel.colorAt(spot, character);
      return color === 0 ? Number.POSITIVE_INFINITY : squaredDistance(color, wanted);
    };
    return cheapest([BLANK, ...characters], distance);
  };
  const end = (lastRowOf(easel) + 1) * easel.width;
  const spots = [...easel.spots].filter(([cell]) => cell < end);
  easel.paint(new Map(spots.map(([cell, spot]) => [cell, nearest(spot)])));
};

/** Takes rims off the rows that have no lens. Unless the total drops, it despeckles, and keeps the last row to hair. */
const clean: Tool = (easel, setting) => {
  removeStrayRims(easel, setting);
  const { hair, texture, rim, lens } = setting.classes;
  const unlessWorse = (strokes: Map<number, string>): void => {
    if (easel.gain(strokes) >= 0) easel.paint(strokes);
  };
  for (const cell of easel.spots.keys()) {
    // Eyewear is made of single pixels on purpose.
    if ([...rim, ...lens].includes(easel.cells[cell])) continue;
    const around = neighboursOf(easel, cell);
    const replacement = commonest(around.filter((one) => one === BLANK || setting.characters.includes(one)));
    if (!around.includes(easel.cells[cell])) unlessWorse(new Map([[cell, replacement]]));
  }
  const lastRow = [...easel.spots.keys()].filter((cell) => rowOf(easel, cell) === lastRowOf(easel));
  const notHair = lastRow.filter((cell) => ![...hair, ...texture].includes(easel.cells[cell]));
  unlessWorse(new Map(notHair.map((cell) => [cell, BLANK])));
};

/** Tries every character on each cell and pair of cells. A single cell may only join an area beside it. */
const fit: Tool = (easel, { characters, minGain }) => {
  const movesFor = (cells: number[], spot: Spot): { cells: number[]; character: string; gain: number }[] => {
    // Without this, a colour that is nowhere near could be chosen for the edge that it makes.
    const suitable = [BLANK, ...characters].filter((one) => cells.every((cell) => easel.suits(cell, one)));
    const choices = suitable.filter(
      (one) => cells.length > 1 || easel.isBeside(spot, easel.colorAt(spot, one)),
    );
    return easel
      .gainsOf(cells, choices)
      .map((gain, position) => ({ cells, character: choices[position], gain }));
  };
  for (let sweep = 0; sweep < FIT_SWEEPS; sweep++) {
    for (const [cell, spot] of easel.spots) {
      const partners = [cell + easel.width, ...((cell + 1) % easel.width === 0 ? [] : [cell + 1])];
      const pairs = partners.filter((other) => easel.spots.has(other)).map((other) => [cell, other]);
      const [best] = [[cell], ...pairs]
        .flatMap((cells) => movesFor(cells, spot))
        .sort((a, b) => b.gain - a.gain);
      if (best?.gain > minGain) easel.paint(new Map(best.cells.map((one) => [one, best.character])));
    }
  }
};

/** Moves the whole grid by the one pixel that gains most. */
const shift: Tool = (easel, { minGain }) => {
  const moves = AROUND.map(({ dx, dy }) => {
    const strokes = new Map(gridOf(easel, (x, y) => cellAt(easel, x - dx, y - dy)).cells.entries());
    return { strokes, gain: easel.gain(strokes) };
  });
  const [best] = moves.sort((a, b) => b.gain - a.gain);
  if (best.gain > minGain) easel.paint(best.strokes);
};

export const HEAD_TOOLS = { draft, clean, shift, fit };

export type HeadTool = keyof typeof HEAD_TOOLS;

/** A rim belongs on a lens's rows; a cap may also close the lens from the row above or below. */
function removeStrayRims(easel: Easel, { classes: { lens, rim, caps }, characters }: ToolSetting): void {
  if (!lens.some((character) => easel.legend.has(character))) return;
  const lensRows = new Set(
    easel.cells.flatMap((character, cell) => (lens.includes(character) ? rowOf(easel, cell) : [])),
  );
  const strays = [...easel.cells.keys()].filter((cell) => {
    const row = rowOf(easel, cell);
    const rows = caps.includes(easel.cells[cell]) ? [row - 1, row, row + 1] : [row];
    return rim.includes(easel.cells[cell]) && !rows.some((one) => lensRows.has(one));
  });
  const isFiller = (character: string): boolean =>
    character === BLANK || (characters.includes(character) && ![...rim, ...lens].includes(character));
  easel.paint(new Map(strays.map((cell) => [cell, commonest(neighboursOf(easel, cell).filter(isFiller))])));
}

function rowOf({ width }: Easel, cell: number): number {
  return Math.floor(cell / width);
}

function lastRowOf({ head }: Easel): number {
  return GRID_PADDING + head.height + ROWS_UNDER_THE_JAW - 1;
}

function neighboursOf(easel: Easel, cell: number): string[] {
  return AROUND.map(({ dx, dy }) => cellAt(easel, (cell % easel.width) + dx, rowOf(easel, cell) + dy));
}

function commonest(characters: readonly string[]): string {
  const count = (character: string): number => characters.filter((other) => other === character).length;
  return characters.reduce((best, other) => (count(other) > count(best) ? other : best), BLANK);
}
