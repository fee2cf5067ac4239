import { mapValues } from "../../src/base/lists.ts";
import { descriptionsByPath, type KeyPage } from "./descriptions.ts";
import { type JsonSchema, keysOf, pathOfForm } from "./keys.ts";

/** In characters of JSON. Anything shorter is no longer than a reference to it. */
const WORTH_SHARING = 120;

/** The text of a JSON Schema with every key described, for editors to show. */
export function editorSchema(name: string, bare: JsonSchema, pages: readonly KeyPage[]): string {
  const schema: JsonSchema = JSON.parse(JSON.stringify(bare));
  const descriptions = descriptionsByPath(pages);
  for (const key of keysOf(schema, name)) key.schema.description = unlinked(descriptions.get(key.path));
  const tables = pages.flatMap((page) => page.tables);
  for (const rule of schema.definitions?.rule.anyOf ?? [])
    rule.description = unlinked(tables.find(({ at }) => at === pathOfForm(rule, "rule"))?.about);
  return `${JSON.stringify(withRepeatsShared(schema), null, 1)}\n`;
}

/** The manual's relative links lead nowhere from an editor. */
function unlinked(text: string | undefined): string | undefined {
  return text?.replace(/\[([^\]]+)\]\([^)]+\)/g, "$1");
}

/** Moves each key that recurs to `definitions`. A rule's keys recur under `per_facing` and `per_size`. */
function withRepeatsShared(schema: JsonSchema): JsonSchema {
  const counts = new Map<string, number>();
  for (const key of keysOf(schema, "")) {
    const text = JSON.stringify(key.schema);
    if (text.length > WORTH_SHARING) counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  const names = new Map<string, string>();
  const definitions: Record<string, unknown> = {};
  const referenceTo = (own: JsonSchema, key: string): unknown => {
    const text = JSON.stringify(own);
    if ((counts.get(text) ?? 0) < 2) return shared(own);
    if (!names.has(text)) {
      const namesakes = [...names.values()].filter((other) => other.startsWith(`${key}-`));
      const name = `${key}-${namesakes.length + 1}`;
      names.set(text, name);
      definitions[name] = shared(own);
    }
    return { $ref: `#/definitions/${names.get(text)}` };
  };
  const shared = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(shared);
    if (typeof value !== "object" || value === null) return value;
    return mapValues(value as Record<string, unknown>, (inner, word) =>
      word === "properties" ? mapValues(inner as Record<string, JsonSchema>, referenceTo) : shared(inner),
    );
  };
  const top = shared(schema) as JsonSchema;
  return { ...top, definitions: { ...top.definitions, ...definitions } as JsonSchema["definitions"] };
}
