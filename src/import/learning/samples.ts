import type { Random } from "../../base/random.ts";
import { NO_LABEL } from "../../template/body-plan.ts";
import type { TrainingExample, UprightFigure } from "../labels/figure.ts";
import { HEAD, HUMAN, TORSO } from "../labels/humanoid-parts.ts";
import { FEATURE_COUNT, featuresOf } from "./features.ts";
import type { Dimensions, Forest } from "./forest.ts";
import { growForest } from "./forest.ts";

/** How a forest's training samples are drawn. */
export interface SamplingPlan extends Dimensions {
  featuresOf(figure: UprightFigure, pixels: ArrayLike<number>): Uint8ClampedArray;
  /** Label → the share of its pixels that may be drawn, where that is not all of them. */
  readonly shares: ReadonlyMap<number, number>;
}

interface TrainingSize {
  readonly examples: number;
  readonly pixelsAnExample: number;
  readonly trees: number;
  readonly pixelsATree: number;
}

export const HUMAN_SAMPLING: SamplingPlan = {
  partCount: HUMAN.count,
  featureCount: FEATURE_COUNT,
  featuresOf,
  // Fewer pixels are drawn from the large parts, or a doubtful arm would always lose to the torso behind it.
  shares: new Map([
    [NO_LABEL, 0],
    [HEAD, 0.22],
    [TORSO, 0.8],
  ]),
};

/** Grows a forest on random labelled pixels from each of some examples. */
export function learnForest(
  sampling: SamplingPlan,
  size: TrainingSize,
  random: Random,
  exampleFor: (round: number) => TrainingExample,
): Forest {
  const { featureCount, partCount, shares } = sampling;
  const { examples, pixelsAnExample } = size;
  const features = new Uint8ClampedArray(examples * pixelsAnExample * featureCount);
  const parts = new Uint8Array(examples * pixelsAnExample);
  let count = 0;
  for (let round = 0; round < examples; round++) {
    const { figure, label } = exampleFor(round);
    const known = figure.pixels.filter((index) => random.chance(shares.get(label[index]) ?? 1));
    const chosen = known.slice(0, pixelsAnExample).map(() => known[random.below(known.length)]);
    features.set(sampling.featuresOf(figure, chosen), count * featureCount);
    for (const index of chosen) parts[count++] = label[index] - 1;
  }
  const samples = { featureCount, partCount, features, parts: parts.subarray(0, count) };
  return growForest(samples, size.trees, size.pixelsATree, random);
}
