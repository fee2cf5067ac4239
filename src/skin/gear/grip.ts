import type { Point } from "../../pixels/geometry.ts";

/** Where a held thing was drawn, which may be beside a hidden hand, so that what is painted on it can follow. */
export interface Grip {
  /** The anchor of the hand. */
  readonly hand: string;
  /** Pixels of the template's cell: the one in the hand, and one further the way that the thing points. */
  readonly from: Point;
  readonly toward: Point;
  /** Its point, edge or muzzle. A thing that is put away, or is not aimed, has none. */
  readonly tip?: Point;
}

export const NO_GRIPS: readonly Grip[] = [];

/** In pixels, from `from` to `toward`. */
export const GRIP_LENGTH = 8;

const HELD = ":held";

/** What a painting calls the thing in a hand, as if it were a part. */
export function heldBy(hand: string): string {
  return hand + HELD;
}

/** The hand in such a name, or undefined for any other part. */
export function holderOf(part: string): string | undefined {
  return part.endsWith(HELD) ? part.slice(0, -HELD.length) : undefined;
}
