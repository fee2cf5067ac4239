import { isSame, isTable, type KeyPath } from "../../base/toml.ts";
import { dottedKey, type TomlTable, type TomlValue, tableText, tomlValue } from "../../base/toml-text.ts";
import { withBlockAtEnd, withElement, withKey } from "./add.ts";
import { commentsIn, spliced, withCommentsAbove } from "./lines.ts";
import { removed } from "./remove.ts";
import { TomlSource } from "./source.ts";

/** In these tables later lines win, so a new value's order counts. Any other keeps the order that it has. */
const ORDERED_TABLES: readonly PropertyKey[] = ["parts", "emissive_parts"];

/** The text with a value at a path. Only what differs is written, so the rest keeps its spelling and its comments. */
export function withValue(text: string, path: KeyPath, value: TomlValue): string {
  const source = new TomlSource(text);
  const old = source.valueAt(path);
  if (old === undefined) return added(source, path, value);
  if (isSame(old, value)) return text;

  const written = source.at(path);
  // Nothing is left of dotted keys or `[[tables]]` that have all gone, so an empty value is written anew.
  const canMerge = written !== undefined || Object.values(value).some((entry) => entry !== undefined);
  if (canMerge && isTable(old) && isTable(value)) return withKeys(text, path, old, value as TomlTable);
  if (canMerge && Array.isArray(old) && Array.isArray(value) && (written || value.every(isTable)))
    return withElements(text, path, old, value);
  if (written?.value) {
    const { range } = written.value;
    return withCommentsAbove(
      source,
      written,
      commentsIn(source, range),
      spliced(text, range, tomlValue(value)),
    );
  }
  if (Array.isArray(source.valueAt(path.slice(0, -1))))
    throw source.fault(`\`${path.slice(0, -1).join(".")}\` holds only tables`);
  return withValue(removed(source, path), path, value);
}

function added(source: TomlSource, path: KeyPath, value: TomlValue): string {
  const depth = path.findIndex((_, at) => source.valueAt(path.slice(0, at + 1)) === undefined);
  const way = path.slice(0, depth);
  const found = source.valueAt(way);
  const missing = path.slice(depth + 1);
  const nested = missing.reduceRight<TomlValue>(
    (inner, key) => (key === 0 ? [inner] : { [key]: inner }),
    value,
  );
  if (Array.isArray(found) && Number(path[depth]) === found.length)
    return withElement(source, way, found.length, nested);
  if (!isTable(found)) throw source.fault(`\`${way.join(".")}\` has no place for \`${String(path[depth])}\``);

  const isInline = way.some((_, at) => source.at(way.slice(0, at + 1))?.value);
  if (
    isInline ||
    missing.length === 0 ||
    path.some((key) => typeof key !== "string") ||
    isInList(source, way)
  )
    return withKey(source, way, String(path[depth]), nested);
  const section = tableText(`[${dottedKey(path.slice(0, -1))}]`, { [String(path.at(-1))]: value });
  return withBlockAtEnd(source.text, section);
}

function isInList(source: TomlSource, path: KeyPath): boolean {
  return path.some((_, at) => Array.isArray(source.valueAt(path.slice(0, at))));
}

function withKeys(text: string, path: KeyPath, old: Record<string, unknown>, table: TomlTable): string {
  const wanted = Object.keys(table).filter((key) => table[key] !== undefined);
  const oldKeys = Object.keys(old);
  const isOrdered = ORDERED_TABLES.includes(path[path.length - 1]);
  const staying: string[] = [];
  for (const key of wanted.filter((other) => oldKeys.includes(other))) {
    if (!isOrdered || oldKeys.indexOf(key) > oldKeys.indexOf(staying.at(-1) ?? "")) staying.push(key);
  }
  const without = (edited: string, key: string): string => removed(new TomlSource(edited), [...path, key]);
  const put = (edited: string, key: string, index: number): string => {
    const value = table[key] as TomlValue;
    if (staying.includes(key)) return withValue(edited, [...path, key], value);
    const before = isOrdered ? wanted.slice(index).find((other) => staying.includes(other)) : undefined;
    const source = new TomlSource(without(edited, key));
    return withKey(source, source.under(path)[0].path.slice(0, path.length), key, value, before);
  };
  // The new keys come first, so that a table of dotted keys is never empty meanwhile.
  return oldKeys.filter((key) => !wanted.includes(key)).reduce(without, wanted.reduce(put, text));
}

/** The elements that both lists start and end with are left alone, and so stay beside their comments. */
function withElements(
  text: string,
  path: KeyPath,
  old: readonly unknown[],
  list: readonly TomlValue[],
): string {
  const shorter = Math.min(old.length, list.length);
  let start = 0;
  while (start < shorter && isSame(old[start], list[start])) start++;
  let end = shorter;
  while (end > start && isSame(old.at(end - shorter - 1), list.at(end - shorter - 1))) end--;

  let edited = text;
  for (let index = start; index < end; index++) edited = withValue(edited, [...path, index], list[index]);
  for (let count = old.length; count > list.length; count--)
    edited = removed(new TomlSource(edited), [...path, end]);
  for (let index = end; index < end + list.length - old.length; index++)
    edited = withElement(new TomlSource(edited), path, index, list[index]);
  return edited;
}
