/** Eight hex digits that change with any of some 32-bit values, or with their order. */
export function checksumOf(values: Iterable<number>, seed = 0): string {
  let hash = Math.imul(seed, 0x9e3779b1);
  for (const value of values) {
    hash = Math.imul(hash ^ value, 0x85ebca6b) + 1;
    hash ^= hash >>> 15;
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}

export function textChecksum(text: string): string {
  return checksumOf(new TextEncoder().encode(text));
}
