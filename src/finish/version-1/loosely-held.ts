import type { Painting } from "../../recipe/painting/model.ts";
import { HELD } from "../../recipe/slots.ts";
import { compileRecipe, type Outfit } from "../../skin/compile.ts";
import { Dresser } from "../../skin/dresser.ts";
import { toPartMap } from "../../skin/painting/part-map.ts";
import { stripOf } from "../../skin/painting/place.ts";
import { HOLDING_ANCHORS } from "../../template/holding.ts";
import { mapFrames } from "../../template/steps.ts";
import type { Places } from "./table.ts";

/**
 * Version 1 had no stances, and put nothing away: a thing lay as the hand of the usual pose aimed it. Returns a
 * function that says where the parts and the held things of a painting's frame are when they are held like that.
 */
export function looselyHeld({ recipe, template }: Outfit): (painting: Painting) => Places | undefined {
  const { rig, request } = template;
  if (!rig || !recipe.wear.some(({ slot }) => slot === HELD)) return () => undefined;
  const usual = rig.ask({ proportions: request?.proportions, camera: request?.camera });
  const animations = mapFrames(usual.animations, (frame) => {
    const anchors = Object.entries(frame.anchors).filter(([name]) => !HOLDING_ANCHORS.includes(name));
    return { ...frame, anchors: Object.fromEntries(anchors) };
  });
  const outfit = compileRecipe(recipe, { ...usual, animations, rig: undefined }, []);
  const dresser = new Dresser(outfit, false);
  return (painting) => {
    const found = stripOf(painting, outfit.template);
    const frame = found && dresser.dressStep(found.animation, found.strip, painting.position ?? 0, []);
    return frame && toPartMap([], frame, outfit.template).places;
  };
}
