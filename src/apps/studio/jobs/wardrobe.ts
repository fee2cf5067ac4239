// What the pickers have to offer. The pictures are drawn apart, as they come into view.

import type { TextFile } from "../../../base/text-file.ts";
import { featureNames } from "../../../recipe/face.ts";
import { fitsPlan } from "../../../recipe/item-plans.ts";
import type { Item } from "../../../recipe/model.ts";
import { type Slot, WARDROBE_SLOTS } from "../../../recipe/slots.ts";
import { coatOn, rampsOverCoat } from "./coat-text.ts";
import { coatsFor } from "./coats.ts";
import { withLoader } from "./loading.ts";

export type Offer = Pick<Item, "name" | "slot" | "about" | "themes">;

export interface Catalog {
  /** The recipe that it was made for. */
  readonly file: TextFile;
  /** The slots for which this body has any item. */
  readonly slots: readonly Slot[];
  readonly items: readonly Offer[];
  readonly coats: readonly string[];
  /** The coat that it wears. */
  readonly coat?: string;
  /** The ramps of that coat to which the recipe gives other colours. */
  readonly recolored: readonly string[];
}

export function catalog(file: TextFile): Promise<Catalog> {
  return withLoader(async (loader) => {
    const { recipe, template } = await loader.loadLeniently(file);
    const items = loader.itemsFor(recipe, template.plan.name).map(offerOf);
    const slots = WARDROBE_SLOTS.filter((slot) => items.some((item) => item.slot === slot));
    const coats = coatsFor(template.name);
    const coat = coats.length > 0 ? coatOn(loader, file, recipe) : undefined;
    return { file, slots, items, coats, coat, recolored: rampsOverCoat(file) };
  });
}

/** The features that the recipe's `[face]` could name, by the names that it would use. */
export function featureOffers(file: TextFile): Promise<Offer[]> {
  return withLoader(async (loader) => {
    const { recipe, template } = await loader.loadLeniently(file);
    return loader.wardrobe
      .features(loader.itemFoldersFor(recipe.path, recipe.itemFolders))
      .filter((item) => fitsPlan(item, template.plan.name))
      .flatMap((item) => featureNames(item.slot, [item.name]).map((name) => ({ ...offerOf(item), name })));
  });
}

function offerOf({ name, slot, about, themes }: Item): Offer {
  return { name, slot, about, themes };
}
