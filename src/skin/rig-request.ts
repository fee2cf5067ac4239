import type { Located, Recipe } from "../recipe/model.ts";
import { withFaces } from "../template/faces.ts";
import type { RigRequest, Template } from "../template/model.ts";

/** The stance that a recipe's items ask for. Of several, it is that of the item drawn last. */
export function stanceOf({ wear }: Recipe): Located<string> | undefined {
  return wear.findLast(({ item }) => item.stance)?.item.stance;
}

export function requestOf(recipe: Recipe): RigRequest {
  return { proportions: recipe.proportions, camera: recipe.camera?.value, stance: stanceOf(recipe)?.value };
}

/** The template as a recipe and its items need it: posed by its rig, if it has one, and with its faces on. */
export function templateFor(recipe: Recipe, template: Template): Template {
  const { rig, request = {} } = template;
  if (!rig) return withFaces(template);
  const wanted = {
    ...requestOf(recipe),
    camera: recipe.camera?.value ?? request.camera,
    proportions: { ...request.proportions, ...recipe.proportions },
  };
  return withFaces(rig.keyOf(wanted) === rig.keyOf(request) ? template : rig.ask(wanted));
}
