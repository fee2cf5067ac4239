import { filterEntries, groupBy } from "../../base/lists.ts";
import type { Item, Recipe, Worn } from "../../recipe/model.ts";
import { nearestSize, rulesFor } from "../../recipe/sized-rules.ts";
import { HELD, isFeature } from "../../recipe/slots.ts";
import type { Outfit } from "../../skin/compile.ts";
import { gridFor } from "../../skin/head/nearest.ts";
import { ownerName } from "../../skin/layers.ts";
import { isAimed } from "../../skin/rig-request.ts";
import type { Template } from "../../template/model.ts";
import { withUsedLegend } from "./references.ts";
import { shownRules } from "./rules.ts";
import { asWorn, type Sight } from "./sight.ts";

const NOTHING_DRAWN = { parts: new Map(), light: {}, emissive: [] };

/** The recipe with only those of its own rules and head grids that run on a frame in sight. */
export function shownBody(recipe: Recipe, { size }: Template, sight: Sight): Recipe {
  const { grids } = recipe;
  const drawn = [...sight.heads].map((one) => gridFor(grids, one)?.facing);
  return withUsedLegend({
    ...recipe,
    rules: shownRules(rulesFor(recipe, size), sight),
    grids: filterEntries(grids, (facing) => drawn.includes(facing)),
    classes: new Map(),
    outlineParts: recipe.outline.has("color") ? recipe.outlineParts : new Map(),
  });
}

/**
 * What is worn, with only the rules that run on a frame in sight. An item that another hides can only hide others,
 * choose the stance, and stand in for the template's face.
 */
export function shownWear({ recipe, template, items: showing }: Outfit, sight: Sight): Worn[] {
  const shows = (worn: Worn): boolean => showing.includes(ownerName(worn, recipe));
  const items = new Map<string, Item>();
  for (const [path, wearings] of groupBy(recipe.wear, ({ item }) => item.path)) {
    const [{ item }] = wearings;
    const mirrorings = wearings.filter(shows).map(({ side }) => side !== item.side);
    const shown = shownItem(item, template, asWorn(sight, mirrorings));
    if (mirrorings.length > 0) items.set(path, shown);
    else if (
      item.hides.length > 0 ||
      item.stance ||
      wearings.some((worn) => worn.slot === HELD || isFeature(worn))
    )
      items.set(path, { ...shown, ...NOTHING_DRAWN });
  }
  return recipe.wear.flatMap((worn) => {
    const item = items.get(worn.item.path);
    return item ? { ...worn, item, colors: shows(worn) ? worn.colors : new Map() } : [];
  });
}

/** Of its lists of rules, only the one for this template's size stays. No frame shows its icon. */
export function shownItem({ about, icon, ...item }: Item, { size }: Template, sight: Sight): Item {
  const rules = shownRules(rulesFor(item, size), sight);
  const nearest = nearestSize(item, size);
  const usual = nearest ? [] : rules;
  // Whether a thing is aimed decides which hand leads, even where the rule that says so does not run.
  const aimed = usual.some(isAimed) ? [] : item.rules.filter(isAimed).slice(0, 1);
  return withUsedLegend({ ...item, rules: [...usual, ...aimed], sized: nearest ? { [nearest]: rules } : {} });
}
