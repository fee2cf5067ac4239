import { isTable, type KeyPath } from "../../base/toml.ts";
import type { TomlSpan } from "../../base/toml-spans.ts";
import { dottedKey, type TomlTable, type TomlValue, tableText, tomlValue } from "../../base/toml-text.ts";
import {
  aboveComments,
  belowComments,
  endOfLine,
  indentAt,
  inserted,
  spliced,
  startOfLine,
} from "./lines.ts";
import type { TomlSource } from "./source.ts";

/**
 * The text with a key that a table lacks, written the way that the table's other keys are.
 * @param key several make a dotted key.
 * @param before the key that it should come before. Default: it comes last.
 */
export function withKey(
  source: TomlSource,
  table: KeyPath,
  key: string | readonly string[],
  value: TomlValue,
  before?: string,
): string {
  const own = source.at(table);
  const under = source.under(table);
  // Its keys stand in the table itself, or, dotted, in one around it.
  const siblings = under.filter(
    (piece) => piece.value && piece !== own && (piece.holder?.path.length ?? 0) <= table.length,
  );
  const holder = siblings.length > 0 ? siblings[0].holder : own;
  const pair = `${dottedKey([...table, key].flat().slice(holder?.path.length ?? 0))} = ${tomlValue(value)}`;
  const next = siblings.find(({ path }) => path[table.length] === before);
  if (holder?.value) return withInline(source, holder, pair, next, siblings.at(-1));

  const { text } = source;
  const neighbour = next ?? siblings.at(-1) ?? own;
  if (!neighbour) {
    const line = `${dottedKey([key].flat())} = ${tomlValue(value)}\n`;
    const block = table.length === 0 ? line : `[${dottedKey(table)}]\n${line}`;
    return under.length > 0
      ? withBlockBefore(source, under[0], block)
      : withBlockAtEnd(text, block, table.length > 0);
  }
  const line = `${indentAt(text, neighbour.range[0])}${pair}`;
  return next
    ? inserted(text, aboveComments(source, next.range[0]), `${line}\n`)
    : inserted(text, endOfLine(text, neighbour.range[1]), `\n${line}`);
}

/** The text with one more element in a list. In a list of `[[tables]]`, it must be a table. */
export function withElement(source: TomlSource, list: KeyPath, index: number, value: TomlValue): string {
  const own = source.at(list);
  const next = source.at([...list, index]);
  const under = source.under(list);
  if (own)
    return withInline(
      source,
      own,
      tomlValue(value),
      next,
      under.findLast(({ holder }) => holder === own),
    );

  if (!isTable(value)) throw source.fault(`\`${list.join(".")}\` holds only tables`);
  const block = tableText(`[[${dottedKey(list)}]]`, value as TomlTable);
  if (next) return withBlockBefore(source, next, block);
  const last = under.findLast((piece) => !piece.value);
  if (!last) return withBlockAtEnd(source.text, block);
  const end = belowComments(source, last.range[1]);
  return spliced(source.text, [end, end + 1], `\n\n${block}`);
}

export function withBlockAtEnd(text: string, block: string, isSetApart = true): string {
  return text.trim() === "" ? block : `${text.replace(/\n+$/, "")}${isSetApart ? "\n\n" : "\n"}${block}`;
}

function withBlockBefore(source: TomlSource, next: TomlSpan, block: string): string {
  return inserted(source.text, aboveComments(source, next.range[0]), `${block}\n`);
}

/** Between brackets or braces, before `next` or else after `last`: on a line of its own if that one has one. */
function withInline(
  source: TomlSource,
  holder: TomlSpan,
  entry: string,
  next?: TomlSpan,
  last?: TomlSpan,
): string {
  const { text } = source;
  const neighbour = next ?? last;
  if (!neighbour) return withOnlyEntry(text, holder, entry);
  const [from, to] = neighbour.range;
  const indent = indentAt(text, from);
  if (next) {
    if (indent === undefined) return inserted(text, from, `${entry}, `);
    return inserted(text, aboveComments(source, from), `${indent}${entry},\n`);
  }
  const comma = source.commaAfter(neighbour);
  const after = comma?.[1] ?? to;
  const end = endOfLine(text, after);
  if (indent === undefined || !/^\s*(#|$)/.test(text.slice(after, end)))
    return inserted(text, to, `, ${entry}`);
  return comma
    ? inserted(text, end, `\n${indent}${entry},`)
    : inserted(inserted(text, end, `\n${indent}${entry}`), to, ",");
}

function withOnlyEntry(text: string, { value, range }: TomlSpan, entry: string): string {
  const close = range[1] - 1;
  const indent = indentAt(text, close);
  if (indent !== undefined) return inserted(text, startOfLine(text, close), `${indent}  ${entry},\n`);
  return spliced(
    text,
    [(value?.range[0] ?? 0) + 1, close],
    value?.type === "TOMLArray" ? entry : ` ${entry} `,
  );
}
