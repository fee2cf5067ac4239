/** Values that are costly to make. Past a total size, those that have gone longest unused are forgotten. */
export class RecentlyUsed<Value> {
  limit: number;
  /** A map keeps its keys in the order that they were set, so the first is the one longest unused. */
  private readonly values = new Map<string, Value>();
  private readonly sizeOf: (value: Value) => number;

  /** @param sizeOf is asked each time, since a value may grow. */
  constructor(limit: number, sizeOf: (value: Value) => number) {
    this.limit = limit;
    this.sizeOf = sizeOf;
  }

  /** The value that is asked for always stays, whatever its size. */
  get(key: string, make: () => Value): Value {
    const { values, sizeOf } = this;
    const value = values.get(key) ?? make();
    values.delete(key);
    let size = sizeOf(value);
    for (const other of values.values()) size += sizeOf(other);
    for (const [oldKey, old] of values) {
      if (size <= this.limit) break;
      size -= sizeOf(old);
      values.delete(oldKey);
    }
    values.set(key, value);
    return value;
  }

  clear(): void {
    this.values.clear();
  }
}
