import { groupBy } from "../base/lists.ts";
import { clamp, type Point } from "./geometry.ts";
import { type DrawnCell, drawnCellsOf, type Stamp, stampOfCells } from "./stamp.ts";

/** A run of slices across a long thing, from its butt toward its tip. */
export interface Shaft {
  readonly first: number;
  readonly length: number;
  /** The cells in each slice. */
  readonly width: number;
}

/** Whether a thing that points up is largely a blade, a haft or a pole. */
export function hasShaft(stamp: Stamp): boolean {
  const { length, width } = shaftOf(drawnCellsOf(stamp).map((cell) => sliceOf(cell, false)));
  return length >= width * 2 && length >= stamp.height / 3;
}

/**
 * A thing that points up, or up and to the right, made longer or shorter. Slices of its shaft are repeated or dropped,
 * evenly so that a lean keeps its slope, and a guard or a head keeps its pixels. 0, 0 stays where it is.
 */
export function lengthened(stamp: Stamp, scale: number, isDiagonal: boolean): Stamp {
  const drawn = drawnCellsOf(stamp);
  if (drawn.length === 0) return stamp;
  const slices = drawn.map((cell) => sliceOf(cell, isDiagonal));
  const { first, length } = shaftOf(slices);
  const added = Math.max(-Math.floor(length * 0.8), Math.round(new Set(slices).size * (scale - 1)));
  const addedBefore = (slice: number): number =>
    Math.round((added * clamp(slice - first, 0, length)) / length);
  return withSlicesAdded(drawn, isDiagonal, (slice) => addedBefore(slice) - addedBefore(0));
}

/** The same with a longer grip: the slice through 0, 0 is repeated `added` times each way. */
export function withLongerGrip(stamp: Stamp, added: number, isDiagonal: boolean): Stamp {
  const drawn = drawnCellsOf(stamp);
  if (drawn.length === 0) return stamp;
  return withSlicesAdded(drawn, isDiagonal, (slice) => (slice > 0 ? added : -added));
}

/** @param shiftOf how far a slice moves toward the tip. It is repeated to fill the gap up to the next. */
function withSlicesAdded(
  drawn: readonly DrawnCell[],
  isDiagonal: boolean,
  shiftOf: (slice: number) => number,
): Stamp {
  return stampOfCells(
    drawn.flatMap(({ x, y, cell }) => {
      const [from, to] = [0, 1].map((next) => shiftOf(sliceOf({ x, y }, isDiagonal) + next));
      return Array.from({ length: to - from + 1 }, (_, copy) => ({
        x: isDiagonal ? x + from + copy : x,
        y: y - from - copy,
        cell,
      }));
    }),
  );
}

/** On a diagonal, a slice is a staircase. */
function sliceOf({ x, y }: Point, isDiagonal: boolean): number {
  return isDiagonal ? (x - y) >> 1 : -y;
}

/** The longest run of slices of one width. @param slices the slice of each drawn cell. */
export function shaftOf(slices: readonly number[]): Shaft {
  const widths = groupBy(slices, (slice) => slice);
  let best: Shaft = { first: 0, length: 0, width: 1 };
  for (const [first, { length: width }] of widths) {
    let length = 1;
    while (widths.get(first + length)?.length === width) length++;
    if (length > best.length) best = { first, length, width };
  }
  return best;
}
