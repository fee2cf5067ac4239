import type { Recipe, Rule, Worn } from "../recipe/model.ts";
import { animationsWithOwnThings } from "../recipe/own-things.ts";
import { HELD } from "../recipe/slots.ts";
import { withFaces } from "../template/faces.ts";
import type { Template } from "../template/model.ts";
import type { Hands, Holding, RigRequest } from "../template/request.ts";
import { typeOf } from "./rule-types.ts";

export function requestOf(recipe: Recipe): RigRequest {
  const { wear } = recipe;
  const heldIn = (name: string): Hands => handsOf(wear.filter(({ anims }) => anims?.includes(name)));
  return {
    proportions: recipe.proportions,
    camera: recipe.camera?.value,
    posture: recipe.posture?.value,
    isRiding: recipe.mount && true,
    moves: recipe.moves?.map(({ value }) => value),
    stance: wear.findLast(({ item, slot }) => item.stance && slot !== HELD)?.item.stance?.value,
    hands: handsOf(wear.filter(({ anims }) => !anims)),
    handsIn: Object.fromEntries(animationsWithOwnThings(recipe).map((name) => [name, heldIn(name)])),
  };
}

/** Whether what a rule draws turns with the hand that holds it. */
export function isAimed({ variants }: Rule): boolean {
  return [...variants.values()].some(({ spec }) => typeOf(spec).isAimed);
}

export function handsOf(wear: readonly Pick<Worn, "item" | "slot" | "side">[]): Hands {
  const holdingOf = ({ stance, secondGrip, rules }: Worn["item"]): Holding => ({
    stance: stance?.value,
    secondGrip,
    isAimed: rules.some(isAimed),
  });
  return Object.fromEntries(
    wear.filter(({ slot }) => slot === HELD).map(({ item, side }) => [side, holdingOf(item)]),
  );
}

/** The template as a recipe and its items need it: posed by its rig, if it has one, and with its faces on. */
export function templateFor(recipe: Recipe, template: Template): Template {
  const { rig, request = {} } = template;
  if (!rig) return withFaces(template);
  const own = requestOf(recipe);
  const wanted = {
    ...own,
    camera: own.camera ?? request.camera,
    posture: own.posture ?? request.posture,
    moves: own.moves ?? request.moves,
    proportions: { ...request.proportions, ...own.proportions },
  };
  return withFaces(rig.keyOf(wanted) === rig.keyOf(request) ? template : rig.ask(wanted, template.mount));
}
