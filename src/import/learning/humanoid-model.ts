import { Random } from "../../base/random.ts";
import type { Forest } from "./forest.ts";
import type { ReferencePose } from "./references.ts";
import { type BodySize, restyled } from "./restyle.ts";
import { HUMAN_SAMPLING, learnForest } from "./samples.ts";

const SIZE = { examples: 1800, pixelsAnExample: 70, trees: 18, pixelsATree: 32_000 };

/** A forest owes nothing to any one sheet, so it serves any number of imports. */
const latest = new WeakMap<readonly ReferencePose[], { size: string; forest: Forest }>();

/** What bodies look like in general: a forest that has seen the poses at one size, in many proportions and styles. */
export function humanoidModel(references: readonly ReferencePose[], bodySize: BodySize): Forest {
  const size = JSON.stringify(bodySize);
  const known = latest.get(references);
  if (known?.size === size) return known.forest;
  // Most of any sheet is standing, walking and running, so those are shown more often.
  const plain = references.filter(({ isPlain }) => isPlain);
  const examples = [...references, ...plain, ...plain];
  const random = new Random(1);
  const forest = learnForest(HUMAN_SAMPLING, SIZE, random, () =>
    restyled(examples[random.below(examples.length)], bodySize, random),
  );
  latest.set(references, { size, forest });
  return forest;
}
