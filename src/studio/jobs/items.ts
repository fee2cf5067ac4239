import type { Loader } from "../../node/loader.ts";
import { fitsPlan } from "../../recipe/item-plans.ts";
import type { Item } from "../../recipe/model.ts";
import type { Outfit } from "../../skin/compile.ts";

/** What a recipe could wear: its own items, the project's and the bundled ones, if they fit its body. */
export function itemsFor(loader: Loader, { recipe, template }: Outfit): Item[] {
  return loader.wardrobe.all().filter((item) => fitsPlan(item, template.plan.name));
}
