import { groupBy } from "../../base/lists.ts";
import { collecting, InputError } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import { channelDistance } from "../../pixels/color.ts";
import { createImage, type Image } from "../../pixels/image.ts";
import type { Facing } from "../../template/facing.ts";
import { type CellGrid, cellCount } from "../../template/source-sheet.ts";
import { doubtOfResampling } from "../cutting/resampling.ts";
import { MOST_MISFITS, type Sheet } from "../cutting/sheet.ts";
import { contradictionsOf, doubtsOfGuess } from "../facings/doubts.ts";
import { type Block, findStrips } from "../facings/find-strips.ts";
import { FacingJudge } from "../facings/judge.ts";
import { UNKNOWN_ACTION } from "../source/animation-kinds.ts";
import { checkFrameLimits, isDrawn } from "../source/source.ts";
import { captionsAmong } from "./captions.ts";
import { type Findings, type LayoutStrip, numberOf, placeOf, type SheetLayout } from "./layout.ts";
import { hasLpcShape, layoutOfLpc } from "./lpc.ts";
import { type NamedStrip, nameStrips } from "./name-strips.ts";
import { holdsEight, layoutOfRpgMaker } from "./rpgmaker.ts";

export interface GuessHints {
  /** The animation that the file's name speaks of. */
  readonly name?: string;
  /** Which of an RPG Maker sheet's eight, from 1. */
  readonly character?: number;
}

/** A GIF's frames may each have a palette, in which one colour comes out this much apart. */
const PALETTE_DRIFT = 6;
const MS = { idle: 250, shortWalk: 150, other: 100 } as const;

/** Works out a sheet's layout from its pictures. */
export function guessLayout(sheet: Sheet, { name, character }: GuessHints, findings: Findings): SheetLayout {
  if (character !== undefined) return layoutOfRpgMaker(sheet, findings, character);
  const lpc = hasLpcShape(sheet)
    ? tried(sheet, findings, layoutOfLpc, "it is a Liberated Pixel Cup sheet")
    : undefined;
  if (lpc) return lpc;
  const grid = gridOf(sheet);
  const rpgMaker = holdsEight(sheet, grid) ? tried(sheet, findings, layoutOfRpgMaker) : undefined;
  if (rpgMaker) return rpgMaker;

  const { columns, rows } = cellCount(sheet.picture, grid);
  const framing = [
    ...(grid.offset.some(Boolean) ? [`margins of ${grid.offset.join(" and ")}`] : []),
    ...(grid.spacing.some(Boolean) ? [`gaps of ${grid.spacing.join(" and ")}`] : []),
  ];
  findings.decisions.push(
    `the sheet is ${columns}×${rows} cells of ${grid.cell.join("×")} pixels${framing.length > 0 ? `, with ${framing.join(", and ")}` : ""}`,
  );
  const places = sheet.placesIn(grid);
  const cells = new Map(
    places
      .flat()
      .flatMap((place) =>
        sheet.isDrawnAt(grid, place) ? [[numberOf(place, columns), sheet.cellAt(grid, place)] as const] : [],
      ),
  );
  const block = places.map((row) => row.map((place) => numberOf(place, columns)));
  const captions = captionsAmong(block.map((row) => row.map((number) => cells.get(number))));
  if (captions.size > 0)
    findings.decisions.push(`writing or swatches fill ${captions.size} of the cells, which are left out`);
  const cellOf = (number: number): Image => {
    const cell = cells.get(number) ?? sheet.cellAt(grid, placeOf(number, columns));
    return captions.has(cell) ? createImage(cell.width, cell.height) : cell;
  };
  const strips = guessStrips([block], cellOf, [name], findings);
  return {
    grid,
    strips: strips.map((strip) => ({
      ...strip,
      cells: strip.cells.map((number) => placeOf(number, columns)),
      ms: usualMs(strip),
    })),
  };
}

/** The grid that a sheet's figures stand in. */
export function gridOf(sheet: Sheet): CellGrid {
  const { file, scale } = sheet;
  const grid = sheet.findGrid();
  if (!grid || sheet.misfitOf(grid) > MOST_MISFITS) {
    const message =
      (scale === 1 && doubtOfResampling(sheet.picture)) ||
      "its figures do not stand in a regular grid, so the frames cannot be told apart; give the JSON file that was " +
        "exported with it, export it as a grid or as separate frames, or write a layout file";
    throw new InputError({ file, message });
  }
  const { columns, rows } = cellCount(sheet.picture, grid);
  checkFrameLimits(file, [grid.cell[0] / scale, grid.cell[1] / scale], columns * rows);
  return grid;
}

