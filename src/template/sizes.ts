/** Gear is used as drawn on a figure whose height is within this ratio of the one that it was drawn for. */
export const NEAR_ENOUGH = 1.35;

export interface SizeRange {
  /** The figure's height, as a share of the one that its plan's gear is drawn for. */
  readonly heights: readonly [from: number, below: number];
  /** In the same measure: the figure that an item's rules for this size are drawn on. */
  readonly drawnFor: number;
  /** In pixels. */
  readonly tallestHead: number;
  /** What gear's own distances from the body are multiplied by. */
  readonly unit: number;
}

const ANY = Number.POSITIVE_INFINITY;

/**
 * The sizes that an item may have drawings for besides the usual one, each under the key `NAME_rules`.
 * They run from the smallest up.
 */
export const FIGURE_SIZES = {
  small: { heights: [0, 1 / NEAR_ENOUGH], drawnFor: 18 / 32, tallestHead: 11, unit: 0.5 },
  tall: { heights: [NEAR_ENOUGH, 1.75], drawnFor: 46 / 32, tallestHead: ANY, unit: 1 },
  giant: { heights: [1.75, ANY], drawnFor: 2, tallestHead: ANY, unit: 1.5 },
  // No figure is of this size by its height: it is the bust that a portrait is dressed on.
  portrait: { heights: [ANY, ANY], drawnFor: 2.75, tallestHead: ANY, unit: 2 },
} as const satisfies Record<string, SizeRange>;

export type FigureSize = keyof typeof FIGURE_SIZES;

export const SIZE_NAMES = Object.keys(FIGURE_SIZES) as FigureSize[];

/** What a rule's `sizes` may name, from the smallest up. */
export const RULE_SIZES = ["small", "usual", "tall", "giant"] as const satisfies (FigureSize | "usual")[];

export type RuleSize = (typeof RULE_SIZES)[number];

export interface FigureScale {
  /** What the usual drawings are enlarged by: 1 for any figure near the mannequin's height. */
  readonly scale: number;
  /** Absent for a figure that takes the usual drawings. */
  readonly size?: FigureSize;
}

/** A ratio of two sizes, or 1 if a drawing for one serves the other as it is. */
export function unlessNear(ratio: number): number {
  return ratio > NEAR_ENOUGH || ratio < 1 / NEAR_ENOUGH ? ratio : 1;
}

/** How many pixels wide a line of one becomes. It stays fine until it can be doubled, since half pixels make lumps. */
export function lineWeightAt(scale: number): number {
  return Math.max(1, Math.floor(scale + 0.25));
}
