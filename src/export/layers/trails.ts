import type { Recipe, Worn } from "../../recipe/model.ts";
import { animationsWithOwnThings } from "../../recipe/own-things.ts";
import { BODY_SIDES, type BodySide, HELD } from "../../recipe/slots.ts";
import { anchorOf, HAND_OF_SIDE } from "../../template/holding.ts";
import type { Animation, Frame } from "../../template/model.ts";
import { answersTo } from "../../template/steps.ts";

/** The `part` of the body's smears that a thing in each hand draws in its own way. */
const TRAIL_PARTS: Readonly<Record<BodySide, string>> = { right: "trail", left: "trail_l" };

/** The `part` of a frame's smear, if it is some held thing's to draw. A tool's is named for its animation. */
export function trailPartIn({ anchors }: Frame, animation: Animation, recipe: Recipe): string | undefined {
  const side = BODY_SIDES.find((one) => anchors[anchorOf("trail", HAND_OF_SIDE[one])]);
  if (!side) return undefined;
  if (animationsWithOwnThings(recipe).some((name) => answersTo(animation, name)))
    return `${TRAIL_PARTS[side]}/${animation.name}`;
  return anchors[anchorOf("belt", HAND_OF_SIDE[side])] ? undefined : TRAIL_PARTS[side];
}

/** @param shownIn the animations in which it shows. */
export function trailPartsOf({ slot, side, anims }: Worn, shownIn: readonly string[]): string[] {
  if (slot !== HELD) return [];
  return anims ? shownIn.map((name) => `${TRAIL_PARTS[side]}/${name}`) : [TRAIL_PARTS[side]];
}
