import { type AST, getStaticTOMLValue, parseTOML } from "toml-eslint-parser";

/** A `key = value` pair, and where it stands in its file's text. */
interface Pair {
  readonly range: AST.Range;
  readonly text: string;
  /** The same for equal values, however they are spelt. */
  readonly value: string;
}

/** The top of the file, a `[table]`, or one of the `[[animations]]`. */
interface Section {
  readonly range: AST.Range;
  readonly header?: AST.Range;
  readonly pairs: ReadonlyMap<string, Pair>;
}

interface Edit {
  readonly range: AST.Range;
  readonly text: string;
}

/**
 * Carries the changes between two generated manifests into a person's edited copy of the first.
 * Keys that they changed, and all their comments, stay as they are. Each text must be valid TOML.
 */
export function mergeManifest(before: string, edited: string, after: string): string {
  const [oldSections, ownSections, newSections] = [before, edited, after].map(sectionsOf);
  const edits: Edit[] = [];
  const additions: string[] = [];

  for (const id of new Set([...oldSections.keys(), ...newSections.keys()])) {
    const old = oldSections.get(id);
    const fresh = newSections.get(id);
    const own = ownSections.get(id) ?? (old && renamedFrom(old, ownSections, oldSections));
    if (!own) {
      if (fresh && !old) additions.push(`\n${after.slice(...fresh.range)}\n`);
    } else if (fresh || !id.startsWith("animations")) {
      edits.push(...mergeSection(old, own, fresh));
    } else if (old && own.header && facingsOf(own) === facingsOf(old)) {
      const ranges = [own.header, ...[...own.pairs.values()].map(({ range }) => range)];
      edits.push(...ranges.map((range) => ({ range, text: "" })));
    }
  }

  const fromTheEnd = edits.toReversed().sort((a, b) => b.range[0] - a.range[0]);
  return fromTheEnd.reduce(applyEdit, edited) + additions.join("");
}

function mergeSection(old: Section | undefined, own: Section, fresh: Section | undefined): Edit[] {
  const keys = new Set([...(old?.pairs.keys() ?? []), ...(fresh?.pairs.keys() ?? [])]);
  return [...keys].flatMap((key): Edit[] => {
    const [oldPair, ownPair, newPair] = [old, own, fresh].map((section) => section?.pairs.get(key));
    if (ownPair?.value !== oldPair?.value || newPair?.value === oldPair?.value) return [];
    if (ownPair) return [{ range: ownPair.range, text: newPair?.text ?? "" }];
    return [{ range: [own.range[1], own.range[1]], text: `\n${newPair?.text}` }];
  });
}

/** An animation that a person renamed is known by its frames. */
function renamedFrom(
  old: Section,
  own: ReadonlyMap<string, Section>,
  known: ReadonlyMap<string, Section>,
): Section | undefined {
  const facings = facingsOf(old);
  const renamed = [...own].find(
    ([id, section]) => !known.has(id) && facings !== "" && facingsOf(section) === facings,
  );
  return renamed?.[1];
}

function facingsOf({ pairs }: Section): string {
  return [...pairs].flatMap(([key, { value }]) => (key.startsWith("facings") ? key + value : [])).join();
}

/** Deleting all of a line takes its line break too. */
function applyEdit(text: string, { range: [start, end], text: replacement }: Edit): string {
  const emptiesLine = replacement === "" && text[start - 1] === "\n" && text[end] === "\n";
  return text.slice(0, emptiesLine ? start - 1 : start) + replacement + text.slice(end);
}

function sectionsOf(text: string): Map<string, Section> {
  const [{ body }] = parseTOML(text, { tomlVersion: "1.1" }).body;
  const sectionOf = (nodes: readonly AST.TOMLKeyValue[], header?: AST.Range): Section => {
    const pairs = nodes.map(({ key, value, range }): [string, Pair] => [
      // Colours are keys, and may be written in either case.
      getStaticTOMLValue(key).join(".").toLowerCase(),
      { range, text: text.slice(...range), value: JSON.stringify(getStaticTOMLValue(value)) },
    ]);
    const lastEnd = nodes.at(-1)?.range[1] ?? header?.[1] ?? 0;
    const lineEnd = `${text}\n`.indexOf("\n", lastEnd);
    return { range: [header?.[0] ?? 0, lineEnd], header, pairs: new Map(pairs) };
  };

  const sections = new Map([["", sectionOf(body.filter((node) => node.type === "TOMLKeyValue"))]]);
  for (const table of body.filter((node) => node.type === "TOMLTable")) {
    const isList = table.kind === "array";
    const headerEnd = text.indexOf("]", table.key.range[1]) + (isList ? 2 : 1);
    const section = sectionOf(table.body, [table.range[0], headerEnd]);
    const name = getStaticTOMLValue(table.key).join(".");
    sections.set(isList ? `${name} ${section.pairs.get("name")?.value}` : name, section);
  }
  return sections;
}
