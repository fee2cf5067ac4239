// Brings the text of one frame into line with a changed copy of its table, and touches nothing else.

import { savedLike } from "../../base/text-file.ts";
import { isSame, isTable, type KeyPath } from "../../base/toml.ts";
import type { Range } from "../../base/toml-spans.ts";
import { dottedKey, type TomlValue, tomlValue } from "../../base/toml-text.ts";
import { withKey } from "../../recipe/edit/add.ts";
import { belowComments, endOfLine, inserted, spliced, startOfLine } from "../../recipe/edit/lines.ts";
import { removed } from "../../recipe/edit/remove.ts";
import { withValue } from "../../recipe/edit/set.ts";
import { TomlSource } from "../../recipe/edit/source.ts";
import type { PoseDraft } from "../draft.ts";
import { OVERRIDES, type Table } from "./tables.ts";

interface Change {
  readonly path: KeyPath;
  readonly old: unknown;
  readonly value: unknown;
}

/** A drag rewrites one frame many times, so only that frame's lines are parsed, if it has lines of its own. */
export function withFrameTable({ source, toml }: PoseDraft, position: number, table: Table): string {
  const path = ["frames", position];
  if (isSame(toml.valueAt(path), table)) return source.text;
  if (toml.at(["frames"])) return savedLike(source.text, rewritten(toml, path, table));
  const { text } = toml;
  const sections = toml.under(path).filter(({ value }) => !value);
  const lines: Range = [
    startOfLine(text, sections[0].range[0]),
    endOfLine(text, sections[sections.length - 1].range[1]),
  ];
  const edited = rewritten(new TomlSource(`${text.slice(...lines)}\n`), ["frames", 0], table);
  return savedLike(source.text, spliced(text, lines, edited.replace(/\n+$/, "")));
}

function rewritten(source: TomlSource, path: KeyPath, table: Table): string {
  const changes = changesIn(path, source.valueAt(path), table);
  const isPlain = ({ old, value }: Change): boolean =>
    [old, value].every((one) => one !== undefined && typeof one !== "object");
  const splices = changes
    .filter(isPlain)
    .map(({ path: at, value }) => ({ range: source.at(at)?.value?.range as Range, value }))
    .sort((a, b) => b.range[0] - a.range[0]);
  let text = splices.reduce(
    (edited, { range, value }) => spliced(edited, range, tomlValue(value)),
    source.text,
  );
  // Keys are added before any goes, so that a table of dotted keys is never empty meanwhile.
  for (const { path: at, old, value } of changes.filter((one) => !isPlain(one) && one.value !== undefined)) {
    if (old !== undefined) text = withValue(text, at, value as TomlValue);
    else for (const [keys, own] of linesFor(at, value)) text = withNewKey(new TomlSource(text), keys, own);
  }
  for (const { path: at } of changes.filter(({ value }) => value === undefined))
    text = removed(new TomlSource(text), at);
  return text;
}

function changesIn(path: KeyPath, old: unknown, value: unknown): Change[] {
  if (isTable(old) && isTable(value)) {
    const keys = new Set([...Object.keys(value), ...Object.keys(old)]);
    return [...keys].flatMap((key) => changesIn([...path, key], old[key], value[key]));
  }
  if (Array.isArray(old) && Array.isArray(value) && old.length === value.length)
    return value.flatMap((entry, index) => changesIn([...path, index], old[index], entry));
  return isSame(old, value) ? [] : [{ path, old, value }];
}

/** A new value as people write it: a line for each facing and build, and a dotted key for a table of one entry. */
function linesFor(path: KeyPath, value: unknown): [KeyPath, TomlValue][] {
  const entries = isTable(value) ? Object.entries(value) : [];
  const isSpread = OVERRIDES.includes(String(path.at(-1))) || path.at(-2) === "builds";
  return entries.length === 1 || (isSpread && entries.length > 0)
    ? entries.flatMap(([key, inner]) => linesFor([...path, key], inner))
    : [[path, value as TomlValue]];
}

/** A facing's or a build's table goes after the others, so that it wins. Any other key goes before them. */
function withNewKey(source: TomlSource, path: KeyPath, value: TomlValue): string {
  const depth = path.findIndex((_, at) => source.valueAt(path.slice(0, at + 1)) === undefined);
  const [table, keys] = [path.slice(0, depth), path.slice(depth) as string[]];
  const under = source.under(table).filter((piece) => piece.path.length > depth);
  const section = under.findLast((piece) => !piece.value);
  if (section && OVERRIDES.includes(String(table.at(-1)))) {
    const pairs: [KeyPath, unknown][] =
      keys.length > 1 ? [[keys.slice(1), value]] : Object.entries(value).map(([key, own]) => [[key], own]);
    const lines = pairs.map(([key, own]) => `\n${dottedKey(key)} = ${tomlValue(own)}`).join("");
    const header = `[${dottedKey([...table, keys[0]])}]`;
    return inserted(source.text, belowComments(source, section.range[1]), `\n\n${header}${lines}`);
  }
  const later = OVERRIDES.slice(OVERRIDES.indexOf(keys[0]) + 1);
  const before = under.map((piece) => String(piece.path[depth])).find((key) => later.includes(key));
  return withKey(source, table, keys, value, before);
}
