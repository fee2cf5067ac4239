/** Repeats or drops middle entries, which keeps the shape of both ends. */
export function resizeFromMiddle<T>(items: readonly T[], length: number): T[] {
  if (length === items.length) return [...items];
  const middle = Math.floor(items.length / 2);
  const head = Math.min(middle, Math.floor(length / 2));
  const dropped = items.length - length;
  return Array.from({ length }, (_, index) => items[index < head ? index : Math.max(head, index + dropped)]);
}
