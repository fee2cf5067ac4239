import { asMeant } from "../../base/suggest.ts";
import type { Outfit } from "../../skin/compile.ts";
import type { Choice } from "../../template/choice.ts";
import { animationNamesOf, answersTo } from "../../template/steps.ts";
import type { Loader } from "../loading/loader.ts";
import { isSheetPath } from "../loading/recipes.ts";

/** The frames to ship: those asked for, or else the project's, or else those that a reopened sheet was made with. */
export function choiceFor({ recipe, template }: Outfit, loader: Loader, asked: Choice): Choice {
  const { anims, facings } = loader.settings.project?.keys.export ?? {};
  const carried = isSheetPath(recipe.path) ? loader.sheetOf(recipe)?.carried : undefined;
  // One list serves people and animals, so each takes what it has. With none of them, it is told so.
  const known = anims?.filter((name) => template.animations.some((animation) => answersTo(animation, name)));
  return {
    anims:
      asMeant(asked.anims, animationNamesOf(template.animations)) ??
      (known?.length === 0 ? anims : known) ??
      carried?.anims,
    facings: asked.facings ?? facings ?? carried?.facings,
  };
}
