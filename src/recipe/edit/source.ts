import { type AST, parseTOML } from "toml-eslint-parser";
import { InputError } from "../../base/problem.ts";
import { type KeyPath, parseToml } from "../../base/toml.ts";
import type { Range, TomlSpan } from "../../base/toml-spans.ts";
import { visitSpans } from "../../base/toml-spans.ts";

const NAME = "the text to edit";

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
    const program = parseTOML(text, { tomlVersion: "1.1" });
    this.comments = program.comments.map(({ range }) => range);
    this.tokens = program.tokens;
    visitSpans(program, (span) => this.pieces.push(span));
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
}

function commaRange(token: AST.Token | undefined): Range | undefined {
  return token?.type === "Punctuator" && token.value === "," ? token.range : undefined;
}
