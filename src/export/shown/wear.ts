import { groupBy } from "../../pixels/lists.ts";
import type { Item, Recipe, Worn } from "../../recipe/model.ts";
import type { Outfit } from "../../skin/compile.ts";
import { ownerName } from "../../skin/layers.ts";
import { withUsedLegend } from "./references.ts";
import { atOneSize, shownRules } from "./rules.ts";
import { asWorn, type Sight } from "./sight.ts";

/** What is worn, with only the rules that reach a frame in sight. An item that another hides draws nothing. */
export function shownWear({ recipe, template, items: showing }: Outfit, sight: Sight): Worn[] {
  const shows = (worn: Worn): boolean => showing.includes(ownerName(worn, recipe));
  const items = new Map<string, Item>();
  for (const [name, wearings] of groupBy(recipe.wear, ({ item }) => item.name)) {
    const item = atOneSize(wearings[0].item, template);
    const mirrorings = wearings.filter(shows).map(({ side }) => side !== item.side);
    if (mirrorings.length > 0) items.set(name, shownItem(item, asWorn(sight, mirrorings)));
    // A hidden item still hides others.
    else if (item.hides.length > 0)
      items.set(name, { ...shownItem(item, asWorn(sight, [])), ...NOTHING_DRAWN });
  }
  return recipe.wear.flatMap((worn) => {
    const item = items.get(worn.item.name);
    return item ? { ...worn, item, colors: shows(worn) ? worn.colors : new Map() } : [];
  });
}

const NOTHING_DRAWN = { parts: new Map(), light: {}, emissive: [] };

export function shownItem({ about, ...item }: Item, sight: Sight): Item {
  const { rules, smallRules } = item;
  return withUsedLegend({
    ...item,
    rules: shownRules(rules, sight),
    smallRules: smallRules && shownRules(smallRules, sight),
  });
}

/** The recipe with each item changed once, however often it is worn. */
export function withItems(recipe: Recipe, change: (item: Item) => Item): Recipe {
  const changed = new Map(
    [...new Set(recipe.wear.map(({ item }) => item))].map((item) => [item, change(item)]),
  );
  return { ...recipe, wear: recipe.wear.map((worn) => ({ ...worn, item: changed.get(worn.item) as Item })) };
}
