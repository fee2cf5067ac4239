// The words are kept apart from the zod schemas, which games bundle and every command has to build.
import { readdirSync } from "node:fs";
import * as z from "zod";
import { readToml } from "../../src/base/schema.ts";
import { parseToml, type TomlDocument } from "../../src/base/toml.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import type { Key } from "./keys.ts";

const FOLDER = "schema/descriptions";
const SHARED = "shared";

const texts = z.record(z.string(), z.string());

const tableSchema = z.strictObject({
  heading: z.string(),
  about: z.string().default(""),
  /** The path that its keys count from. */
  at: z.string(),
  /** Sets of keys in shared.toml, which come before its own. */
  with: z.array(z.string()).default([]),
  /** A description may end with "Default: …." or "Required.", for what the schema does not know. */
  keys: texts.default({}),
  /** Words for a type that depends on the rig, or that is checked after the schema. */
  types: texts.default({}),
  /** Keys that are accepted and do nothing. */
  ignored: z.array(z.string()).default([]),
});

const pageSchema = z.strictObject({ title: z.string(), about: z.string(), tables: z.array(tableSchema) });

export type KeyTable = z.output<typeof tableSchema>;

export interface KeyPage extends z.output<typeof pageSchema> {
  readonly name: string;
}

/** Each table has its shared keys filled in. */
export function readKeyPages(): KeyPage[] {
  const documentOf = (name: string): TomlDocument =>
    parseToml(nodeHost.readText(packagePath(FOLDER, `${name}.toml`)));
  const shared = readToml(documentOf(SHARED), z.record(z.string(), texts));
  const filledIn = (table: KeyTable): KeyTable => ({
    ...table,
    keys: Object.assign({}, ...table.with.map((set) => shared[set]), table.keys),
  });
  return readdirSync(packagePath(FOLDER))
    .flatMap((file) => /^(.+)\.toml$/.exec(file)?.[1] ?? [])
    .filter((name) => name !== SHARED)
    .sort()
    .map((name) => {
      const page = readToml(documentOf(name), pageSchema);
      return { ...page, name, tables: page.tables.map(filledIn) };
    });
}

export function descriptionsByPath(pages: readonly KeyPage[]): Map<string, string> {
  return new Map(
    pages
      .flatMap(({ tables }) => tables)
      .flatMap(({ at, keys, ignored }) =>
        [...Object.entries(keys), ...ignored.map((key) => [key, "This key is ignored."])].map(
          ([key, text]) => [`${at}.${key}`, text] as const,
        ),
      ),
  );
}

export function faultsOf(pages: readonly KeyPage[], keys: ReadonlyMap<string, Key>): string[] {
  const descriptions = descriptionsByPath(pages);
  return [
    ...[...keys.keys()]
      .filter((path) => !descriptions.has(path))
      .map((path) => `\`${path}\` has no description; add one in ${FOLDER}`),
    ...[...descriptions].flatMap(([path, text]) => {
      if (!keys.has(path)) return `${FOLDER} describes \`${path}\`, which no schema has`;
      return /^[A-Z`].* .*\.$/s.test(text) ? [] : `the description of \`${path}\` is not a sentence`;
    }),
  ];
}
