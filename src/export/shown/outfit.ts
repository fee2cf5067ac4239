import { withFaceColors } from "../../recipe/face.ts";
import type { Item, Recipe } from "../../recipe/model.ts";
import type { Painting } from "../../recipe/painting/model.ts";
import type { Character } from "../../skin/character.ts";
import type { Outfit } from "../../skin/compile.ts";
import { withUsedColors } from "./colors.ts";
import { withoutCovered } from "./covered.ts";
import { withThingsHeldIn } from "./held.ts";
import { shownPaintings } from "./paintings.ts";
import { shownBody, shownWear } from "./recipe.ts";
import { withUsedShades } from "./shades.ts";
import { sightOf, undressed } from "./sight.ts";

/**
 * The part of an outfit that draws a character's frames. It dresses them just as the whole does.
 * @param character the outfit dressed, with only the chosen animations and facings.
 * @param isOwn whether an item's text is carried, and not just its name.
 */
export function shownOutfit(
  outfit: Outfit,
  character: Character,
  isOwn: (item: Item) => boolean,
): { recipe: Recipe; paintings: Painting[] } {
  const { template } = outfit;
  // The hair that brows take their colour from may be hidden, and so be left out.
  const recipe = withFaceColors(outfit.recipe);
  const animations = undressed(template, character.animations);
  const sight = sightOf(animations, template, recipe);
  const paintings = shownPaintings(outfit, animations);
  const held = withThingsHeldIn(animations, recipe);
  const inSight = {
    ...shownBody(held, template, sight),
    wear: shownWear({ ...outfit, recipe: held }, sight),
  };
  const uncovered = withoutCovered(inSight, paintings, character, isOwn);
  return { recipe: withUsedShades(withUsedColors(uncovered, paintings), paintings, outfit), paintings };
}
