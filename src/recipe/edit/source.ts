import { type AST, getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import { InputError } from "../../base/problem.ts";
import { type KeyPath, parseToml } from "../../base/toml.ts";

const NAME = "the text to edit";

export type Range = readonly [from: number, to: number];

/** Something that is written in a TOML text: a section under a header, a key with its value, or a list's element. */
export interface TomlSpan {
  readonly path: KeyPath;
  readonly range: Range;
  /** What stands after `=`, or the element itself. A section has none. */
  readonly value?: AST.TOMLContentNode;
  /** The section, inline table or list that it is written in. */
  readonly holder?: TomlSpan;
}

/** A TOML text with plain line breaks, and where everything in it stands. */
export class TomlSource {
  readonly text: string;
  /** In the order of the text, each before those that it holds. */
  readonly pieces: TomlSpan[] = [];
  readonly comments: readonly Range[];
  readonly tokens: readonly AST.Token[];
  private readonly root: unknown;

  /** @throws InputError if it is not TOML. */
  constructor(text: string) {
    this.text = text;
    this.root = parseToml({ path: NAME, text }).value;
    const { body, comments, tokens } = parseTOML(text, { tomlVersion: "1.1" });
    this.comments = comments.map(({ range }) => range);
    this.tokens = tokens;
    for (const node of body[0].body) {
      if (node.type === "TOMLKeyValue") this.addPairs([node], undefined);
      else this.addPairs(node.body, this.add({ path: node.resolvedKey, range: node.range }));
    }
  }

  /** Undefined for what the text does not say, even `constructor` or a list's `length`. */
  valueAt(path: KeyPath): unknown {
    const step = (table: unknown, key: PropertyKey): unknown =>
      typeof table === "object" && Object.prototype.propertyIsEnumerable.call(table, key)
        ? (table as Record<PropertyKey, unknown>)[key]
        : undefined;
    return path.reduce(step, this.root);
  }

  /** The piece at a path, and all that lie under it. */
  under(path: KeyPath): TomlSpan[] {
    return this.pieces.filter(
      (piece) =>
        piece.path.length >= path.length && path.every((key, at) => String(piece.path[at]) === String(key)),
    );
  }

  /** None for a table that only dotted keys or other headers imply, nor for a list of `[[tables]]`. */
  at(path: KeyPath): TomlSpan | undefined {
    return this.under(path).find((piece) => piece.path.length === path.length);
  }

  commaAfter({ range }: TomlSpan): Range | undefined {
    return commaRange(this.tokens.find((token) => token.range[0] >= range[1]));
  }

  commaBefore({ range }: TomlSpan): Range | undefined {
    return commaRange(this.tokens.findLast((token) => token.range[1] <= range[0]));
  }

  /** For an edit that this text has no place for. */
  fault(message: string): InputError {
    return new InputError({ file: NAME, message });
  }

  private addPairs(pairs: readonly AST.TOMLKeyValue[], holder: TomlSpan | undefined): void {
    for (const { key, value, range } of pairs)
      this.add({ path: [...(holder?.path ?? []), ...getStaticTOMLValue(key)], range, value, holder });
  }

  private add(piece: TomlSpan): TomlSpan {
    this.pieces.push(piece);
    if (piece.value?.type === "TOMLInlineTable") this.addPairs(piece.value.body, piece);
    if (piece.value?.type === "TOMLArray") {
      for (const [index, value] of piece.value.elements.entries())
        this.add({ path: [...piece.path, index], range: value.range, value, holder: piece });
    }
    return piece;
  }
}

function commaRange(token: AST.Token | undefined): Range | undefined {
  return token?.type === "Punctuator" && token.value === "," ? token.range : undefined;
}
