import { parseToml } from "../../input/toml.ts";
import { readText } from "../../node/files.ts";
import { bundledCoatNames, bundledRecipePath } from "../../node/recipes.ts";

/** The bundled coats that were made for a template. */
export function coatsFor(template: string): string[] {
  return bundledCoatNames().filter((coat) => templateOf(coat) === template);
}

function templateOf(coat: string): unknown {
  const { template, extends: parent } = parseToml(readText(bundledRecipePath(coat))).value;
  return template ?? templateOf(String(parent));
}
