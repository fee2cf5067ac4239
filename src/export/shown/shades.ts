import { filterEntries, mapEntries } from "../../base/lists.ts";
import type { Item, Ramp, Recipe } from "../../recipe/model.ts";
import type { Painting } from "../../recipe/painting/model.ts";
import { growRamp } from "../../recipe/ramp.ts";
import type { Outfit } from "../../skin/compile.ts";
import { ownerName } from "../../skin/layers.ts";
import { colorsNamedBy, rampOf, rolesIn, withItems } from "./references.ts";

/** The slots that tones and gear look for without naming them. */
const GROWN_SLOTS = [...growRamp(0).keys()];

/** The recipe without the single colours that cannot show: slots that nothing names, and items' unworn defaults. */
export function withUsedShades(recipe: Recipe, paintings: readonly Painting[], outfit: Outfit): Recipe {
  const references = [
    ...[recipe, ...recipe.wear.map(({ item }) => item)].flatMap(colorsNamedBy),
    ...recipe.wear.flatMap(({ colors }) => [...colors.values()].map(({ value }) => value)),
    ...rolesIn(paintings),
  ];
  // A slot passes by its name from a recipe's ramp to an item's, and from a coat to its markings.
  const named = new Set([...GROWN_SLOTS, ...references.map((one) => one.slice(rampOf(one).length + 1))]);
  // A locked ramp's colours are chosen together, so each of its slots bears on the rest.
  const thinned = (ramp: Ramp): Ramp =>
    recipe.lock ? ramp : { ...ramp, slots: filterEntries(ramp.slots, (slot) => named.has(slot)) };
  const dressed = withItems(recipe, (item) => ({
    ...item,
    colors: mapEntries(item.colors, (ramp, name) => thinned(asWorn(ramp, name, item, outfit))),
  }));
  return { ...dressed, palette: mapEntries(recipe.palette, thinned) };
}

/** A default that the recipe always replaces becomes the colour that replaces it. */
function asWorn(usual: Ramp, name: string, item: Item, { recipe, ramps }: Outfit): Ramp {
  const wearings = recipe.wear.filter((worn) => worn.item.path === item.path);
  const scoped = `${ownerName(wearings[0], recipe)}:${name}`;
  const base = ramps.find((ramp) => ramp.name === scoped)?.slots.get("base");
  if (base === undefined || !wearings.every(({ colors }) => colors.has(name))) return usual;
  const grown = growRamp(base);
  return { ...usual, slots: mapEntries(usual.slots, (color, slot) => grown.get(slot) ?? color) };
}
