import { filterEntries } from "../../base/lists.ts";
import { SKIN } from "../../recipe/bare-skin.ts";
import type { Design, Item, Ramp, Recipe } from "../../recipe/model.ts";
import type { Painting } from "../../recipe/painting/model.ts";
import { ownerName } from "../../skin/layers.ts";
import { colorsNamedBy, rampOf, rolesIn, withItems } from "./references.ts";

/** The colour slots of an item that it or a painting names. */
export function slotsInUse(item: Item, owners: readonly string[], roles: readonly string[]): Set<string> {
  const painted = owners.flatMap((owner) =>
    roles.flatMap((role) => (role.startsWith(`${owner}:`) ? role.slice(owner.length + 1) : [])),
  );
  return new Set([...colorsNamedBy(item), ...painted].map(rampOf));
}

/** The ramps of a recipe that it, its items or a painting names. */
export function rampsInUse(recipe: Recipe, roles: readonly string[]): Set<string> {
  const ofItems = recipe.wear.flatMap(({ item, colors }) => [
    ...[...colors.values()].map(({ value }) => value),
    ...colorsNamedBy(item).filter((color) => rampOf(color) === SKIN),
  ]);
  // On a locked palette, every other ramp keeps off the skin's colour.
  return new Set(
    [...colorsNamedBy(recipe), ...ofItems, ...roles, ...(recipe.lock ? [SKIN] : [])].map(rampOf),
  );
}

/** The recipe without the ramps, and its items without the colour slots, that nothing names. */
export function withUsedColors(recipe: Recipe, paintings: readonly Painting[]): Recipe {
  const roles = rolesIn(paintings);
  const dressed = withItems(recipe, (item) => {
    const owners = recipe.wear.filter((worn) => worn.item === item).map((worn) => ownerName(worn, recipe));
    const used = slotsInUse(item, owners, roles);
    const [colors, emissive] = keptRamps(item.colors, item, (name) => used.has(name));
    return { ...item, colors, emissive };
  });
  const clothed = withoutStrayColors(dressed);
  const used = rampsInUse(clothed, roles);
  const [palette, emissive] = keptRamps(recipe.palette, recipe, (name) => used.has(name));
  return { ...clothed, palette, emissive };
}

/** Without the colours that it gives to slots which its items no longer have. */
export function withoutStrayColors(recipe: Recipe): Recipe {
  const wear = recipe.wear.map((worn) => ({
    ...worn,
    colors: filterEntries(worn.colors, (name) => worn.item.colors.has(name)),
  }));
  return { ...recipe, wear };
}

/** Some of a design's ramps, and those among them that glow. */
export function keptRamps(
  ramps: ReadonlyMap<string, Ramp>,
  { emissive }: Design,
  stays: (name: string) => boolean,
): [ramps: Map<string, Ramp>, emissive: Design["emissive"]] {
  const kept = filterEntries(ramps, stays);
  const glowing = emissive.filter(({ value }) => stays(value));
  if (glowing.length > 0 || emissive.length === 0) return [kept, glowing];

  // `sheet.json` tells of glow and light if any ramp glows, so an empty one stands in for those that did.
  let value = "unlit";
  while (kept.has(value)) value += "_";
  const { place } = emissive[0];
  return [kept.set(value, { slots: new Map(), place }), [{ value, place }]];
}
