import { mean } from "../../base/statistics.ts";

export const MEASURES = ["similarity", "coherence", "review"] as const;

type Measure = (typeof MEASURES)[number];

export type Weights = Readonly<Record<Measure, number>>;

export const EQUAL_WEIGHTS: Weights = { similarity: 1, coherence: 1, review: 1 };

export interface Measures {
  readonly similarity: number;
  readonly coherence: number;
  /** Null until somebody has answered the review questions for these very pixels. */
  readonly review: number | null;
}

/** The weighted mean of the measures that exist. Similarity or coherence must have some weight. */
export function totalOf({ similarity, coherence, review }: Measures, weights: Weights): number {
  const reviewWeight = review === null ? 0 : weights.review;
  const sum = similarity * weights.similarity + coherence * weights.coherence + (review ?? 0) * reviewWeight;
  return sum / (weights.similarity + weights.coherence + reviewWeight);
}

/** The mean of the values that exist, if any does. */
export function meanOfKnown(values: readonly (number | null)[]): number | null {
  const known = values.filter((value) => value !== null);
  return known.length > 0 ? mean(known) : null;
}
