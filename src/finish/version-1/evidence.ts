import { distance, movedBy, ORIGIN, type Point, pointsAround } from "../../pixels/geometry.ts";
import type { Cell } from "../../recipe/painting-model.ts";
import { rampOfRole } from "../../skin/painting/roles.ts";

/** What lies at a place in the present frame, in the terms of a painting's `[beneath]`. */
export type Ground = (at: Point) => string;

/** A body of another shape is shaded otherwise, so another slot of the same ramp is only so much of a mismatch. */
const OTHER_SLOT = 0.3;

/** From 0 to 1: how much of what was recorded is not there. */
export function mismatchOf(beneath: readonly Cell[], ground: Ground, step = ORIGIN): number {
  const sum = beneath.reduce((total, cell) => {
    const role = ground(movedBy(cell, step));
    return total + (role === cell.role ? 0 : rampOfRole(role) === rampOfRole(cell.role) ? OTHER_SLOT : 1);
  }, 0);
  return sum / Math.max(1, beneath.length);
}

/** The shortest step that takes a record to a place where all of it is found. */
export function stepToMatch(beneath: readonly Cell[], ground: Ground, within: number): Point | undefined {
  return pointsAround([ORIGIN], within)
    .sort((a, b) => distance(a, ORIGIN) - distance(b, ORIGIN))
    .find((step) => beneath.every((cell) => ground(movedBy(cell, step)) === cell.role));
}

/** How many ramps a record has. One of plain cloth would match almost anywhere. */
export function varietyOf(beneath: readonly Cell[]): number {
  return new Set(beneath.map(({ role }) => rampOfRole(role))).size;
}
