import { isTable, type KeyPath } from "./toml.ts";

export type TomlValue = string | number | boolean | readonly TomlValue[] | TomlTable;

export interface TomlTable {
  readonly [key: string]: TomlValue | undefined;
}

/** Writes a text as a string of TOML. */
type Quote = (text: string) => string;

/** A TOML string literal for any text. */
export function tomlString(text: string): string {
  return JSON.stringify(text.toWellFormed()).replaceAll("\u007f", "\\u007f");
}

export function tomlKey(name: string): string {
  return /^[\w-]+$/.test(name) ? name : tomlString(name);
}

/** A value as it stands after `=`. Text with line breaks is a block, unless `quote` writes it another way. */
export function tomlValue(value: unknown, quote: Quote = stringOrBlock): string {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return `[${value.map((entry) => tomlValue(entry, quote)).join(", ")}]`;
  if (!isTable(value)) return String(value);
  const pairs = tomlLines(value, quote);
  return pairs.length > 0 ? `{ ${pairs.join(", ")} }` : "{}";
}

/** A `key = value` for each entry that is defined. Only a Map keeps keys such as "1" in their order. */
export function tomlLines(table: object, quote?: Quote): string[] {
  const entries = table instanceof Map ? [...table] : Object.entries(table);
  return entries.flatMap(([key, value]) =>
    value === undefined ? [] : `${tomlKey(key)} = ${tomlValue(value, quote)}`,
  );
}

/** A table's lines under `header`, or none if it is empty. */
export function tomlSection(header: string, table: object, quote?: Quote): string[] {
  const lines = tomlLines(table, quote);
  return lines.length > 0 ? [header, ...lines] : [];
}

/** Blocks of lines as a file's text, with a blank line between those that are not empty. */
export function joinBlocks(blocks: readonly (readonly string[])[]): string {
  return blocks.flatMap((lines) => (lines.length > 0 ? `${lines.join("\n")}\n` : [])).join("\n");
}

/** A table as a section of a file, under `header`. */
export function tableText(header: string, table: TomlTable): string {
  return joinBlocks([[header, ...tomlLines(table)]]);
}

/** TOML as a person lays it out: plain keys, and then a section for each table. */
export function laidOut(table: TomlTable): string {
  const entries = Object.entries(table).map(([key, value]) => ({
    key,
    value,
    blocks: blocksOf(tomlKey(key), value),
  }));
  const plain = entries.flatMap(({ key, value, blocks }) =>
    blocks.length > 0 ? [] : tomlLines({ [key]: value }),
  );
  return joinBlocks([plain, ...entries.flatMap(({ blocks }) => blocks)]);
}

/** A path as a dotted key or a header, which leaves out the positions in lists. */
export function dottedKey(path: KeyPath): string {
  return path.flatMap((key) => (typeof key === "string" ? tomlKey(key) : [])).join(".");
}

/** The sections for a table or a list of them. A table within a table stays on one line, unless it holds a grid. */
function blocksOf(name: string, value: unknown): string[][] {
  if (Array.isArray(value))
    return value.every(isTable) ? value.map((entry) => [`[[${name}]]`, ...tomlLines(entry)]) : [];
  if (!isTable(value)) return [];
  const entries = Object.entries(value);
  const long = entries.filter(([, inner]) => isTable(inner) && tomlValue(inner).includes("\n"));
  return [
    [`[${name}]`, ...tomlLines(new Map(entries.filter((entry) => !long.includes(entry))))],
    ...long.flatMap(([key, inner]) => blocksOf(`${name}.${tomlKey(key)}`, inner)),
  ];
}

/** A block needs line breaks, and can hold no other control character but tabs. */
function stringOrBlock(text: string): string {
  if (!text.includes("\n") || /[^\P{Cc}\n\t]/u.test(text)) return tomlString(text);
  const needsEscapes = /\\|"""|"$/.test(text);
  if (needsEscapes && !/'''|'$/.test(text)) return `'''\n${text}'''`;
  return `"""\n${needsEscapes ? text.replace(/[\\"]/g, "\\$&") : text}"""`;
}
