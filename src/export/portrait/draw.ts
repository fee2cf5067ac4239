import { type Problem, throwIfAny } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import { clamp } from "../../pixels/geometry.ts";
import { createImage, drawImage, type Image } from "../../pixels/image.ts";
import { withBareSkin } from "../../recipe/bare-skin.ts";
import type { Recipe, Worn } from "../../recipe/model.ts";
import { byDrawingOrder, HELD, MARKS } from "../../recipe/slots.ts";
import { compileRecipe, type Outfit } from "../../skin/compile.ts";
import { Dresser } from "../../skin/dresser.ts";
import { HUMANOID } from "../../template/body-plan.ts";
import { PORTRAIT_HEAD, PORTRAIT_SIDE } from "../../template/portrait.ts";
import { redressed } from "../redress.ts";
import { enlargedPortrait } from "./creature.ts";
import type { Bust, FindBust } from "./kit.ts";
import { ownHeadOn } from "./own-head.ts";
import { pixelReader } from "./pixels.ts";
import { retouched } from "./retouch.ts";

/** Takes an expression, such as `sad`, or one that talks, such as `sad_talk`. */
export type Portraits = (expression: string) => Image;

/** The figure sinks by up to this many pixels, to show more of a tall hat. */
const MOST_SUNK = 7;

/**
 * A person's portraits are the recipe dressed on a bust. Any other figure's are its own head, enlarged.
 * @throws InputError for what is wrong in an item's `portrait_rules`.
 */
export function portraitsOf(outfit: Outfit, findBust: FindBust | undefined): Portraits {
  // A blade beside the face would be cut off at the hilt.
  const wear = outfit.recipe.wear.filter(({ slot }) => slot !== HELD);
  if (findBust && outfit.template.plan.name === HUMANOID.name)
    return onTheBust(outfit, wear, findBust(outfit.template));
  const portrait = enlargedPortrait(redressed(outfit, { wear }));
  return () => portrait;
}

function onTheBust(sprite: Outfit, wear: readonly Worn[], bust: Bust): Portraits {
  const { template } = bust;
  const errors: Problem[] = [];
  const plain = compileRecipe(withAFace({ ...sprite.recipe, wear }, bust), template, errors);
  // The rest has been compiled for the sprite, and can only lack something that its own template has.
  throwIfAny(
    errors.filter(({ file }) => wear.some(({ item }) => item.sized?.portrait && item.path === file)),
  );
  const outfit = { ...plain, headGrids: { ...plain.headGrids, draw: ownHeadOn(plain, sprite) } };
  const dresser = new Dresser(outfit, false);
  const pixelsOf = pixelReader(outfit);
  const [animation] = template.animations;
  const [strip] = animation.strips;
  const [step] = strip.steps;
  const { head } = step.frame;
  const made = new Map<string, Image>();
  let top: number | undefined;

  return (expression) =>
    remembered(made, expression, () => {
      const steps = [{ ...step, frame: { ...step.frame, head: { ...head, expression } } }];
      const frame = dresser.dressStep(animation, { ...strip, steps }, 0, []);
      const usual = head.y - PORTRAIT_HEAD.y;
      top ??= clamp(frame.y, usual - MOST_SUNK, usual);
      const portrait = createImage(PORTRAIT_SIDE, PORTRAIT_SIDE);
      const corner = { x: frame.x - (head.x - PORTRAIT_HEAD.x), y: frame.y - top };
      drawImage(portrait, retouched(pixelsOf(frame), frame), corner);
      return portrait;
    });
}

/** A sprite's own face is too small to enlarge, so each feature that the recipe leaves to it gets a stand-in. */
function withAFace(recipe: Recipe, { face }: Bust): Recipe {
  const has = (slot: string): boolean => recipe.wear.some((worn) => worn.slot === slot);
  // The sprite's blush goes with its eyes.
  const standIns = face.filter(({ slot }) => !has(slot === MARKS ? "eyes" : slot));
  const added = standIns.filter(({ item }) => !recipe.wear.some((worn) => worn.item.name === item.name));
  return withBareSkin({ ...recipe, wear: [...added, ...recipe.wear].sort(byDrawingOrder) });
}
