import { InputError } from "../../base/problem.ts";
import type { Image } from "../../pixels/image.ts";
import type { Character, DressedFrame } from "../../skin/character.ts";
import type { Outfit } from "../../skin/compile.ts";
import { dress } from "../../skin/dress.ts";
import { frameImage } from "../../skin/picture.ts";
import type { Facing } from "../../template/facing.ts";
import { standingAnimation, standingFrames } from "../../template/steps.ts";

/** The first idle frame of one facing, as it stands in the sheet. */
export interface StandingView {
  readonly facing: Facing;
  readonly character: Character;
  readonly frame: DressedFrame;
  /** The frame in the character's whole cell. */
  readonly image: Image;
}

/**
 * Dresses only the standing animation, and returns its first frames.
 * @param facings default: all that the template has.
 */
export function standingViews(outfit: Outfit, facings?: readonly Facing[]): StandingView[] {
  const { template, recipe } = outfit;
  // Whole strips, since how hair hangs in one frame depends on the frames around it.
  const animations = [standingAnimation(template.animations)];
  const character = dress({ ...outfit, template: { ...template, animations } }, { name: "" });
  const frames = standingFrames(character);
  return (facings ?? [...frames.keys()]).map((facing) => {
    const frame = frames.get(facing);
    if (frame) return { facing, character, frame, image: frameImage(character, frame) };
    const message = `the template has no \`${facing}\` view to compare; it has ${[...frames.keys()].join(", ")}`;
    throw new InputError({ file: recipe.path, message });
  });
}
