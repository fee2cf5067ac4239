import { remembered } from "../../../base/remembered.ts";
import { isTable } from "../../../base/toml.ts";
import type { TomlTable } from "../../../base/toml-text.ts";
import {
  bundledCoatNames,
  bundledRecipePath,
  findParentRecipe,
  isBundledRecipe,
} from "../../../project/loading/recipes.ts";
import { host } from "./host.ts";
import { tableIn } from "./toml-table.ts";

/** The keys of a recipe that a coat gives, as its files write them. */
export interface CoatKeys extends TomlTable {
  readonly palette: TomlTable;
  readonly parts: TomlTable;
  readonly eyes: TomlTable;
  readonly rules: readonly TomlTable[];
}

export const GLOW_KEYS = ["emissive", "emissive_strength", "light"];

const known = new Map<string, CoatKeys>();

/** The bundled coats that were made for a template. Those that leave its shape alone come first. */
export function coatsFor(template: string): string[] {
  const reshapes = (coat: string): number =>
    Number("proportions" in coatKeys(coat) || "wear" in coatKeys(coat));
  return bundledCoatNames(host)
    .filter((coat) => coatKeys(coat).template === template)
    .sort((a, b) => reshapes(a) - reshapes(b));
}

/** A bundled coat with its parents merged in. */
export function coatKeys(coat: string): CoatKeys {
  return remembered(known, coat, () => {
    const own = tableIn(host.readText(bundledRecipePath(host, coat)));
    return mergedKeys(own.extends === undefined ? [own] : [coatKeys(String(own.extends)), own]);
  });
}

/** @param lineage the eldest first. */
export function mergedKeys(lineage: readonly TomlTable[]): CoatKeys {
  const merged = (parent: unknown, child: unknown): unknown => {
    if (!isTable(parent) || !isTable(child)) return child;
    const entries = Object.entries(child).map(([key, value]) => [key, merged(parent[key], value)]);
    return { ...parent, ...Object.fromEntries(entries) };
  };
  return lineage.reduce<CoatKeys>(
    (parent, { extra_rules: extra = [], ...child }) => {
      const keys = merged(parent, child) as CoatKeys;
      return { ...keys, rules: [keys.rules, extra as TomlTable[]].flat() };
    },
    { palette: {}, parts: {}, eyes: {}, rules: [] },
  );
}

/** Whether `extends = name` in this file would mean the bundled coat, and not a recipe of the user's. */
export function namesACoat(path: string, name: unknown): name is string {
  if (typeof name !== "string" || !bundledCoatNames(host).includes(name)) return false;
  return isBundledRecipe(host, findParentRecipe(host, { value: name, place: { file: path } }));
}

/** The distinct names in a part expression. */
export function partsIn(expression: string): string[] {
  return [...new Set(expression.split("+"))].sort();
}
