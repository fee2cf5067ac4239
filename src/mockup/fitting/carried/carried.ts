import type { Point } from "../../../pixels/geometry.ts";
import type { SegmentedView } from "../analysis/segment.ts";
import { type Spread, spreadOf } from "../analysis/spread.ts";
import type { Substance } from "../analysis/substances.ts";

/** A pixel of a long thing that has been stood up along the y axis. */
export interface Speck extends Point {
  readonly substance?: Substance;
  /** It is a line, and so might be an edge of any substance. */
  readonly isLine?: boolean;
}

type CarriedShape =
  /** A blade, or a shaft with whatever is on it. */
  | { readonly kind: "long"; readonly specks: readonly Speck[] }
  /** Such as a shield or a book. Its roundness is from 0, for square corners, to 1. */
  | { readonly kind: "broad"; readonly roundness: number }
  /** Such as a flame: known only by colours that nothing else has. Measured from where the hand touches it. */
  | { readonly kind: "odd"; readonly pixels: readonly (Point & { readonly cluster: number })[] };

/** Something in a hand. It is seldom held where the body's pose has it, so it is found by its shape. */
export interface Carried extends Spread {
  /** −1 on the picture's left, 1 on its right. */
  readonly side: number;
  readonly pixels: readonly number[];
  /** The position of its commonest cluster. */
  readonly cluster: number;
  readonly shape: CarriedShape;
}

/** The positions of the clusters that are known to be the figure's own. */
export interface OwnClusters {
  readonly skin?: number;
  readonly hair?: number;
  readonly clothing?: number;
  readonly cape?: number;
}

export function pointOf({ width }: SegmentedView, index: number): Point {
  return { x: index % width, y: Math.floor(index / width) };
}

export function spreadIn(figure: SegmentedView, pixels: readonly number[]): Spread {
  return spreadOf(pixels.map((index) => pointOf(figure, index)));
}

/** The column that is as far from the middle on the other side. */
export function oppositeColumn(centre: number, x: number): number {
  return Math.round(2 * centre - 1 - x);
}
