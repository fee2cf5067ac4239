import { Random } from "../../input/random.ts";
import { NO_LABEL } from "../../template/body-plan.ts";
import { mirrorExample } from "../labels/distort.ts";
import { type Example, isSymmetricView } from "../labels/figure.ts";
import { type Forest, growForest } from "../labels/forest.ts";
import type { PartTable } from "../labels/part-table.ts";
import { drawSamples } from "../labels/samples.ts";
import { bend } from "./bend.ts";
import { CREATURE_FEATURES, creatureFeaturesOf } from "./features.ts";

const LESSONS = { each: 150, most: 900 } as const;
const PIXELS_A_LESSON = 70;
const TREES = 16;
const PIXELS_A_TREE = 20_000;

/** A forest that has seen some labelled figures pulled into many shapes, at one body length. */
export function learnCreature(examples: readonly Example[], length: number, parts: PartTable): Forest {
  const random = new Random(5);
  const syllabus = {
    partCount: parts.count,
    featureCount: CREATURE_FEATURES,
    featuresOf: creatureFeaturesOf,
    shares: new Map([[NO_LABEL, 0]]),
  };
  const lessons = Math.min(LESSONS.most, examples.length * LESSONS.each);
  const samples = drawSamples(syllabus, lessons, PIXELS_A_LESSON, random, () => {
    const drawn = examples[random.below(examples.length)];
    const isMirrored = isSymmetricView(drawn.figure) && random.chance(0.5);
    return bend(isMirrored ? mirrorExample(drawn, parts) : drawn, length, random);
  });
  return growForest(samples, TREES, PIXELS_A_TREE, random);
}
