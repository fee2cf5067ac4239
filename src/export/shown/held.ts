import type { Recipe, Worn } from "../../recipe/model.ts";
import type { Animation } from "../../template/model.ts";
import { animationNamesOf } from "../../template/steps.ts";
import { givesLight } from "./references.ts";

/** The recipe without what it holds, or leaves the hands free for, in any animations but these. */
export function withThingsHeldIn(animations: readonly Animation[], recipe: Recipe): Recipe {
  const names = animationNamesOf(animations);
  // An item that is worn twice is named by its animations.
  const mustStay = (worn: Worn): boolean =>
    givesLight(worn.item) ||
    recipe.wear.some(
      (other) => other !== worn && other.item.name === worn.item.name && [worn, other].some(isPlayed),
    );
  const isPlayed = ({ anims }: Worn): boolean => anims?.some((name) => names.includes(name)) ?? false;
  const wear = recipe.wear.flatMap((worn): Worn[] => {
    if (!worn.anims || mustStay(worn)) return [worn];
    return isPlayed(worn) ? [{ ...worn, anims: worn.anims.filter((name) => names.includes(name)) }] : [];
  });
  return { ...recipe, wear, freeHands: recipe.freeHands?.filter(({ value }) => names.includes(value)) };
}
