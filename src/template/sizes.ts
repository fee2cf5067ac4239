/** Gear is used as drawn on a figure whose height is within this ratio of the one that it was drawn for. */
export const NEAR_ENOUGH = 1.35;

export interface SizeRange {
  /** The figure's height, as a share of the one that its plan's gear is drawn for. */
  readonly heights: readonly [from: number, below: number];
  /** In pixels. */
  readonly tallestHead: number;
  /** What gear's own distances from the body are multiplied by. */
  readonly unit: number;
}

/** The sizes that an item may have drawings for besides the usual one, each under the key `NAME_rules`. */
export const FIGURE_SIZES = {
  small: { heights: [0, 1 / NEAR_ENOUGH], tallestHead: 11, unit: 0.5 },
} as const satisfies Record<string, SizeRange>;

export type FigureSize = keyof typeof FIGURE_SIZES;

export const SIZE_NAMES = Object.keys(FIGURE_SIZES) as FigureSize[];

export interface FigureScale {
  /** What the usual drawings are enlarged by: 1 for any figure near the mannequin's height. */
  readonly scale: number;
  /** Absent for a figure that takes the usual drawings. */
  readonly size?: FigureSize;
}
