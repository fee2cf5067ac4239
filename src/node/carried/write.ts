import { resolve, sep } from "node:path";
import type { CarriedRecipe } from "../../export/carried/carried-recipe.ts";
import { itemToTable, recipeToTable } from "../../export/carried/recipe-table.ts";
import { tableToToml } from "../../export/carried/toml-text.ts";
import { cellOf } from "../../export/cell.ts";
import { shownOutfit } from "../../export/shown/outfit.ts";
import { withoutHistory } from "../../export/shown/paintings.ts";
import type { TextFile } from "../../input/text-file.ts";
import { parseToml } from "../../input/toml.ts";
import type { Item, Recipe } from "../../recipe/model.ts";
import { formatPainting, type Painting } from "../../recipe/painting.ts";
import { formatPaintingName } from "../../recipe/painting-name.ts";
import { stemOf } from "../../rig/rig-files.ts";
import type { Character } from "../../skin/character.ts";
import type { Outfit } from "../../skin/compile.ts";
import { packagePath } from "../package-root.ts";
import { shownPoses } from "./poses.ts";

/** The texts that an outfit was made from. */
export interface OutfitSources {
  /** The recipe and its parents, the nearest first. */
  readonly lineage: readonly TextFile[];
  readonly template: CarriedRecipe["template"];
  /** Of two with one name, the later is used. */
  readonly poses: readonly TextFile[];
  textOf(path: string): TextFile;
}

const BUNDLED_WARDROBE = packagePath("assets", "wardrobe");

/**
 * What it takes to draw a character's frames again elsewhere, and no more.
 * @param shown the outfit dressed, with only the chosen frames. Without it, all that any frame or format could be
 * drawn from is there, which tells whether an outfit has changed, and is not for shipping.
 */
export function recipeToCarry(outfit: Outfit, sources: OutfitSources, shown?: Character): CarriedRecipe {
  const { template } = sources;
  const poseFiles = new Map(sources.poses.map((file) => [stemOf(file.path), file]));
  if (!shown) {
    const paintings = outfit.paintings.map(({ painting }) => withoutHistory(painting, outfit, () => true));
    const poses = [...poseFiles].map(([name, file]) => ({ name, text: tableToToml(parseToml(file).value) }));
    return { ...textsOf(outfit.recipe, paintings), template, poses };
  }
  const { recipe, paintings } = shownOutfit(outfit, shown, isOwn);
  return {
    ...textsOf(recipe, paintings),
    template,
    poses: shownPoses(poseFiles, shown, recipe, template.isBundled),
    cells: { template: cellOf(shown.template), sheet: cellOf(shown) },
  };
}

export function isBundledItem(path: string): boolean {
  return resolve(path).startsWith(`${BUNDLED_WARDROBE}${sep}`);
}

function isOwn({ path }: Item): boolean {
  return !isBundledItem(path);
}

function textsOf(
  recipe: Recipe,
  paintings: readonly Painting[],
): Pick<CarriedRecipe, "recipe" | "items" | "paintings"> {
  const items = new Map(recipe.wear.flatMap(({ item }) => (isOwn(item) ? [[item.name, item]] : [])));
  return {
    recipe: tableToToml(recipeToTable(recipe)),
    items: [...items].map(([name, item]) => ({ name, text: tableToToml(itemToTable(item)) })),
    paintings: paintings.map((painting) => ({
      name: formatPaintingName(painting),
      text: formatPainting(painting),
    })),
  };
}
