import type { Problem } from "../../base/problem.ts";
import type { Recipe } from "../../recipe/model.ts";
import type { Painting } from "../../recipe/painting/model.ts";
import type { Character, DressedFrame } from "../../skin/character.ts";
import { compileRecipe } from "../../skin/compile.ts";
import { Dresser } from "../../skin/dresser.ts";
import { withPaintings } from "../../skin/painting/compile.ts";
import { requestOf } from "../../skin/rig-request.ts";
import { undressed } from "./sight.ts";

const BOX = ["x", "y", "width", "height"] as const;

/** Whether a recipe dresses a character's frames just as they are. It stops at the first strip that differs. */
export function drawsTheSame(recipe: Recipe, paintings: readonly Painting[], character: Character): boolean {
  const { template, materials, painters } = character;
  if (!isPosedAlike(recipe, character)) return false;
  const problems: Problem[] = [];
  const compiled = compileRecipe(recipe, { ...template, rig: undefined }, problems);
  const outfit = withPaintings(compiled, paintings, problems);
  if (problems.length > 0) return false;

  const isSame = (frame: DressedFrame, wanted: DressedFrame): boolean =>
    BOX.every((key) => frame[key] === wanted[key]) &&
    frame.material.every(
      (material, index) =>
        outfit.materials.list[material].name === materials[wanted.material[index]].name &&
        frame.origin[index] === wanted.origin[index] &&
        frame.normal[index] === wanted.normal[index] &&
        outfit.painters.list[frame.painter[index]].item === painters[wanted.painter[index]].item,
    );
  const dresser = new Dresser(outfit, false);
  return undressed(template, character.animations).every((animation, row) =>
    animation.strips.every((strip, column) => {
      const wanted = character.animations[row].strips[column].steps;
      return dresser.dressStrip(animation, strip).every(({ frame }, at) => isSame(frame, wanted[at].frame));
    }),
  );
}

/** An item that leaves no pixel may still choose the stance. */
function isPosedAlike(recipe: Recipe, { template: { rig, request = {} }, animations }: Character): boolean {
  if (!rig) return true;
  const { stance, hands, handsIn } = requestOf(recipe);
  const [before, after] = [request, { ...request, stance, hands, handsIn }].map((one) => rig.variantsOf(one));
  return animations.every(({ name }) => before[name] === after[name]);
}
