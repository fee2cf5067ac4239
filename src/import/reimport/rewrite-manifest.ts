import { type AST, getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import { bestOf } from "../../base/lists.ts";
import { valueAt } from "../../base/schema.ts";
import { isTable, type KeyPath } from "../../base/toml.ts";
import type { TomlTable } from "../../base/toml-text.ts";
import { tableText, tomlKey, tomlValue } from "../../base/toml-text.ts";
import { formatAnimation, type Manifest } from "../../template/manifest.ts";
import type { MergedManifest } from "./merge-manifest.ts";
import { areSame, keysOf } from "./three-way.ts";

interface Splice {
  readonly range: AST.Range;
  readonly text: string;
}

/** The top of the file, or a table with a header. */
interface Section {
  readonly path: KeyPath;
  readonly header?: AST.Range;
  readonly pairs: readonly { readonly path: KeyPath; readonly node: AST.TOMLKeyValue }[];
}

/**
 * Changes the values in a manifest's plain text from those of `own` to those of `merged`.
 * Whatever stays the same keeps its spelling and its place, and no comment is removed.
 */
export function rewriteManifest(text: string, own: Manifest, merged: MergedManifest): string {
  const { body, comments } = parseTOML(text, { tomlVersion: "1.1" });
  const sections = sectionsOf(body[0]);
  const splices: Splice[] = [];
  const lineEnd = (position: number): number => `${text}\n`.indexOf("\n", position);
  const insert = (position: number, addition: string): number =>
    splices.push({ range: [position, position], text: addition });
  const append = ({ pairs, header }: Section, lines: string): number => {
    const last = pairs.at(-1)?.node.range ?? header;
    return last ? insert(lineEnd(last[1]), `\n${lines}`) : insert(0, `${lines}\n`);
  };
  /** Comments inside what is replaced move to the line above `pair`. */
  const replace = (range: AST.Range, replacement: string, pair: AST.Range): void => {
    const inner = comments.filter(({ range: [start] }) => start > range[0] && start < range[1]);
    for (const comment of inner)
      insert(text.lastIndexOf("\n", pair[0]) + 1, `${text.slice(...comment.range)}\n`);
    const isWholeLine = replacement === "" && text[range[0] - 1] === "\n" && lineEnd(range[1]) === range[1];
    // A line goes with the line breaks before it, so that a table leaves no gap behind.
    const start =
      isWholeLine && inner.length === 0 ? lineEnd(text.slice(0, range[0]).trimEnd().length) : range[0];
    splices.push({ range: [start, range[1]], text: replacement });
  };
  const rewrite = (node: AST.TOMLContentNode, value: unknown, pair: AST.Range): void => {
    const written = getStaticTOMLValue(node);
    if (areSame(written, value)) return;
    const wanted = Array.isArray(value) ? value.filter((element) => element !== undefined) : value;
    if (node.type === "TOMLArray" && Array.isArray(wanted) && wanted.length === node.elements.length) {
      for (const [index, element] of node.elements.entries()) rewrite(element, wanted[index], pair);
    } else replace(node.range, tomlValue(wanted), pair);
  };

  const pairs = sections.flatMap((section) => section.pairs);
  for (const { path, node } of pairs) {
    const value = valueAt(merged, path);
    if (value === undefined) replace(node.range, "", node.range);
    else if (!areSame(value, valueAt(own, path))) rewrite(node.value, value, node.range);
  }
  const staying = sections.filter(({ path, header }) => {
    const stays = isTable(valueAt(merged, path));
    if (header && !stays) replace(header, "", header);
    return stays;
  });

  const written = new Set(pairs.map(({ path }) => JSON.stringify(path)));
  const paths = [...staying, ...pairs.filter(({ path }) => valueAt(merged, path) !== undefined)];
  const opened = new Set(
    paths.flatMap(({ path }) => path.map((_, at) => JSON.stringify(path.slice(0, at + 1)))),
  );
  const tail: string[] = [];
  const addMissing = (path: KeyPath): void => {
    const [value, id] = [valueAt(merged, path), JSON.stringify(path)];
    if (value === undefined || written.has(id) || areSame(value, valueAt(own, path))) return;
    const keys = Array.isArray(value) ? [...value.keys()] : keysOf(value as object);
    if (path.length === 0 || opened.has(id) || path.join() === "animations") {
      for (const key of keys) addMissing([...path, key]);
    } else if (path[0] === "animations" && path.length === 2) {
      tail.push(formatAnimation(value as Manifest["animations"][number]).join("\n"));
    } else if (path.length === 1 && isTable(value)) {
      tail.push(tableText(`[${String(path[0])}]`, value as TomlTable).trimEnd());
    } else {
      const around = staying.filter((section) => section.path.every((key, depth) => key === path[depth]));
      const nearest = bestOf(around, (section) => section.path.length);
      append(nearest, pairText(path.slice(nearest.path.length), value));
    }
  };
  addMissing([]);

  // From the end, so that the earlier ranges hold. At one place, what was added first ends up first.
  const ordered = splices.toReversed().sort((a, b) => b.range[0] - a.range[0] || b.range[1] - a.range[1]);
  const edited = ordered.reduce(
    (sum, { range, text: part }) => sum.slice(0, range[0]) + part + sum.slice(range[1]),
    text,
  );
  return tail.length === 0 ? edited : `${[edited.trimEnd(), ...tail].join("\n\n")}\n`;
}

function pairText(path: KeyPath, value: unknown): string {
  return `${path.map((key) => tomlKey(String(key))).join(".")} = ${tomlValue(value)}`;
}

function sectionsOf({ body, parent }: AST.TOMLTopLevelTable): Section[] {
  const pairsOf = (path: KeyPath, nodes: readonly AST.TOMLKeyValue[]): Section["pairs"] =>
    nodes.map((node) => ({ path: [...path, ...getStaticTOMLValue(node.key)], node }));
  const tables = body
    .filter((node) => node.type === "TOMLTable")
    .map(({ resolvedKey: path, key, kind, range, body: nodes }): Section => {
      const brackets = parent.tokens.filter((token) => token.range[0] >= key.range[1]);
      const header: AST.Range = [range[0], brackets[kind === "array" ? 1 : 0].range[1]];
      return { path, header, pairs: pairsOf(path, nodes) };
    });
  const top = body.filter((node) => node.type === "TOMLKeyValue");
  return [{ path: [], pairs: pairsOf([], top) }, ...tables];
}
