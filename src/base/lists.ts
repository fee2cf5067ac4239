/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  const count = Math.floor(last - first + 1);
  const numbers: number[] = [];
  for (let offset = 0; offset < count; offset++) numbers.push(first + offset);
  return numbers;
}

/** The option that costs least; the earliest, among equals. There must be one. */
export function cheapest<T>(options: readonly T[], costOf: (option: T) => number): T {
  let best = options[0];
  let least: number | undefined;
  for (const option of options) {
    const cost = costOf(option);
    if (least === undefined || cost < least) {
      least = cost;
      best = option;
    }
  }
  return best;
}

/** The option that scores highest; the earliest, among equals. There must be one. */
export function bestOf<T>(options: readonly T[], scoreOf: (option: T) => number): T {
  return cheapest(options, (option) => -scoreOf(option));
}

/** The options from the cheapest to the dearest. Equals keep their order. */
export function cheapestFirst<T>(options: readonly T[], costOf: (option: T) => number): T[] {
  const costed = options.map((option) => ({ option, cost: costOf(option) }));
  return costed.sort((a, b) => a.cost - b.cost).map(({ option }) => option);
}

export function groupBy<T, Key>(values: Iterable<T>, keyOf: (value: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}

/** Each value joins the first group whose first member it is like, or else starts one. */
export function groupAlike<T>(values: Iterable<T>, areAlike: (first: T, value: T) => boolean): T[][] {
  const groups: T[][] = [];
  for (const value of values) {
    const group = groups.find(([first]) => areAlike(first, value));
    if (group) group.push(value);
    else groups.push([value]);
  }
  return groups;
}

/** Where each of some lengths starts when they are laid end to end. */
export function startsOf(lengths: readonly number[]): number[] {
  let next = 0;
  return lengths.map((length) => {
    next += length;
    return next - length;
  });
}

export function mapValues<From, To>(
  table: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value, key)]));
}

export function definedEntries<T>(table: Readonly<Record<string, T | undefined>>): [string, T][] {
  return Object.entries(table).flatMap(([key, value]) => (value === undefined ? [] : [[key, value]]));
}

export function mapEntries<Key, From, To>(
  table: ReadonlyMap<Key, From>,
  change: (value: From, key: Key) => To,
): Map<Key, To> {
  return new Map([...table].map(([key, value]) => [key, change(value, key)]));
}

export function filterEntries<Key, Value>(
  table: ReadonlyMap<Key, Value>,
  keeps: (key: Key, value: Value) => boolean,
): Map<Key, Value> {
  return new Map([...table].filter(([key, value]) => keeps(key, value)));
}

/** For sorting texts in the same order whatever the machine's language. */
export function compareTexts(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** @example firstFew(["a", "b", "c"], 2) // "a, b and 1 more" */
export function firstFew(names: readonly string[], most: number, separator = ", "): string {
  return (
    names.slice(0, most).join(separator) + (names.length > most ? ` and ${names.length - most} more` : "")
  );
}
