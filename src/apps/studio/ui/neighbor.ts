/** The item `step` places from `present`, going round. */
export function neighborOf<T>(items: readonly T[], present: T, step: number): T {
  return items[(items.indexOf(present) + step + items.length) % items.length];
}
