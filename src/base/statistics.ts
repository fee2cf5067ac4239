export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** 0 if there are no values. */
export function mean(values: readonly number[]): number {
  return sum(values) / Math.max(1, values.length);
}

/** The value that this share of the values is no greater than; 0 if there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? 0;
}

export function median(values: ArrayLike<number>): number {
  return quantile(values, 0.5);
}

/** How often each value occurs, the commonest first. Ties keep the order of first appearance. */
export function tally<T>(values: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return new Map([...counts].sort(([, first], [, second]) => second - first));
}

/** The value that occurs most often; the earliest, among equals. */
export function commonest<T>(values: Iterable<T>): T | undefined {
  return tally(values).keys().next().value;
}

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}