/**
 * Sorts blocks of cells into named strips, and says what was decided.
 * @param isSequence whether a block came as frames that play one after another, and not as a sheet.
 */
export function guessStrips(
  blocks: readonly Block[],
  cellOf: (number: number) => Image,
  names: readonly (string | undefined)[],
  { decisions, doubts }: Findings,
  isSequence: (block: number) => boolean = () => false,
): NamedStrip[] {
  const cells = new Map(
    blocks
      .flat(2)
      .map((number) => [number, cellOf(number)] as const)
      .filter(([, cell]) => isDrawn(cell)),
  );
  const judge = new FacingJudge(cells);
  const seen = nameStrips(
    findStrips(blocks, (number) => cells.has(number), judge),
    cellOf,
    names,
    isSequence,
  );
  doubts.push(...doubtsOfGuess(seen, judge), ...doubtsOfCast([...cells.values()]));
  // A figure for a side view often shows both eyes.
  const isSideView = seen.every(({ direction }) => direction.startsWith("down_side"));
  const strips = isSideView
    ? seen.map((strip) => ({ ...strip, direction: strip.direction.slice("down_".length) as Facing }))
    : seen;
  const animations = [...groupBy(strips, ({ name }) => name)];
  decisions.push(
    `by their pictures, the strips face ${[...new Set(strips.map(({ direction }) => direction))].join(", ")}`,
  );
  const quoted = (list: readonly string[]): string => list.map((name) => `\`${name}\``).join(", ");
  const guessed = animations.filter(([, [{ block }]]) => names[block] === undefined).map(([name]) => name);
  const unknown = guessed.filter((name) => name.startsWith(UNKNOWN_ACTION));
  const known = guessed.filter((name) => !unknown.includes(name));
  if (known.length > 0) decisions.push(`judging by how the figure moves, the sheet has ${quoted(known)}`);
  if (unknown.length > 0)
    decisions.push(
      `frames that could not be named are called ${quoted(unknown)}, and may be several animations; name them in the layout`,
    );
  return strips;
}

export function usualMs({ name, cells }: Pick<NamedStrip, "name" | "cells">): number {
  return name === "idle" ? MS.idle : name === "walk" && cells.length <= 4 ? MS.shortWalk : MS.other;
}

/** A judge of the frames that a layout uses, and its strips by the numbers that the judge knows. */
export function judgeOf(
  sheet: Sheet,
  { grid, strips }: SheetLayout,
): [(Omit<LayoutStrip, "cells"> & { cells: number[] })[], FacingJudge] {
  const { columns } = cellCount(sheet.picture, grid);
  const numbered = strips.map((strip) => ({
    ...strip,
    cells: strip.cells.map((place) => numberOf(place, columns)),
  }));
  const numbers = new Set(numbered.flatMap(({ cells }) => cells));
  return [
    numbered,
    new FacingJudge(
      new Map([...numbers].map((number) => [number, sheet.cellAt(grid, placeOf(number, columns))])),
    ),
  ];
}

/** A preset, unless the sheet's pictures contradict it. */
function tried(
  sheet: Sheet,
  findings: Findings,
  preset: (sheet: Sheet, findings: Findings) => SheetLayout,
  ...said: string[]
): SheetLayout | undefined {
  const own: Findings = { decisions: said, doubts: [] };
  const layout = collecting([], () => preset(sheet, own));
  if (!layout || layout.strips.length === 0) return undefined;
  if (contradictionsOf(...judgeOf(sheet, layout)).length > 1) return undefined;
  findings.decisions.push(...own.decisions);
  return layout;
}

/** A template is one figure, and so one set of colours. */
function doubtsOfCast(cells: readonly Image[]): string[] {
  const usual = [...new Set(cells[0].pixels)].filter(Boolean);
  const known = new Map<number, boolean>();
  const isUsual = (color: number): boolean =>
    remembered(known, color, () => usual.some((own) => channelDistance(own, color) <= PALETTE_DRIFT));
  const isStranger = ({ pixels }: Image): boolean => {
    const drawn = pixels.filter(Boolean);
    return drawn.filter((color) => !isUsual(color)).length > drawn.length * 0.4;
  };
  return cells.filter(isStranger).length >= cells.length * 0.4
    ? [
        "the frames differ so much in colour that they may be several characters; keep one of them in the layout",
      ]
    : [];
}
