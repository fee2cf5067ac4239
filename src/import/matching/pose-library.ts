import type { Random } from "../../base/random.ts";
import { sum } from "../../base/statistics.ts";
import type { TrainingExample, UprightFigure } from "../labels/figure.ts";
import { HUMAN } from "../labels/humanoid-parts.ts";
import { distort } from "../learning/distort.ts";
import { describe, type Matches, matchPatches, type PatchDescriptors } from "./patch-match.ts";
import { mostAlike, type PoseThumbnail, thumbnailOf } from "./thumbnail.ts";

const POSES_TRIED = { least: 2, most: 10 } as const;
/** Mean differences in light. A pose that is a good fit has half of the most trust. */
const MISFIT = { good: 15, bad: 24 } as const;
/** Beside 1 for the forests. */
const MOST_TRUST = 60;
/** The power by which a pose loses its vote to one that fits better. */
const SHARPNESS = 16;
const NEAR_SIZE = 0.15;

/** A labelled pose that can be laid over a drawing. */
export interface LibraryPose {
  readonly example: TrainingExample;
  readonly thumbnail: PoseThumbnail;
}

interface PoseFit {
  readonly fitted: TrainingExample;
  readonly matches: Matches;
  /** The mean cost of the matches. */
  readonly misfit: number;
}

/**
 * Adds the votes of the most alike poses to a drawing's beliefs. The closer the fit, the more they weigh.
 * Unlike a forest's, they are for whole limbs.
 * @param asked positions in the figure's `pixels`.
 */
export function addPoseVotes(
  poses: readonly LibraryPose[],
  drawn: PatchDescriptors,
  asked: Int32Array,
  beliefs: Float32Array,
  random: Random,
): void {
  const { figure } = drawn;
  const sameFacing = poses.filter(({ example }) => example.figure.facing === figure.facing);
  const fits: PoseFit[] = [];
  for (const { example } of mostAlike(thumbnailOf(figure), sameFacing, POSES_TRIED.most)) {
    // If the likest poses fit badly, the drawing is in another style, and more of them will not help.
    if (fits.length >= POSES_TRIED.least && fits.every(({ misfit }) => misfit > MISFIT.bad)) break;
    const fitted = resizedFor(figure, example);
    const matches = matchPatches(drawn, describe(fitted.figure), asked, random);
    fits.push({ fitted, matches, misfit: sum(matches.costs) / asked.length });
  }
  const least = Math.min(...fits.map(({ misfit }) => misfit));
  const libraryTrust = MOST_TRUST / (1 + (least / MISFIT.good) ** 7);
  for (const { fitted, matches, misfit } of fits) {
    const trust = libraryTrust * ((least + 1) / (misfit + 1)) ** SHARPNESS;
    for (const [slot, position] of asked.entries()) {
      const label = fitted.label[fitted.figure.pixels[matches.partners[slot]]];
      beliefs[position * HUMAN.count + label - 1] += trust / (1 + (matches.costs[slot] / (misfit + 1)) ** 2);
    }
  }
}

/** Resampling spoils pixel art, so a pose of nearly the right size is left as it is. */
function resizedFor({ stature, head }: UprightFigure, example: TrainingExample): TrainingExample {
  const own = example.figure;
  const factor = (wanted: number, found: number): number =>
    Math.abs(wanted / found - 1) < NEAR_SIZE ? 1 : wanted / found;
  const length = factor(stature.length, own.stature.length);
  return distort(example, {
    width: factor(stature.width, own.stature.width),
    head: factor(head.height, own.head.height),
    torso: length,
    legs: length,
    lean: 0,
  });
}
