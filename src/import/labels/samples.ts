import type { Random } from "../../pixels/random.ts";
import { NO_LABEL } from "../../template/body-plan.ts";
import { FEATURE_COUNT, featuresOf } from "./features.ts";
import type { Example } from "./figure.ts";
import type { Samples } from "./forest.ts";
import { HEAD, TORSO } from "./parts.ts";

/** Fewer pixels are drawn from the large parts, or a doubtful arm would always lose to the torso behind it. */
const SHARES = new Map([
  [NO_LABEL, 0],
  [HEAD, 0.22],
  [TORSO, 0.8],
]);

/** Draws random labelled pixels from each of `rounds` examples. */
export function drawSamples(
  rounds: number,
  pixelsEach: number,
  random: Random,
  exampleFor: (round: number) => Example,
): Samples {
  const features = new Uint8ClampedArray(rounds * pixelsEach * FEATURE_COUNT);
  const parts = new Uint8Array(rounds * pixelsEach);
  let count = 0;
  for (let round = 0; round < rounds; round++) {
    const { figure, label } = exampleFor(round);
    const known = figure.pixels.filter((index) => random.chance(SHARES.get(label[index]) ?? 1));
    const chosen = known.slice(0, pixelsEach).map(() => known[random.below(known.length)]);
    features.set(featuresOf(figure, chosen), count * FEATURE_COUNT);
    for (const index of chosen) parts[count++] = label[index] - 1;
  }
  return { features: features.subarray(0, count * FEATURE_COUNT), parts: parts.subarray(0, count) };
}
