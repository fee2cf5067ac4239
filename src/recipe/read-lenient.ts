import type * as z from "zod";
import { definedEntries } from "../base/lists.ts";
import type { Problem } from "../base/problem.ts";
import { checkToml, valueAt } from "../base/schema.ts";
import type { KeyPath, TomlDocument } from "../base/toml.ts";
import { isTable } from "../base/toml.ts";
import type { Located, Table, TableEntry } from "./model.ts";

/**
 * Reads a document whose keys are all optional. Whatever does not fit the schema is reported and left out,
 * so that the rest can still be checked and the user sees every error at once.
 */
export function readLenient<T>(document: TomlDocument, schema: z.ZodType<T>, errors: Problem[]): T {
  const value = structuredClone(document.value);
  for (let isFirstPass = true; ; isFirstPass = false) {
    const result = checkToml({ ...document, value }, schema);
    if ("data" in result) return result.data;
    // Later passes only complain of what the first one removed.
    if (isFirstPass) for (const { problem } of result.faults) errors.push(problem);
    const removed = result.faults.filter(({ path }) => remove(value, path));
    if (removed.length === 0) return {} as T;
  }
}

/** Deletes the innermost table entry on the way to `path`. */
function remove(root: unknown, path: KeyPath): boolean {
  for (let length = path.length; length > 0; length--) {
    const table = valueAt(root, path.slice(0, length - 1));
    const key = path[length - 1];
    if (isTable(table) && key in table) return Reflect.deleteProperty(table, key);
  }
  return false;
}

export function located<T>(
  document: TomlDocument,
  path: KeyPath,
  value: T | undefined,
): Located<T> | undefined {
  return value === undefined ? undefined : { value, place: document.placeOf(path) };
}

export function locatedList<T>(document: TomlDocument, path: KeyPath, values: readonly T[]): Located<T>[] {
  return values.map((value, index) => ({ value, place: document.placeOf([...path, index]) }));
}

/** The table at `path`, laid over `inherited`. */
export function tableOf<T>(
  document: TomlDocument,
  path: KeyPath,
  values: Readonly<Record<string, T | undefined>> = {},
  inherited: Table<T> = new Map(),
): Table<T> {
  const table = new Map<string, TableEntry<T>>(inherited);
  for (const [key, value] of definedEntries(values)) {
    table.set(key, {
      value,
      place: document.placeOf([...path, key]),
      keyPlace: document.placeOfKey([...path, key]),
    });
  }
  return table;
}
