import { InputError } from "../base/problem.ts";
import { mean } from "../base/statistics.ts";
import type { Rgba } from "../pixels/color.ts";
import { isInside, type Point, padded } from "../pixels/geometry.ts";
import type { Outfit } from "../skin/compile.ts";
import type { Facing } from "../template/facing.ts";
import type { AlignedView } from "./candidate/candidate.ts";
import { scoreOutfit } from "./candidate/candidate.ts";
import type { StandingView } from "./candidate/standing.ts";
import { type Answers, reviewOfView } from "./review/answers.ts";
import { type CoherenceParts, coherenceOfParts, coherenceParts } from "./score/coherence.ts";
import { BORDER, overlayIndex, type PictureOverlay } from "./score/overlay.ts";
import { ceiling, matchView } from "./score/similarity.ts";
import { EQUAL_WEIGHTS, type Measures, meanOfKnown, totalOf, type Weights } from "./score/total.ts";
import type { MockupView } from "./views.ts";

/** What a recipe is measured against. */
export interface ComparisonTarget {
  readonly views: readonly MockupView[];
  /** Default: equal. */
  readonly weights?: Weights;
  readonly answers?: Answers;
}

/** Each runs from 0 to 1. */
export interface Scores extends Measures {
  /** The similarity that the mockup itself would reach in the recipe's colours. */
  readonly ceiling: number;
  readonly total: number;
}

export interface ComparedView extends AlignedView {
  readonly overlay: PictureOverlay;
  readonly scores: Scores;
  readonly coherence: CoherenceParts;
  /** How many of the mockup's pixels fall outside the cell, and so count for nothing. */
  readonly clipped: number;
}

export interface Comparison {
  readonly outfit: Outfit;
  readonly weights: Weights;
  readonly scores: Scores;
  readonly views: readonly ComparedView[];
}

export interface ScoreReport extends Scores {
  readonly views: (Scores & CoherenceParts & { readonly facing: Facing })[];
}

/**
 * Compares the first idle frame of each of a mockup's facings with its view.
 * @example compareOutfit(outfit, { views }).scores.total
 */
export function compareOutfit(outfit: Outfit, target: ComparisonTarget): Comparison {
  return scoreOutfit(outfit, {
    views: target.views,
    measure: (renders) => compareViews(renders, colorsOf(outfit), target),
  });
}

function compareViews(
  renders: readonly StandingView[],
  colors: readonly Rgba[],
  target: ComparisonTarget,
): Omit<Comparison, "outfit"> {
  const { weights = EQUAL_WEIGHTS, answers = new Map() } = target;
  const views = renders.map((view, position): ComparedView => {
    const { image } = target.views[position];
    const { overlay, similarity } = matchView(view.image, image);
    const { x, y } = view.character.pivot;

    const coherence = coherenceParts(overlay);
    const measures = {
      similarity,
      ceiling: ceiling(image, colors),
      coherence: coherenceOfParts(coherence),
      review: reviewOfView(view, answers).score,
    };
    return {
      ...view,
      mockup: { ...padded({ ...view.image, x: -x, y: -y }, BORDER), pixels: overlay.mockup },
      overlay,
      coherence,
      clipped: image.pixels.filter(Boolean).length - overlay.mockup.filter(Boolean).length,
      scores: { ...measures, total: totalOf(measures, weights) },
    };
  });
  const measures = {
    similarity: mean(views.map(({ scores }) => scores.similarity)),
    ceiling: mean(views.map(({ scores }) => scores.ceiling)),
    coherence: mean(views.map(({ scores }) => scores.coherence)),
    review: meanOfKnown(views.map(({ scores }) => scores.review)),
  };
  return { weights, views, scores: { ...measures, total: totalOf(measures, weights) } };
}

/** A comparison's numbers alone. */
export function scoreReport({ scores, views }: Comparison): ScoreReport {
  return {
    ...scores,
    views: views.map((view) => ({ facing: view.facing, ...view.scores, ...view.coherence })),
  };
}

/** @throws InputError if a facing is not among the comparison's. */
export function requireViews({ outfit, views }: Comparison, facings: readonly Facing[] = []): void {
  const compared = views.map(({ facing }) => facing);
  const missing = facings.find((facing) => !compared.includes(facing));
  if (missing === undefined) return;
  const message = `the mockup has no \`${missing}\` view; it has ${compared.join(", ")}`;
  throw new InputError({ file: outfit.recipe.path, message });
}

/** The least similarity that lies within `percent` of the ceiling. */
export function goalOf(scores: Scores, percent: number): number {
  return scores.ceiling * (1 - percent / 100);
}

/** Every slot of the recipe's and its items' ramps, with its literals and its ink. */
export function colorsOf({ ramps, materials }: Outfit): Rgba[] {
  const slots = ramps.flatMap((ramp) => [...ramp.slots.values()]);
  return [...new Set([...slots, ...materials.list.map(({ color }) => color)])].filter((color) => color !== 0);
}

/** Where a pixel, given in the template's cell, lies in a view's overlay; −1 if outside the picture. */
export function indexInOverlay({ overlay, character }: ComparedView, point: Point): number {
  const x = point.x + character.offset.x;
  const y = point.y + character.offset.y;
  const picture = { x: 0, y: 0, width: overlay.width - 2 * BORDER, height: overlay.height - 2 * BORDER };
  return isInside(picture, x, y) ? overlayIndex(overlay, x, y) : -1;
}
