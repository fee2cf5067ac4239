import { savedLike, withoutConventions } from "../base/text-file.ts";
import type { TomlSpan } from "../base/toml-spans.ts";
import { endOfLine, indentAt, inserted, startOfLine } from "../recipe/edit/lines.ts";
import { TomlSource } from "../recipe/edit/source.ts";
import type { Painting } from "../recipe/painting/model.ts";
import { formatPainting } from "../recipe/painting/text.ts";

/** A painting's text, with the comments and line endings of the file that it replaces. */
export function formatOver(before: string | undefined, painting: Painting): string {
  if (before === undefined) return formatPainting(painting);
  const text = withCommentsOf(
    new TomlSource(withoutConventions(before)),
    formatPainting({ ...painting, comments: [] }),
  );
  return savedLike(before, text);
}

export function hasComments(text: string): boolean {
  return new TomlSource(withoutConventions(text)).comments.length > 0;
}

/** Each comment stays beside or above the line that it was with. If that is gone, it joins those at the top. */
function withCommentsOf(old: TomlSource, text: string): string {
  if (old.comments.length === 0) return text;
  const fresh = new TomlSource(text);
  const lines = (source: TomlSource): TomlSpan[] => source.pieces.filter(({ holder }) => !holder?.value);
  const counterparts = new Map(lines(fresh).map((piece) => [subjectOf(fresh, piece), piece]));
  const insertions = old.comments.map(([from, to]): [at: number, text: string] => {
    const comment = old.text.slice(from, to);
    const isAlone = indentAt(old.text, from) !== undefined;
    const earlier = lines(old).findLast(({ range }) => range[0] < from);
    const owner = earlier && isAlone ? lines(old).find(({ range }) => range[0] > from) : earlier;
    const piece = owner && counterparts.get(subjectOf(old, owner));
    if (!piece) return [0, `${comment}\n`];
    if (isAlone) return [startOfLine(text, piece.range[0]), `${comment}\n`];
    return [endOfLine(text, piece.range[piece.value ? 1 : 0]), ` ${comment}`];
  });
  return insertions
    .sort((a, b) => a[0] - b[0])
    .reduceRight((edited, [at, comment]) => inserted(edited, at, comment), text);
}

/** What a line sets. In the legend that is its role, which may be given another character. */
function subjectOf(source: TomlSource, { path }: TomlSpan): string {
  return JSON.stringify(path[0] === "legend" && path.length > 1 ? source.valueAt(path) : path);
}
