/** A text file that has been read. `path` is only ever shown, in messages. */
export interface TextFile {
  readonly path: string;
  readonly text: string;
}

/** The text without a byte-order mark, and with `\n` ending its lines. */
export function plainText({ text }: TextFile): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

export function linesOf(file: TextFile): string[] {
  return plainText(file).split("\n");
}
