import { type AST, getStaticTOMLValue } from "toml-eslint-parser";

export type Range = readonly [from: number, to: number];

/** Something that is written in a TOML text: a section under a header, a key with its value, or a list's element. */
export interface TomlSpan {
  readonly path: readonly PropertyKey[];
  readonly range: Range;
  /** What stands after `=`, or the element itself. A section has none. */
  readonly value?: AST.TOMLContentNode;
  /** The section, inline table or list that it is written in. */
  readonly holder?: TomlSpan;
}

/** `key` is what names the span, and `node` is its value or its whole section. */
type Visit = (span: TomlSpan, key: AST.TOMLNode, node: AST.TOMLNode) => void;

/** In the order of the text, each before those that it holds. */
export function visitSpans(program: AST.TOMLProgram, visit: Visit): void {
  const visitValue = (span: TomlSpan, key: AST.TOMLNode, value: AST.TOMLContentNode): void => {
    visit(span, key, value);
    if (value.type === "TOMLInlineTable") visitPairs(value.body, span);
    if (value.type !== "TOMLArray") return;
    for (const [index, entry] of value.elements.entries())
      visitValue(
        { path: [...span.path, index], range: entry.range, value: entry, holder: span },
        entry,
        entry,
      );
  };
  const visitPairs = (pairs: readonly AST.TOMLKeyValue[], holder?: TomlSpan): void => {
    for (const { key, value, range } of pairs)
      visitValue(
        { path: [...(holder?.path ?? []), ...getStaticTOMLValue(key)], range, value, holder },
        key,
        value,
      );
  };

  for (const node of program.body[0].body) {
    if (node.type === "TOMLKeyValue") {
      visitPairs([node]);
    } else {
      const section = { path: node.resolvedKey, range: node.range };
      visit(section, node.key, node);
      visitPairs(node.body, section);
    }
  }
}
