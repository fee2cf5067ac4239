import type { KeyPath } from "../../base/toml.ts";
import type { Range, TomlSpan } from "../../base/toml-spans.ts";
import { commentsIn, indentAt, spliced, startOfLine, withCommentsAbove } from "./lines.ts";
import { TomlSource } from "./source.ts";

/** The text without all that is written at a path. Its comments stay, on lines of their own. */
export function removed(source: TomlSource, path: KeyPath): string {
  const pieces = source.under(path);
  const outermost = pieces.filter(({ holder }) => !holder || !pieces.includes(holder));
  const last = outermost.at(-1);
  if (!last) return source.text;
  // From the end, since a list's later tables move up when one has gone.
  const text = withoutPiece(source, last);
  return outermost.length === 1 ? text : removed(new TomlSource(text), path);
}

function withoutPiece(source: TomlSource, piece: TomlSpan): string {
  const { text } = source;
  const [from, to] = piece.range;
  const comma = piece.holder?.value && (source.commaAfter(piece) ?? source.commaBefore(piece));
  const comments = commentsIn(source, piece.range);
  if (comments.length > 0) {
    // They are moved out first, and what is left of the piece is then removed like any other.
    const bare = source.comments.reduceRight(
      (edited, range) => (range[0] > from && range[0] < to ? spliced(edited, range) : edited),
      text,
    );
    const moved = new TomlSource(withCommentsAbove(source, piece, comments, bare));
    return withoutPiece(moved, moved.pieces[source.pieces.indexOf(piece)]);
  }
  if (!comma) return cut(text, piece.range);
  const [first, second] = comma[0] < from ? [comma, piece.range] : [piece.range, comma];
  if (/^[ \t]*$/.test(text.slice(first[1], second[0]))) return cut(text, [first[0], second[1]]);
  return cut(cut(text, second), first);
}

/** Takes a stretch out, with the spaces or the line that it would leave behind. */
function cut(text: string, [from, to]: Range): string {
  const before = text.slice(0, from);
  const after = text.slice(to);
  const rest = after.replace(/^[ \t]+/, "");
  const endsLine = rest === "" || rest.startsWith("\n");
  if (indentAt(text, from) === undefined) {
    if (endsLine || (/\{ *$/.test(before) && rest.startsWith("}"))) return before.trimEnd() + rest;
    return before + (/[ \t[]$/.test(before) ? rest : after);
  }
  if (!endsLine) return before + rest;
  const above = text.slice(0, startOfLine(text, from));
  const below = rest.slice(1);
  if (below.trim() === "") return above.replace(/\n+$/, "\n");
  return above + (above === "" || above.endsWith("\n\n") ? below.replace(/^\n+/, "") : below);
}
