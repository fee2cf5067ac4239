import type { Recipe } from "../../recipe/model.ts";
import { uprightPoseOf } from "../../skin/gear/upright.ts";
import { ruleFacingOf } from "../../skin/rule-facing.ts";
import { FACINGS, type Facing, facingAtYaw, twinOf } from "../../template/facing.ts";
import type { Animation, Template } from "../../template/model.ts";
import { distinctFramesOf } from "../../template/steps.ts";

/** The ways in which some frames show a figure, which decide the rules and grids that can draw on it. */
export interface Sight {
  /** Each animation, with the facings that its frames choose their rules by. */
  readonly animations: ReadonlyMap<Animation, ReadonlySet<Facing>>;
  /** The ways that the head faces, and the ways that the chest and the hips do. */
  readonly heads: ReadonlySet<Facing>;
  readonly bodies: ReadonlySet<Facing>;
}

const EVERY_FACING: ReadonlySet<Facing> = new Set(FACINGS);

/** The template's own animations and strips, for those that a character was narrowed to. */
export function undressed(template: Template, chosen: readonly Animation<unknown>[]): Animation[] {
  return chosen.flatMap(({ name, strips }) => {
    const own = template.animations.find((animation) => animation.name === name);
    const ownStrips = strips.flatMap(
      ({ direction }) => own?.strips.find((strip) => strip.direction === direction) ?? [],
    );
    return own ? { ...own, strips: ownStrips } : [];
  });
}

export function sightOf(animations: readonly Animation[], { plan }: Template, recipe: Recipe): Sight {
  const facingsIn = (animation: Animation): Set<Facing> =>
    new Set(
      distinctFramesOf({ animations: [animation] }).map((frame) =>
        ruleFacingOf(frame, recipe.ruleFacing, plan),
      ),
    );
  const frames = distinctFramesOf({ animations });
  const bodies = new Set<Facing>();
  for (const frame of frames) {
    if (bodies.size === FACINGS.length) break;
    const { chestYaw, hipYaw } = uprightPoseOf(frame, plan);
    bodies.add(facingAtYaw(chestYaw)).add(facingAtYaw(hipYaw));
  }
  return {
    animations: new Map(animations.map((animation) => [animation, facingsIn(animation)])),
    heads: new Set(frames.map(({ head }) => head.facing)),
    bodies,
  };
}

export function fromEverySide(animations: readonly Animation[]): Sight {
  return {
    animations: new Map(animations.map((animation) => [animation, EVERY_FACING])),
    heads: EVERY_FACING,
    bodies: EVERY_FACING,
  };
}

/**
 * The sight in the terms of an item's file, where each facing is its twin if the item is worn on its other side.
 * @param mirrorings for each time that the item shows, whether it is on its other side.
 */
export function asWorn({ animations, heads, bodies }: Sight, mirrorings: readonly boolean[]): Sight {
  const written = (facings: ReadonlySet<Facing>): Set<Facing> =>
    new Set(mirrorings.flatMap((isMirrored) => [...facings].map((one) => (isMirrored ? twinOf(one) : one))));
  return {
    animations: new Map([...animations].map(([animation, facings]) => [animation, written(facings)])),
    heads: written(heads),
    bodies: written(bodies),
  };
}
