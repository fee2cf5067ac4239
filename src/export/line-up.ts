import { alignPivots } from "../pixels/align-pivots.ts";
import type { Image } from "../pixels/image.ts";
import type { Character, DressedFrame } from "../skin/character.ts";
import type { Outfit } from "../skin/compile.ts";
import { dress } from "../skin/dress.ts";
import { frameImage } from "../skin/picture.ts";
import type { Facing } from "../template/facing.ts";
import { firstFramesOf, standingAnimation } from "../template/steps.ts";

/** One frame of one character. */
export interface CharacterFrame {
  readonly character: Character;
  readonly frame: DressedFrame;
}

/** The outfit's first standing frame in a facing, or in the template's first. Nothing else is dressed. */
export function standingFigure(outfit: Outfit, facing: Facing): CharacterFrame {
  const standing = standingAnimation(outfit.template.animations);
  const strip = standing.strips.find(({ direction }) => direction === facing) ?? standing.strips[0];
  const animations = [firstFramesOf({ ...standing, strips: [strip] })];
  const character = dress({ ...outfit, template: { ...outfit.template, animations } }, { name: "" });
  return { character, frame: character.animations[0].strips[0].steps[0].frame };
}

/** Pictures of one size, with every figure's pivot at the same place, whatever its own cell. */
export function lineUp(figures: readonly CharacterFrame[]): Image[] {
  return alignPivots(
    figures.map(({ character, frame }) => ({ image: frameImage(character, frame), pivot: character.pivot })),
  );
}
