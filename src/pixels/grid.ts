import { LIMITS } from "../base/limits.ts";
import { range } from "../base/lists.ts";
import { InputError, type Place } from "../base/problem.ts";
import { remembered } from "../base/remembered.ts";
import { type Box, indexIn, type Point, type Size } from "./geometry.ts";

/** The grid character that draws nothing. */
export const BLANK = ".";

export const LEGEND_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
/** Once those run out: accented Latin letters, which are as wide. */
const FIRST_SPARE_CHARACTER = 0x100;

/** Short rows are padded, so without a bound a few characters could take megabytes. */
const MOST_PADDING = 8;
const SMALL_AREA = 64 * 64;

/** Pixels written as text, a character each. */
export interface Grid extends Size {
  /** Row-major characters, with short rows padded by `BLANK`. */
  readonly cells: readonly string[];
  /** Where the first cell stands in its file. */
  readonly place: Place;
}

/** Reads a multi-line string whose first character is at `start`. Outer empty lines and trailing spaces go. */
export function parseGrid(text: string, start: Place): Grid {
  const lines = text.split("\n").map((line) => [...line.trimEnd()]);
  const first = lines.findIndex((line) => line.length > 0);
  const rows = lines.slice(Math.max(0, first), lines.findLastIndex((line) => line.length > 0) + 1);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const place = first > 0 ? { file: start.file, line: (start.line ?? 1) + first, column: 1 } : start;
  if (width > LIMITS.cellSide || rows.length > LIMITS.cellSide) {
    const message = `a grid of ${width}×${rows.length} is past the limit of ${LIMITS.cellSide} a side`;
    throw new InputError({ ...place, message });
  }
  if (width * rows.length > Math.max(SMALL_AREA, MOST_PADDING * text.length)) {
    const message = `most of this ${width}×${rows.length} grid is left unwritten; fill its short rows with \`${BLANK}\``;
    throw new InputError({ ...place, message });
  }
  const cells: string[] = [];
  for (const row of rows) for (let x = 0; x < width; x++) cells.push(x < row.length ? row[x] : BLANK);
  return { width, height: rows.length, cells, place };
}

export function placeOfCell({ width, place }: Grid, index: number): Place {
  const row = Math.floor(index / width);
  const firstColumn = row === 0 ? (place.column ?? 1) : 1;
  return { file: place.file, line: (place.line ?? 1) + row, column: firstColumn + (index % width) };
}

export function rowsOf({ width, height, cells }: Omit<Grid, "place">): string[] {
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(""));
}

/** The rows of a box, from a character for each place in it. */
export function spelledRows(box: Box, characterAt: (x: number, y: number) => string): string[] {
  const columns = range(box.x, box.x + box.width - 1);
  return range(box.y, box.y + box.height - 1).map((y) => columns.map((x) => characterAt(x, y)).join(""));
}

/** The rows of a box that is blank but for some pixels, which must lie inside it. */
export function plottedRows<Pixel extends Point>(
  box: Box,
  pixels: readonly Pixel[],
  characterOf: (pixel: Pixel) => string,
): string[] {
  const cells = Array<string>(box.width * box.height).fill(BLANK);
  for (const pixel of pixels) cells[indexIn(box, pixel.x, pixel.y)] = characterOf(pixel);
  return rowsOf({ ...box, cells });
}

/** The character for a meaning in a legend that is being written. A new meaning is given the next, the plainest first. */
export function characterIn(legend: Map<string, string>, meaning: string): string {
  return remembered(
    legend,
    meaning,
    () => LEGEND_CHARACTERS[legend.size] ?? String.fromCodePoint(FIRST_SPARE_CHARACTER + legend.size),
  );
}
