import { linesOf } from "../input/text-file.ts";
import { groupBy } from "../pixels/lists.ts";
import { formatPainting, type Painting } from "../recipe/painting.ts";

/** A line of a painting's file. */
interface Line {
  readonly code: string;
  readonly comment?: string;
  /** What it sets, which stays the same when the file is written again. A grid's rows and blank lines have none. */
  readonly subject?: string;
}

/** Strings, then the first `#` outside them. */
const CODE_AND_COMMENT = /^((?:"(?:\\.|[^"\\])*"|'[^']*'|[^#])*?)(\s*#.*)?$/;
const LONG_QUOTES = /"""|'''/;

/** A painting's text, with the comments and line endings of the file that it replaces. */
export function formatOver(before: string | undefined, painting: Painting): string {
  if (before === undefined) return formatPainting(painting);
  const lines = linesIn(formatPainting({ ...painting, comments: [] }));
  const subjects = new Set(lines.map(({ subject }) => subject));
  const old = linesIn(before);
  const comments = old.flatMap(({ code, comment, subject }, at) => {
    if (comment === undefined) return [];
    const isOwnLine = code.trim() === "";
    const owner = isOwnLine ? old.slice(at).find((line) => line.subject)?.subject : subject;
    // The file's opening comments stay first, and are joined by those whose lines are gone.
    const isFirst = old.slice(0, at + 1).every((line) => !line.subject) || !owner || !subjects.has(owner);
    return { text: comment, owner: isFirst ? undefined : owner, isOwnLine: isOwnLine || isFirst };
  });
  const byOwner = groupBy(comments, ({ owner }) => owner);
  const above = (owner: string | undefined): string[] =>
    (byOwner.get(owner) ?? []).flatMap(({ text, isOwnLine }) => (isOwnLine ? text.trim() : []));
  const written = lines.flatMap(({ code, subject }) => {
    if (!subject) return code;
    const after = byOwner.get(subject)?.find(({ isOwnLine }) => !isOwnLine)?.text ?? "";
    // A grid's own line opens a string, in which a comment would be pixels.
    return LONG_QUOTES.test(code) && after ? [...above(subject), after.trim(), code] : [...above(subject), code + after];
  });
  return [...above(undefined), ...written].join(before.includes("\r\n") ? "\r\n" : "\n");
}

export function hasComments(text: string): boolean {
  return linesIn(text).some(({ comment }) => comment !== undefined);
}

function linesIn(text: string): Line[] {
  const counts = new Map<string, number>();
  let table = "";
  let isInGrid = false;
  return linesOf({ path: "", text }).map((line): Line => {
    if (isInGrid) {
      const [rows, rest] = line.split(LONG_QUOTES);
      isInGrid = rest === undefined;
      return rest?.includes("#") ? { code: `${rows}"""`, comment: rest } : { code: line };
    }
    const [, code, comment] = CODE_AND_COMMENT.exec(line) ?? ["", line];
    if (code.trim() === "") return { code, comment };
    if (/^\s*\[/.test(code) && !code.includes("=")) {
      const name = code.trim();
      counts.set(name, (counts.get(name) ?? 0) + 1);
      table = `${name} ${counts.get(name)}`;
      return { code, comment, subject: table };
    }
    isInGrid = code.split(LONG_QUOTES).length === 2;
    // A role may be given another character.
    const name = table.startsWith("[legend]") ? code.slice(code.lastIndexOf("=")) : code.split("=")[0];
    return { code, comment, subject: `${table} ${name.replace(/[\s"']/g, "")}` };
  });
}
