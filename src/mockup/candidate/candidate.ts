import type { Box } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import type { Outfit } from "../../skin/compile.ts";
import type { Facing } from "../../template/facing.ts";
import { type StandingView, standingViews } from "./standing.ts";

/** A render with the mockup's view laid over it. */
export interface AlignedView extends StandingView {
  /** Its box is measured from the pivot. */
  readonly mockup: Box & Image;
}

/** What any objective says of a render. */
export interface Scored {
  readonly views: readonly AlignedView[];
  /** A higher total is better. */
  readonly scores: { readonly total: number };
}

/**
 * What a recipe is scored by. `compare` and `tune` use similarity and coherence. `fit` uses a cost that is a sum
 * over pixels, since that can be solved for the best colours, and can forgive a mockup in other proportions.
 */
export interface Objective<Result extends Scored> {
  readonly views: readonly { readonly facing: Facing }[];
  /** @param renders one for each of `views`. */
  measure(renders: readonly StandingView[]): Result;
}

/** A recipe that a search has tried: its text, how it looks in the mockup's views, and its score. */
export type Candidate<Result extends Scored> = Result & { readonly text: string; readonly outfit: Outfit };

export function scoreOutfit<Result extends Scored>(
  outfit: Outfit,
  objective: Objective<Result>,
): Result & { outfit: Outfit } {
  const facings = objective.views.map(({ facing }) => facing);
  return { outfit, ...objective.measure(standingViews(outfit, facings)) };
}

export function gainBetween(before: Scored, after: Scored): number {
  return after.scores.total - before.scores.total;
}
