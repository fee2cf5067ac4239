import type { TextFile } from "../../../base/text-file.ts";
import { type ComparedView, compareOutfit, type Scores } from "../../../mockup/compare.ts";
import { comparisonRow } from "../../../mockup/inspect/picture.ts";
import {
  type Answers,
  answersAbout,
  fingerprintOf,
  reviewOfView,
  type ViewAnswers,
  type ViewReview,
} from "../../../mockup/review/answers.ts";
import { type Box, boundsOf, padded, unionOf } from "../../../pixels/geometry.ts";
import { cropImage, type Image } from "../../../pixels/image.ts";
import { type OpenComparison, openComparison } from "../../../project/mockup/compare.ts";
import { loadAnswers } from "../../../project/mockup/compare-files.ts";
import { keepAnswers } from "../../../project/mockup/review.ts";
import type { Facing } from "../../../template/facing.ts";
import { host } from "./host.ts";

export interface ViewPictures {
  readonly mockup: Image;
  readonly render: Image;
  readonly difference: Image;
}

export interface ShownView extends ViewPictures, Pick<ViewAnswers, "seen" | "given"> {
  readonly facing: Facing;
  readonly scores: Scores;
  readonly state: ViewReview["state"];
}

export interface Compared {
  /** Of the recipe. */
  readonly path: string;
  readonly scores: Scores;
  /** Their pictures are all one size. */
  readonly views: readonly ShownView[];
  readonly notes: readonly string[];
}

export interface GivenAnswers extends Pick<ShownView, "facing" | "seen" | "given"> {
  readonly recipe: TextFile;
}

/** Kept so that an answer need not snap the mockup and dress the recipe again. */
let latest: OpenComparison | undefined;

export function compareWithMockup(recipe: TextFile): Promise<Compared> {
  return host.disk.withDraft(recipe, async () => {
    latest = await openComparison(host, recipe.path);
    return comparedOf(latest);
  });
}

export async function answerReview(request: GivenAnswers): Promise<Compared> {
  const { recipe, facing, seen, given } = request;
  // A name and a note given in the form still hold for the same pixels.
  const earlier = answersAbout(loadAnswers(host, recipe.path), facing, seen);
  const isTentative = !host.holdsBytes(recipe.path, new TextEncoder().encode(recipe.text));
  keepAnswers(host, recipe.path, new Map([[facing, { ...earlier, seen, given, isTentative }]]));
  return latest?.path === recipe.path && latest.text === recipe.text
    ? comparedOf(latest)
    : compareWithMockup(recipe);
}

function comparedOf({ path, outfit, target, notes }: OpenComparison): Compared {
  const answers = loadAnswers(host, path);
  const { scores, views } = compareOutfit(outfit, { ...target, answers });
  const box = views.map(drawnBox).reduce(unionOf);
  return { path, scores, notes, views: views.map((view) => shownView(view, box, answers)) };
}

function drawnBox({ overlay }: ComparedView): Box {
  const isDrawn = (index: number): boolean => overlay.render[index] !== 0 || overlay.mockup[index] !== 0;
  return padded(boundsOf(overlay, isDrawn) ?? { x: 1, y: 1, width: 1, height: 1 }, 1);
}

function shownView(view: ComparedView, box: Box, answers: Answers): ShownView {
  const { facing, scores, image } = view;
  const [mockup, render, difference] = comparisonRow(view).images.map((whole) => cropImage(whole, box));
  const { state } = reviewOfView(view, answers);
  const seen = fingerprintOf(image);
  const given = answersAbout(answers, facing, seen)?.given ?? {};
  return { facing, scores, state, seen, given, mockup, render, difference };
}
