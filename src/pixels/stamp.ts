import { cheapest } from "../base/lists.ts";
import { type Box, boxAround, type Point, type Size, sidesOf } from "./geometry.ts";

/**
 * A small drawing pinned to a box, such as hair to a head. `x` and `y` are its top left corner relative to
 * that box's. Cells are row-major numbers of the caller's choosing; 0 draws nothing.
 */
export interface Stamp extends Box {
  readonly cells: Uint16Array;
}

/** Counted from the stamp's top left. Outside it, nothing is drawn. */
export function cellAt({ width, height, cells }: Stamp, x: number, y: number): number {
  return x >= 0 && y >= 0 && x < width && y < height ? cells[y * width + x] : 0;
}

/** A cell that draws something, placed as its stamp is. */
export interface DrawnCell extends Point {
  readonly cell: number;
}

export function drawnCellsOf({ x, y, width, cells }: Stamp): DrawnCell[] {
  const drawn: DrawnCell[] = [];
  for (let index = 0; index < cells.length; index++)
    if (cells[index] !== 0)
      drawn.push({ x: x + (index % width), y: y + Math.floor(index / width), cell: cells[index] });
  return drawn;
}

/** The smallest stamp that holds some cells, of which there must be one at least. */
export function stampOfCells(drawn: readonly DrawnCell[]): Stamp {
  const box = boxAround(drawn);
  const cells = new Uint16Array(box.width * box.height);
  for (const { x, y, cell } of drawn) cells[(y - box.y) * box.width + x - box.x] = cell;
  return { ...box, cells };
}

/** The stamp mirrored about a box of this width. */
export function mirrorStamp(stamp: Stamp, boxWidth: number): Stamp {
  const mirrored = remap(stamp, stamp, (x, y) => y * stamp.width + stamp.width - 1 - x);
  return { ...mirrored, x: boxWidth - stamp.x - stamp.width, y: stamp.y };
}

/** The stamp turned clockwise along with its box, by quarter turns. `box` is the size before turning. */
export function turnStamp(stamp: Stamp, box: Size, turns: number): Stamp {
  if (turns === 0) return stamp;
  const size = { width: stamp.height, height: stamp.width };
  const turned = remap(stamp, size, (x, y) => (stamp.height - 1 - x) * stamp.width + y);
  const placed = { ...turned, x: box.height - stamp.y - stamp.height, y: stamp.x };
  return turnStamp(placed, { width: box.height, height: box.width }, turns - 1);
}

/**
 * The stamp with each row moved across by up to a pixel. Rows count from the top of its box.
 * @param hasOutline it has one drawn in, which must stay closed where one row slides past the next.
 */
export function shearStamp(stamp: Stamp, shiftOf: (row: number) => number, hasOutline = false): Stamp {
  const width = stamp.width + 2;
  const cells = new Uint16Array(width * stamp.height);
  const startOf = (y: number): number => y * width + 1 + shiftOf(stamp.y + y);
  for (let y = 0; y < stamp.height; y++)
    cells.set(stamp.cells.subarray(y * stamp.width, (y + 1) * stamp.width), startOf(y));
  for (const { x, y, cell } of hasOutline ? enclosedCellsOf({ ...stamp, x: 0, y: 0 }) : []) {
    // A cell that is outline itself needs none.
    for (const dy of [-1, 1].filter((step) => cellAt(stamp, x, y + step) !== cell))
      cells[startOf(y) + dy * width + x] ||= cellAt(stamp, x, y + dy);
  }
  return { ...stamp, x: stamp.x - 1, width, cells };
}

/** Those with a drawn cell on every side. */
function enclosedCellsOf(stamp: Stamp): DrawnCell[] {
  return drawnCellsOf(stamp).filter(({ x, y }) =>
    sidesOf(x - stamp.x, y - stamp.y).every((side) => cellAt(stamp, side.x, side.y) !== 0),
  );
}

/** A stretch of a box, from one line to the line before `end`, and the length that it must take. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
  readonly length: number;
}

/**
 * Fits a stamp to a box of another size by repeating or dropping whole rows and columns, never by blending.
 * What hangs outside the box keeps its size.
 */
export function fitStamp(stamp: Stamp, across: readonly Stretch[], down: readonly Stretch[]): Stamp {
  if ([...across, ...down].every(({ start, end, length }) => length === end - start)) return stamp;
  const { width, height, cells } = stamp;
  const columns = pickLines(stamp.x, width, across, (x) =>
    countWhere(height, (y) => cells[y * width + x] !== cells[y * width + x + 1]),
  );
  const rows = pickLines(stamp.y, height, down, (y) =>
    countWhere(width, (x) => cells[y * width + x] !== cells[(y + 1) * width + x]),
  );
  const size = { width: columns.lines.length, height: rows.lines.length };
  const fitted = remap(stamp, size, (x, y) => rows.lines[y] * width + columns.lines[x]);
  return { ...fitted, x: columns.start, y: rows.start };
}

/** Which of a stamp's lines to use along one axis, and where the first of them now stands. */
function pickLines(
  start: number,
  count: number,
  stretches: readonly Stretch[],
  changeAfter: (line: number) => number,
): { start: number; lines: number[] } {
  const change = (line: number): number => (line < 0 || line >= count - 1 ? 0 : changeAfter(line));
  // A line that equals a neighbour can be repeated or dropped with the least notice.
  const cost = (boxLine: number): number => Math.min(change(boxLine - start - 1), change(boxLine - start));
  const copies = new Map(stretches.flatMap((stretch) => copiesWithin(stretch, cost)));

  const linesBefore = [...copies].filter(([line]) => line < start);
  const moved = linesBefore.reduce((sum, [, amount]) => sum + amount - 1, 0);
  const lines = Array.from({ length: count }, (_, line) =>
    Array<number>(copies.get(start + line) ?? 1).fill(line),
  );
  return { start: start + moved, lines: lines.flat() };
}

/** Spreads the change in length evenly, one line to a bin, and takes each bin's cheapest line. */
function copiesWithin({ start, end, length }: Stretch, cost: (line: number) => number): [number, number][] {
  const size = end - start;
  if (size <= 0) return [];
  const isGrowing = length >= size;
  const usual = isGrowing ? Math.floor(length / size) : 1;
  const odd = Math.abs(length - usual * size);
  const copies = Array.from({ length: size }, (_, line): [number, number] => [start + line, usual]);
  for (let bin = 0; bin < odd; bin++) {
    const lines = copies.slice(Math.round((bin * size) / odd), Math.round(((bin + 1) * size) / odd));
    const middle = (lines[0][0] + lines[lines.length - 1][0]) / 2;
    const price = ([line]: [number, number]): number => cost(line) + Math.abs(line - middle) * 0.5;
    cheapest(lines, price)[1] += isGrowing ? 1 : -1;
  }
  return copies;
}

function remap(stamp: Stamp, { width, height }: Size, sourceOf: (x: number, y: number) => number): Stamp {
  const cells = new Uint16Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cells[y * width + x] = stamp.cells[sourceOf(x, y)];
  }
  return { x: 0, y: 0, width, height, cells };
}

function countWhere(count: number, test: (index: number) => boolean): number {
  let total = 0;
  for (let index = 0; index < count; index++) if (test(index)) total++;
  return total;
}
