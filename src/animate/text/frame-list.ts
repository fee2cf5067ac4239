// Moves whole frames about in a pose file's text, each with its comments. What they refer to is left to the caller.

import { keepingConventions } from "../../base/text-file.ts";
import type { Range } from "../../base/toml-spans.ts";
import type { TomlValue } from "../../base/toml-text.ts";
import { withElement } from "../../recipe/edit/add.ts";
import { aboveComments, belowComments, inserted, spliced } from "../../recipe/edit/lines.ts";
import { removed } from "../../recipe/edit/remove.ts";
import { TomlSource } from "../../recipe/edit/source.ts";

/** The text with a copy of one entry of a top-level list of tables, which takes the position `to`. */
export function withCopy(text: string, list: string, index: number, to: number): string {
  return keepingConventions(text, (plain) => {
    const source = new TomlSource(plain);
    return source.at([list])
      ? withElement(source, [list], to, source.valueAt([list, index]) as TomlValue)
      : withBlock(source, list, to, blockOf(source, list, index));
  });
}

export function withMoved(text: string, list: string, index: number, to: number): string {
  return keepingConventions(text, (plain) => {
    const source = new TomlSource(plain);
    if (source.at([list])) {
      const rest = new TomlSource(removed(source, [list, index]));
      return withElement(rest, [list], to, source.valueAt([list, index]) as TomlValue);
    }
    const rest = rangesOf(source, list, index).reduceRight(withoutLines, plain);
    return withBlock(new TomlSource(rest), list, to, blockOf(source, list, index));
  });
}

/** The stretches of lines that an entry takes. There are several only if other tables stand among its own. */
function rangesOf(source: TomlSource, list: string, index: number): Range[] {
  const sections = source.pieces.filter(({ value }) => !value);
  const own = new Set(source.under([list, index]));
  const ranges: [number, number][] = [];
  for (const [at, section] of sections.entries()) {
    if (!own.has(section)) continue;
    const end = belowComments(source, section.range[1]);
    if (own.has(sections[at - 1])) ranges[ranges.length - 1][1] = end;
    else ranges.push([aboveComments(source, section.range[0]), end]);
  }
  return ranges;
}

function blockOf(source: TomlSource, list: string, index: number): string {
  return rangesOf(source, list, index)
    .map((range) => source.text.slice(...range))
    .join("\n\n");
}

/** Takes out some lines, and the blank ones before them, or else those after. */
function withoutLines(text: string, [from, to]: Range): string {
  const start = text.slice(0, from).replace(/\n+$/, "").length;
  return start > 0 ? spliced(text, [start, to]) : text.slice(to).replace(/^\n+/, "");
}

function withBlock(source: TomlSource, list: string, index: number, block: string): string {
  const [next] = rangesOf(source, list, index);
  if (next) return inserted(source.text, next[0], `${block}\n\n`);
  const [, end] = rangesOf(source, list, index - 1).at(-1) as Range;
  return inserted(source.text, end, `\n\n${block}`);
}
