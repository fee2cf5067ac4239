import { boxOf, type Point, pointIn } from "../../../pixels/geometry.ts";
import type { Direction } from "../../../template/facing.ts";

/** Cells a side. */
export const COMPASS = 3;

/** In reading order. Each facing stands where it looks, and a turn-around in the middle. */
export const COMPASS_PLACES: readonly Direction[] = [
  ...(["up_side_l", "up", "up_side"] as const),
  ...(["side_l", "all", "side"] as const),
  ...(["down_side_l", "down", "down_side"] as const),
];

/** Its column and row. */
export function compassCellOf(direction: Direction): Point {
  return pointIn(boxOf({ width: COMPASS, height: COMPASS }), COMPASS_PLACES.indexOf(direction));
}
