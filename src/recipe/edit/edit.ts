import { keepingConventions } from "../../base/text-file.ts";
import type { KeyPath } from "../../base/toml.ts";
import { dottedKey, type TomlTable, type TomlValue, tomlValue } from "../../base/toml-text.ts";
import { withElement } from "./add.ts";
import { spliced, withCommentsAbove } from "./lines.ts";
import { removed } from "./remove.ts";
import { withValue } from "./set.ts";
import { TomlSource } from "./source.ts";

// Edits to a recipe's text that keep its order, line endings and byte-order mark, and every one of its comments.
// Each takes valid TOML and returns the new text.

/**
 * Sets the value at a path, and makes any tables on the way. Text with line breaks is written as a block.
 * A table or a list is changed entry by entry, so it keeps its layout.
 * @example setValue(text, ["palette", "jacket", "shade"], "#224477")
 */
export function setValue(text: string, path: KeyPath, value: TomlValue): string {
  return keepingConventions(text, (plain) => withValue(plain, path, value));
}

/** Removes a key, or an entry of a list. Its comments stay where it was. A missing one changes nothing. */
export function deleteValue(text: string, path: KeyPath): string {
  return keepingConventions(text, (plain) => removed(new TomlSource(plain), path));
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
    const source = new TomlSource(plain);
    if (!Array.isArray(source.valueAt([key]) ?? [])) throw source.fault(`\`${key}\` is not a list`);
    return withElement(source, [key], index, table);
  });
}

/** Removes the table at `index` of a top-level list of tables. */
export function removeTable(text: string, key: string, index: number): string {
  return deleteValue(text, [key, index]);
}

/** Gives a top-level key another name, in every header and line that starts with it. */
export function renameKey(text: string, key: string, name: string): string {
  return keepingConventions(text, (plain) => {
    const { pieces, tokens } = new TomlSource(plain);
    const starts = pieces
      .filter(({ path, holder }) => path[0] === key && !holder)
      .flatMap(
        ({ range }) =>
          tokens.find((token) => token.range[0] >= range[0] && token.type !== "Punctuator") ?? [],
      );
    return starts.reduceRight((edited, { range }) => spliced(edited, range, dottedKey([name])), plain);
  });
}

/** Copies a key and its value into a comment above it, for an edit that is about to replace what someone chose. */
export function keepAsComment(text: string, path: KeyPath): string {
  return keepingConventions(text, (plain) => {
    const source = new TomlSource(plain);
    const [first] = source.under(path);
    if (!first) return plain;
    const pair = `${dottedKey(path.filter((key) => typeof key === "string").slice(-1))} = ${tomlValue(source.valueAt(path))}`;
    const lines = pair.split("\n").map((line) => `# ${line}`);
    return withCommentsAbove(source, first, lines, plain);
  });
}
