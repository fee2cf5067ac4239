import { LIMITS } from "./limits.ts";
import { InputError } from "./problem.ts";

/** A string of any of the four kinds, a comment, a bare key or value, or an opening bracket. */
const PIECE =
  /"""[^"\\]*(?:(?:\\[\s\S]|"(?!""))[^"\\]*)*(?:"{3,5})?|'{3}[\s\S]*?(?:'{3,5}|$)|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\n]*'?|#.*|[+-]?\d+\.\d+|[^\s"'#.,=[\]{}]+|[[{]/g;

/**
 * The parser takes about 2 kB for each key and value, so they are counted before it runs.
 * @param earlier the count of the files that extend this one, which share its limit.
 */
export function checkTomlSize(file: string, text: string, earlier = 0): number {
  const subject = earlier > 0 ? "with the recipes that extend it, the file" : "the file";
  let count = earlier;
  const refuse = (offset: number, message: string): InputError =>
    new InputError({ file, line: text.slice(0, offset).split("\n").length, message });
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    if (++count > LIMITS.tomlPieces)
      throw refuse(index, `${subject} has over the limit of ${LIMITS.tomlPieces} keys, values and comments`);
    if (piece.length > LIMITS.tomlText)
      throw refuse(index, `a text of ${piece.length} characters is past the limit of ${LIMITS.tomlText}`);
  }
  return count;
}
