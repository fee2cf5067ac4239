import { BLANK } from "../pixels/grid.ts";
import { labelSetOf } from "../template/body-plan.ts";
import { FACINGS, type Facing } from "../template/facing.ts";
import type { Face, Faces } from "../template/model.ts";
import { Feature } from "../template/tone.ts";
import type { Skeleton } from "./model.ts";
import {
  drawnCells,
  FEATURE_OF_LETTER,
  type RigStamp,
  type StampSets,
  stampNames,
  stampOf,
  TONE_OF_LETTER,
} from "./stamps.ts";

/** A build's faces, each cut to the head that it is laid over. A figure with no spine draws its own. */
export function facesOf({ spine, plan }: Skeleton, stamps: StampSets): Faces | undefined {
  if (!spine) return undefined;
  const headIn = (facing: Facing): RigStamp => stampOf(stamps, spine.head.stamps, spine.head.stamp, facing);
  const faceIn = (expression: string, facing: Facing): Face => {
    const { width, height, cells } = headIn(facing);
    const pixels = drawnCells(stampOf(stamps, spine.head.faces, expression, facing))
      .filter(({ x, y }) => x < width && (cells[y * width + x] ?? BLANK) !== BLANK)
      .map(
        ({ x, y, letter }) =>
          [x, y, TONE_OF_LETTER[letter], FEATURE_OF_LETTER[letter] ?? Feature.none] as const,
      );
    return { width, height, pixels };
  };
  const drawings = stampNames(stamps, spine.head.faces).map((expression) => [
    expression,
    Object.fromEntries(FACINGS.map((facing) => [facing, faceIn(expression, facing)])),
  ]);
  const parts = [spine.parts.head, ...FACINGS.flatMap((facing) => headIn(facing).parts ?? [])];
  return { on: labelSetOf(plan, parts), drawings: Object.fromEntries(drawings) };
}
