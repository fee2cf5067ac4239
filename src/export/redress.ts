import type { Recipe } from "../recipe/model.ts";
import { compileRecipe, type Outfit } from "../skin/compile.ts";
import { withPaintings } from "../skin/painting/compile.ts";

/** The outfit with some of its recipe replaced. It has been compiled once, so there is nothing new to report. */
export function redressed(outfit: Outfit, changes: Partial<Recipe>): Outfit {
  const changed = compileRecipe({ ...outfit.recipe, ...changes }, outfit.template, []);
  const paintings = outfit.paintings.map(({ painting }) => painting);
  return withPaintings(changed, paintings, []);
}
