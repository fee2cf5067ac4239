const latest = new Map<string, unknown>();

/**
 * Keeps the latest object of some kind alive. An engine that collects the last object of a shape also throws away all
 * of the optimized code that has met one, and the next job then takes up to four times as long.
 */
export function holdLatest<T>(kind: string, value: T): T {
  latest.set(kind, value);
  return value;
}
