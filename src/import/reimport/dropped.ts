import { type Direction, twinOf } from "../../template/facing.ts";
import type { ManifestAnimation } from "../../template/manifest.ts";
import { stripsOf } from "../source/strips.ts";

/** An animation, or one facing of it, that a template had and an import takes away. */
export interface DroppedAnimation {
  /** As in `walk` or `walk/up`. */
  readonly name: string;
  readonly message: string;
}

export function findDropped(
  before: readonly ManifestAnimation[],
  after: readonly ManifestAnimation[],
): DroppedAnimation[] {
  return before.flatMap((animation): DroppedAnimation[] => {
    const { name } = animation;
    const facings = after.find((other) => other.name === name)?.facings;
    if (!facings)
      return [{ name, message: `the animation \`${name}\` is dropped: the source does not have it` }];
    const isMirrored = (direction: Direction): boolean => direction !== "all" && twinOf(direction) in facings;
    return stripsOf(animation)
      .filter(([direction]) => !facings[direction])
      .map(([direction]) => {
        const mirrored = isMirrored(direction) ? ", so it is now its twin's mirror image" : "";
        const address = `${name}/${direction}`;
        return {
          name: address,
          message: `the facing \`${address}\` is dropped: the source does not have it${mirrored}`,
        };
      });
  });
}
