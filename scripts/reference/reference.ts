import { commandPage } from "./command-page.ts";
import { faultsOf, readKeyPages } from "./descriptions.ts";
import { editorSchema } from "./editor-schema.ts";
import { fileSchemas } from "./file-schemas.ts";
import { keyPage } from "./key-page.ts";
import { keysByPath } from "./keys.ts";

/** The files that have a schema in `schema/`. The keys of a rig's own files depend on its skeleton. */
const FOR_EDITORS = ["recipe", "item", "project", "pose", "crowd", "layout", "template", "scene"];

export interface Reference {
  /** Text, by its path from the top of the repository. */
  readonly files: ReadonlyMap<string, string>;
  /** Keys with no description, and descriptions of no key. */
  readonly faults: readonly string[];
}

export async function reference(): Promise<Reference> {
  const schemas = fileSchemas();
  const keys = keysByPath(schemas);
  const pages = readKeyPages();
  const files = new Map([["docs/reference/commands.md", await commandPage()]]);
  for (const page of pages) files.set(`docs/reference/${page.name}-keys.md`, keyPage(page, keys));
  for (const name of FOR_EDITORS)
    files.set(`schema/${name}.schema.json`, editorSchema(name, schemas[name], pages));
  return { files, faults: faultsOf(pages, keys) };
}
