import type { Problem } from "../base/problem.ts";
import { linesOf, type TextFile } from "../base/text-file.ts";

/** Strings, comments and separators, so that a `; ` inside either of the first two is passed over. */
const TOKEN = /"(?:[^"\\]|\\.)*"|#.*|; /g;

/** Finds rules squeezed onto one line with `; `, which is not TOML, and shows each in its plain form. */
export function findShorthand(file: TextFile): Problem[] {
  return linesOf(file).flatMap((text, index) => {
    if (!/^\s*(?:type\b|\[\[)/.test(text)) return [];
    const separator = [...text.matchAll(TOKEN)].find(([token]) => token === "; ");
    if (!separator) return [];
    const plain = text.trim().replace(TOKEN, (token) => (token === "; " ? "\n    " : token));
    const message = `\`; \` between keys is not TOML; put each key on a line of its own:\n    ${plain}`;
    return [{ file: file.path, line: index + 1, column: separator.index + 1, message }];
  });
}
