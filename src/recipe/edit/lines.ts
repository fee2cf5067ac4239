import type { Range, TomlSpan } from "../../base/toml-spans.ts";
import type { TomlSource } from "./source.ts";

export function spliced(text: string, [from, to]: Range, insert = ""): string {
  return text.slice(0, from) + insert + text.slice(to);
}

export function inserted(text: string, at: number, insert: string): string {
  return spliced(text, [at, at], insert);
}

export function startOfLine(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
}

export function endOfLine(text: string, at: number): number {
  const end = text.indexOf("\n", at);
  return end < 0 ? text.length : end;
}

/** The spaces before a position, or undefined if something else stands before it on its line. */
export function indentAt(text: string, at: number): string | undefined {
  const before = text.slice(startOfLine(text, at), at);
  return before.trim() === "" ? before : undefined;
}

/** The start of the comment lines directly above a position's line. */
export function aboveComments({ text, comments }: TomlSource, at: number): number {
  const line = startOfLine(text, at);
  const start = comments.reduceRight(
    (top, [from, to]) =>
      to === top - 1 && indentAt(text, from) !== undefined ? startOfLine(text, from) : top,
    line,
  );
  // Comments that open the file are about all of it, and `#:schema` must come first.
  return start === 0 ? line : start;
}

/** The end of a position's line and of the comment lines directly below it, unless they introduce what follows. */
export function belowComments({ text, comments }: TomlSource, at: number): number {
  const line = endOfLine(text, at);
  const end = comments.reduce(
    (foot, [from, to]) =>
      startOfLine(text, from) === foot + 1 && indentAt(text, from) !== undefined ? to : foot,
    line,
  );
  return text.slice(end + 1, endOfLine(text, end + 1)).trim() === "" ? end : line;
}

/** `edited`, which is the source's text up to the piece, with comment lines above the piece or what holds it. */
export function withCommentsAbove(
  source: TomlSource,
  piece: TomlSpan,
  lines: readonly string[],
  edited: string,
): string {
  const indent = indentAt(source.text, piece.range[0]);
  if (indent === undefined && piece.holder) return withCommentsAbove(source, piece.holder, lines, edited);
  const start = startOfLine(source.text, piece.range[0]);
  return inserted(edited, start, lines.map((line) => `${indent}${line}\n`).join(""));
}

export function commentsIn({ text, comments }: TomlSource, [from, to]: Range): string[] {
  return comments.filter(([start]) => start >= from && start < to).map((range) => text.slice(...range));
}
