import type { Point } from "./geometry.ts";

/** Tells apart the regions of a grid. It must answer for cells outside the grid too. */
export type RegionAt = (x: number, y: number) => number;

/** In cells: how far an edge is followed each way. */
const LONGEST_STEP = 16;

/**
 * The cell whose region holds a point, once each staircase between regions is read as the slope that it stands for.
 * True corners stay sharp. Cell 0, 0 runs from 0 to 1 both ways.
 */
export function cellOnSlopes(regionAt: RegionAt, { x, y }: Point): Point {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const down = crossing(regionAt, x, y);
  if (down !== 0) return { x: column, y: row + down };
  return { x: column + crossing((along, across) => regionAt(across, along), y, x), y: row };
}

/** −1 or 1 if a slope gives the point to the line of cells before or after its own, and otherwise 0. */
function crossing(regionAt: RegionAt, along: number, across: number): number {
  const [cell, line] = [Math.floor(along), Math.floor(across)];
  const side = across - line < 0.5 ? -1 : 1;
  const own = regionAt(cell, line);
  const isEdge = (at: number): boolean => regionAt(at, line) === own && regionAt(at, line + side) !== own;
  if (!isEdge(cell)) return 0;

  let [first, last] = [cell, cell];
  while (first > cell - LONGEST_STEP && isEdge(first - 1)) first--;
  while (last < cell + LONGEST_STEP && isEdge(last + 1)) last++;
  const half = (last + 1 - first) / 2;
  const way = along < first + half ? -1 : 1;
  const past = way < 0 ? first - 1 : last + 1;
  if (regionAt(past, line) === own || regionAt(past, line - side) !== own) return 0;

  // A slope runs from the middle of this step to the middle of the riser at its end. Beside a much shorter step
  // it starts later, so that a straight blade does not swell toward its point.
  const isNextEdge = (at: number): boolean => regionAt(at, line - side) === own && regionAt(at, line) !== own;
  let next = 1;
  while (next < half && isNextEdge(past + way * next)) next++;
  const fromRiser = way < 0 ? along - first : last + 1 - along;
  const fromEdge = side < 0 ? across - line : line + 1 - across;
  return fromEdge < (1 - fromRiser / Math.min(half, next + 0.5)) / 2 ? side : 0;
}
