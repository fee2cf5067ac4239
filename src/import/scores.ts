/** The first of the items that score highest. There must be at least one. */
export function bestOf<T>(items: readonly T[], scoreOf: (item: T) => number): T {
  const scores = items.map(scoreOf);
  return items[scores.reduce((best, score, index) => (score > scores[best] ? index : best), 0)];
}

/** 0 for no values. */
export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}
