import { type KeyPath, tomlKey, tomlString } from "./toml.ts";

export type TomlValue = string | number | boolean | readonly TomlValue[] | TomlTable;

export interface TomlTable {
  readonly [key: string]: TomlValue | undefined;
}

/** A table as a section of a file, under `header`. */
export function tableText(header: string, table: TomlTable): string {
  return `${[header, ...assignments(table)].join("\n")}\n`;
}

/** A value as it stands after `=`. */
export function tomlValue(value: TomlValue): string {
  if (typeof value === "string") return suitsABlock(value) ? blockString(value) : tomlString(value);
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return `[${value.map(tomlValue).join(", ")}]`;
  const entries = assignments(value as TomlTable);
  return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
}

/** A path as a dotted key or a header, which leaves out the positions in lists. */
export function dottedKey(path: KeyPath): string {
  return path.flatMap((key) => (typeof key === "string" ? tomlKey(key) : [])).join(".");
}

function assignments(table: TomlTable): string[] {
  return Object.entries(table).flatMap(([key, value]) =>
    value === undefined ? [] : `${tomlKey(key)} = ${tomlValue(value)}`,
  );
}

/** It has line breaks, and no other control character but tabs. */
function suitsABlock(text: string): boolean {
  return text.includes("\n") && !/[^\P{Cc}\n\t]/u.test(text);
}

function blockString(text: string): string {
  const needsEscapes = /\\|"""|"$/.test(text);
  if (needsEscapes && !/'''|'$/.test(text)) return `'''\n${text}'''`;
  return `"""\n${needsEscapes ? text.replace(/[\\"]/g, "\\$&") : text}"""`;
}
