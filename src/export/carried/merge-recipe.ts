import { isTable } from "../../input/toml.ts";
import { rgbaToHex } from "../../pixels/color.ts";
import type { Recipe, Worn } from "../../recipe/model.ts";
import type { Table } from "./toml-text.ts";

/** The keys by which a recipe names a file or a folder. */
export const PATH_KEYS = ["extends", "template", "poses", "items", "paintings", "linked"] as const;

/**
 * One recipe that does what a recipe and its parents do together, and names no file.
 * @param lineage the parsed files, the eldest first.
 */
export function mergeRecipe(recipe: Recipe, lineage: readonly Table[]): Table {
  const merged = lineage.reduce((parent, { extra_rules: extra = [], ...child }) => {
    const table = overlaid(parent, child);
    return { ...table, rules: [table.rules ?? [], extra].flat() };
  }, {});
  for (const key of PATH_KEYS) delete merged[key];

  // These two merge by rules of their own, so they are taken from the recipe as it was read.
  const palette = [...recipe.palette].map(([name, { slots }]) => [
    name,
    Object.fromEntries([...slots].map(([slot, color]) => [slot, rgbaToHex(color)])),
  ]);
  return { ...merged, palette: Object.fromEntries(palette), wear: recipe.wear.map(wearEntry) };
}

/** Tables merge, and everything else replaces. A head grid with its size is one value, though it is a table. */
function overlaid(parent: Table, child: Table, name = ""): Table {
  const entries = Object.entries(child).map(([key, value]) => {
    const inherited = Object.hasOwn(parent, key) ? parent[key] : undefined;
    const merges = name !== "grids" && isTable(inherited) && isTable(value);
    return [key, merges ? overlaid(inherited, value, key) : value];
  });
  return { ...parent, ...Object.fromEntries(entries) };
}

function wearEntry({ item, slot, side, colors }: Worn): Table {
  const chosen = [...colors].map(([name, { value }]) => [name, value]);
  return { item: item.name, slot, side, colors: Object.fromEntries(chosen) };
}
