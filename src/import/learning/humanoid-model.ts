import { Random } from "../../base/random.ts";
import { PoseLibrary } from "../matching/pose-library.ts";
import { type Forest, growForest } from "./forest.ts";
import type { ReferencePose } from "./references.ts";
import { type BodySize, restyled } from "./restyle.ts";
import { drawSamples, HUMAN_SAMPLING } from "./samples.ts";

const EXAMPLES = 1800;
const PIXELS_AN_EXAMPLE = 70;
const TREES = 18;
const PIXELS_A_TREE = 32_000;

/** What bodies look like in general. It owes nothing to any one sheet, so it serves any number of imports. */
export class HumanoidModel {
  readonly poses: PoseLibrary;
  private readonly examples: readonly ReferencePose[];
  private latest?: { readonly size: string; readonly forest: Forest };

  constructor(references: readonly ReferencePose[]) {
    this.poses = new PoseLibrary(references);
    // Most of any sheet is standing, walking and running, so those are shown more often.
    const plain = references.filter(({ isPlain }) => isPlain);
    this.examples = [...references, ...plain, ...plain];
  }

  /** A forest that has seen the poses at one size, in many proportions and styles. */
  forestFor(bodySize: BodySize): Forest {
    const size = JSON.stringify(bodySize);
    if (this.latest?.size === size) return this.latest.forest;
    const { examples } = this;
    const random = new Random(1);
    const samples = drawSamples(HUMAN_SAMPLING, EXAMPLES, PIXELS_AN_EXAMPLE, random, () =>
      restyled(examples[random.below(examples.length)], bodySize, random),
    );
    this.latest = { size, forest: growForest(samples, TREES, PIXELS_A_TREE, random) };
    return this.latest.forest;
  }
}
