import { Random } from "../../input/random.ts";
import { type Forest, growForest } from "./forest.ts";
import { PoseLibrary } from "./pose-library.ts";
import type { ReferencePose } from "./references.ts";
import { inAnotherHand, type Physique } from "./restyle.ts";
import { drawSamples, HUMAN_SYLLABUS } from "./samples.ts";

const LESSONS = 1800;
const PIXELS_A_LESSON = 70;
const TREES = 18;
const PIXELS_A_TREE = 32_000;

/** What bodies look like in general. It owes nothing to any one sheet, so it serves any number of imports. */
export class Anatomy {
  readonly poses: PoseLibrary;
  private readonly lessons: readonly ReferencePose[];
  private latest?: { readonly size: string; readonly forest: Forest };

  constructor(references: readonly ReferencePose[]) {
    this.poses = new PoseLibrary(references);
    // Most of any sheet is standing, walking and running, so those are shown more often.
    const plain = references.filter(({ isPlain }) => isPlain);
    this.lessons = [...references, ...plain, ...plain];
  }

  /** A forest that has seen the poses at one size, in many proportions and styles. */
  forestFor(physique: Physique): Forest {
    const size = JSON.stringify(physique);
    if (this.latest?.size === size) return this.latest.forest;
    const { lessons } = this;
    const random = new Random(1);
    const samples = drawSamples(HUMAN_SYLLABUS, LESSONS, PIXELS_A_LESSON, random, () =>
      inAnotherHand(lessons[random.below(lessons.length)], physique, random),
    );
    this.latest = { size, forest: growForest(samples, TREES, PIXELS_A_TREE, random) };
    return this.latest.forest;
  }
}
