import { LIMITS } from "./limits.ts";
import { InputError } from "./problem.ts";

/** A text file that has been read. `path` is only ever shown, in messages. */
export interface TextFile {
  readonly path: string;
  readonly text: string;
}

/** The text without a byte-order mark, and with `\n` ending its lines. */
export function plainText({ path, text }: TextFile): string {
  const lineEnd = /\r\n?|\n/g;
  for (let line = 1; text.length > LIMITS.textLines && lineEnd.test(text); line++) {
    if (line > LIMITS.textLines)
      throw new InputError({
        file: path,
        line,
        message: `the file is past the limit of ${LIMITS.textLines} lines`,
      });
  }
  return withoutConventions(text);
}

export function withoutConventions(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

export function linesOf(file: TextFile): string[] {
  return plainText(file).split("\n");
}

/** Plain text with the byte-order mark and the line endings that `original` has. */
export function savedLike(original: string, plain: string): string {
  const mark = original.startsWith("\uFEFF") ? "\uFEFF" : "";
  return mark + plain.replaceAll("\n", /\r\n?|\n/.exec(original)?.[0] ?? "\n");
}

/** Edits the plain text, and keeps the byte-order mark and the line endings. */
export function keepingConventions(text: string, edit: (plain: string) => string): string {
  const plain = withoutConventions(text);
  const edited = edit(plain);
  return edited === plain ? text : savedLike(text, edited);
}
