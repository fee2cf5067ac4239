/** How often each value occurs, the commonest first. Ties keep the order of first appearance. */
export function tally<T>(values: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return new Map([...counts].sort(([, first], [, second]) => second - first));
}

export function commonest<T>(values: Iterable<T>): T | undefined {
  return tally(values).keys().next().value;
}

/** The first of the items that score highest. There must be at least one. */
export function bestOf<T>(items: readonly T[], scoreOf: (item: T) => number): T {
  const scores = items.map(scoreOf);
  return items[scores.reduce((best, score, index) => (score > scores[best] ? index : best), 0)];
}

/** 0 for no values. */
export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}
