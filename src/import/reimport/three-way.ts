import { isTable } from "../../base/toml.ts";
import { tomlValue } from "../../base/toml-text.ts";

/** One thing as the last import generated it, as a person has it, and as this import generates it. */
export interface Versions<T> {
  readonly base: T | undefined;
  readonly own: T;
  readonly fresh: T | undefined;
}

/** Is told each conflict, as a sentence for the user. */
export type OnConflict = (message: string) => void;

/** The side that changed a value wins. If both did, the person's stays, and that is a conflict. */
export function mergeValue<T>(name: string, { base, own, fresh }: Versions<T>, conflict: OnConflict): T {
  if (areSame(own, base)) return fresh as T;
  if (!areSame(fresh, base) && !areSame(fresh, own))
    conflict(`${name} stays as you have it, ${shown(own)}, though the source now gives ${shown(fresh)}`);
  return own;
}

/** Whether two TOML values are equal, whatever the order of their keys. */
export function areSame(first: unknown, second: unknown): boolean {
  if (Array.isArray(first) && Array.isArray(second))
    return first.length === second.length && first.every((value, index) => areSame(value, second[index]));
  if (isTable(first) && isTable(second))
    return keysOf(first, second).every((key) => areSame(first[key], second[key]));
  return first === second;
}

export function keysOf<Key extends string>(...tables: (Partial<Record<Key, unknown>> | undefined)[]): Key[] {
  return [...new Set(tables.flatMap((table) => Object.keys(table ?? {}) as Key[]))];
}

export function shown(value: unknown): string {
  return value === undefined ? "nothing" : tomlValue(value);
}
