import { parse, patch } from "@decimalturn/toml-patch";
import { type AST, parseTOML } from "toml-eslint-parser";
import { valueAt } from "../input/schema.ts";
import { keepingConventions } from "../input/text-file.ts";
import { type KeyPath, tomlKey, tomlString } from "../input/toml.ts";

/**
 * Edits to a recipe's text that keep its comments, order, line endings and byte-order mark.
 * Each takes valid TOML and returns the new text.
 */

export type TomlValue = string | number | boolean | readonly TomlValue[] | TomlTable;

export interface TomlTable {
  readonly [key: string]: TomlValue | undefined;
}

type Container = Record<PropertyKey, unknown>;

/** Holds a value's place while the patcher lays the line out, since it would escape a grid's line breaks. */
const PLACEHOLDER = "spriteskin-edit-placeholder";

/**
 * Sets the value at a path, and makes any tables on the way. Text with line breaks is written as a block.
 * @example setValue(text, ["palette", "jacket", "shade"], "#224477")
 */
export function setValue(text: string, path: KeyPath, value: TomlValue): string {
  return keepingConventions(text, (plain) => {
    const parent = path.slice(0, -1);
    const key = String(path.at(-1));
    if (needsNewSection(plain, parent))
      return appendSection(plain, tableText(`[${dotted(parent)}]`, { [key]: value }));
    // A table that has a header of its own is patched key by key, so that it keeps its layout.
    if (sectionsUnder(plain, path).length > 0) return patched(plain, (root) => assign(root, path, value));
    const held = patched(plain, (root) => assign(root, path, PLACEHOLDER));
    return held.replace(new RegExp(`("""|'''|"|')\n?${PLACEHOLDER}\\1`), () => tomlValue(value));
  });
}

/** Removes a key, or an entry of a list, with the comments that belong to it. A missing one changes nothing. */
export function deleteValue(text: string, path: KeyPath): string {
  return keepingConventions(text, (plain) => {
    if (valueAt(parse(plain), path) === undefined) return plain;
    // The patcher can drop a neighbour's comments along with a section, so sections are cut out here.
    const sections = sectionsUnder(plain, path);
    if (sections.length > 0) return sections.reduceRight(withoutSection, plain);
    const key = path[path.length - 1];
    return patched(plain, (root) => {
      const parent = valueAt(root, path.slice(0, -1)) as Container;
      if (Array.isArray(parent)) parent.splice(Number(key), 1);
      else delete parent[key];
    });
  });
}

/**
 * Adds a table to the end of a top-level list of tables, such as `rules` or `wear`.
 * @example appendTable(text, "rules", { type: "all", part: "hands", color: "gold" })
 */
export function appendTable(text: string, key: string, table: TomlTable): string {
  return insertTable(text, key, Number.POSITIVE_INFINITY, table);
}

/** As `appendTable`, but before the table now at `index`, and before that table's comments. */
export function insertTable(text: string, key: string, index: number, table: TomlTable): string {
  return keepingConventions(text, (plain) => {
    const list = parse(plain)[key] as unknown[] | undefined;
    const block = tableText(`[[${tomlKey(key)}]]`, table);
    if (list === undefined) return appendSection(plain, block);
    const sections = sectionsUnder(plain, [key]);
    if (sections.length === 0)
      return patched(plain, (root) => (root[key] as unknown[]).splice(index, 0, withoutUndefined(table)));

    const next = sections.find(({ resolvedKey }) => resolvedKey[1] === index);
    if (next) {
      const start = startOfComments(plain, next.range[0]);
      return `${plain.slice(0, start)}${block}\n${plain.slice(start)}`;
    }
    const end = endOfLine(plain, sections[sections.length - 1].range[1]);
    return `${plain.slice(0, end)}\n\n${block}${plain.slice(end + 1)}`;
  });
}

/** Removes the table at `index` of a top-level list of tables. */
export function removeTable(text: string, key: string, index: number): string {
  return deleteValue(text, [key, index]);
}

/** A table as a section of a file, under `header`. */
export function tableText(header: string, table: TomlTable): string {
  return `${[header, ...assignments(table)].join("\n")}\n`;
}

/** A value as it stands after `=`. */
export function tomlValue(value: TomlValue): string {
  if (typeof value === "string") return value.includes("\n") ? blockString(value) : tomlString(value);
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return `[${value.map(tomlValue).join(", ")}]`;
  const entries = assignments(value as TomlTable);
  return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
}

function assignments(table: TomlTable): string[] {
  return Object.entries(table).flatMap(([key, value]) =>
    value === undefined ? [] : `${tomlKey(key)} = ${tomlValue(value)}`,
  );
}

function blockString(text: string): string {
  const needsEscapes = /\\|"""|"$/.test(text);
  if (needsEscapes && !/'''|'$/.test(text)) return `'''\n${text}'''`;
  return `"""\n${needsEscapes ? text.replace(/[\\"]/g, "\\$&") : text}"""`;
}

function patched(plain: string, change: (root: Container) => unknown): string {
  const root = parse(plain);
  change(root);
  return patch(plain, root);
}

function assign(root: Container, path: KeyPath, value: TomlValue): void {
  let table = root;
  for (const key of path.slice(0, -1)) {
    table[key] ??= {};
    table = table[key] as Container;
  }
  table[path[path.length - 1]] = withoutUndefined(value);
}

function withoutUndefined(value: TomlValue): unknown {
  return JSON.parse(JSON.stringify(value));
}

/** Whether a table is missing or only implied by others' headers, and a header for it would be valid. */
function needsNewSection(plain: string, table: KeyPath): boolean {
  if (table.length === 0 || table.some((key) => typeof key !== "string")) return false;
  try {
    parseTOML(appendSection(plain, `[${dotted(table)}]\n`), { tomlVersion: "1.1" });
    return true;
  } catch {
    return false;
  }
}

function sectionsUnder(plain: string, path: KeyPath): AST.TOMLTable[] {
  const { body } = parseTOML(plain, { tomlVersion: "1.1" }).body[0];
  return body.filter(
    (node): node is AST.TOMLTable =>
      node.type === "TOMLTable" && path.every((key, depth) => node.resolvedKey[depth] === key),
  );
}

function appendSection(plain: string, section: string): string {
  return plain.trim() === "" ? section : `${plain.trimEnd()}\n\n${section}`;
}

function withoutSection(plain: string, { range }: AST.TOMLTable): string {
  // Comments that open the file are about all of it.
  const start = startOfComments(plain, range[0]) || range[0];
  const rest = plain.slice(endOfLine(plain, range[1])).replace(/^\n+/, "");
  return rest === "" ? plain.slice(0, start).replace(/\n+$/, "\n") : plain.slice(0, start) + rest;
}

function dotted(path: KeyPath): string {
  return path.map((key) => tomlKey(String(key))).join(".");
}

function endOfLine(plain: string, position: number): number {
  const end = plain.indexOf("\n", position);
  return end < 0 ? plain.length : end;
}

/** Where the comment lines directly above the line at `position` begin. */
function startOfComments(plain: string, position: number): number {
  const lines = plain.slice(0, position).split("\n").slice(0, -1);
  while (/^\s*#/.test(lines.at(-1) ?? "") && !/"""|'''/.test(lines.at(-1) ?? "")) lines.pop();
  return lines.reduce((length, line) => length + line.length + 1, 0);
}
