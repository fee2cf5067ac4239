import type { KeyPage, KeyTable } from "./descriptions.ts";
import type { Key } from "./keys.ts";
import { code, listed, page, table } from "./markdown.ts";
import { NAMED_TYPES, typeWords } from "./type-words.ts";

const HEADINGS = ["Key", "Type and range", "Default", "Description"];
const REQUIRED = "**Required**";

export function keyPage({ name, title, about, tables }: KeyPage, keys: ReadonlyMap<string, Key>): string {
  const sections = tables.flatMap((one) => section(one, keys));
  const contents = tables.map(({ heading }) => `[${heading}](#${anchorOf(heading)})`).join(" · ");
  const types = Object.entries(NAMED_TYPES)
    .filter(([type]) => sections.some((text) => text.includes(`*${type}*`)))
    .map(([type, names]) => `A *${type}* is ${listed(names.map(code), "or")}.`);
  return page(title, `the schemas and schema/descriptions/${name}.toml`, [
    about,
    ...types,
    tables.length > 3 ? contents : "",
    ...sections,
  ]);
}

function section(described: KeyTable, keys: ReadonlyMap<string, Key>): string[] {
  const { heading, about, at, types, ignored } = described;
  const rows = Object.entries(described.keys).flatMap(([name, text]) => {
    const key = keys.get(`${at}.${name}`);
    if (!key) return [];
    const [, sentence, stated, required] = /^(.*?)(?: Default: (.*)\.|( Required\.))?$/s.exec(text) ?? [];
    const usual = stated ?? (required || key.isRequired ? REQUIRED : defaultWords(key.schema.default));
    return [[code(name), types[name] ?? typeWords(key.schema), usual, sentence]];
  });
  const note = `These keys are accepted and ignored: ${listed(ignored.map(code), "and")}.`;
  return [`## ${heading}`, about, table(HEADINGS, rows), ignored.length > 0 ? note : ""];
}

/** An empty list or table is no default worth telling. */
function defaultWords(value: unknown): string {
  const written = JSON.stringify(value) ?? "{}";
  return ["{}", "[]"].includes(written) ? "" : code(written.replaceAll(",", ", "));
}

function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
}
