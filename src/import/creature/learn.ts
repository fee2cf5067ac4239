import { Random } from "../../base/random.ts";
import { NO_LABEL } from "../../template/body-plan.ts";
import { isSymmetricView, type TrainingExample } from "../labels/figure.ts";
import type { PartTable } from "../labels/part-table.ts";
import { mirrorExample } from "../learning/distort.ts";
import type { Forest } from "../learning/forest.ts";
import { learnForest } from "../learning/samples.ts";
import { distortElastically } from "./elastic-distortion.ts";
import { CREATURE_FEATURES, creatureFeaturesOf } from "./features.ts";

const EXAMPLES = { each: 150, most: 900 } as const;
const SIZE = { pixelsAnExample: 70, trees: 16, pixelsATree: 20_000 };

/** A forest that has seen some labelled figures pulled into many shapes, at one body length. */
export function learnCreature(
  examples: readonly TrainingExample[],
  length: number,
  parts: PartTable,
): Forest {
  const random = new Random(5);
  const sampling = {
    partCount: parts.count,
    featureCount: CREATURE_FEATURES,
    featuresOf: creatureFeaturesOf,
    shares: new Map([[NO_LABEL, 0]]),
  };
  const rounds = Math.min(EXAMPLES.most, examples.length * EXAMPLES.each);
  return learnForest(sampling, { ...SIZE, examples: rounds }, random, () => {
    const drawn = examples[random.below(examples.length)];
    const isMirrored = isSymmetricView(drawn.figure) && random.chance(0.5);
    return distortElastically(isMirrored ? mirrorExample(drawn, parts) : drawn, length, random);
  });
}
