import { cheapest } from "../../base/lists.ts";
import { InputError } from "../../base/problem.ts";
import { SKIN } from "../../recipe/bare-skin.ts";
import type { Item } from "../../recipe/model.ts";
import { type Facing, turnBetween } from "../../template/facing.ts";
import type { Proportions } from "../../template/proportions.ts";
import { type MockupView, tallestView } from "../views.ts";
import { analyseMockup } from "./analysis/analyse-mockup.ts";
import { guessFacings } from "./analysis/facings.ts";
import { bodyOf, type FittableBuild, figureBox } from "./body.ts";
import { EYES, type RecipeDraft, withoutUnusedRamps } from "./draft/draft.ts";
import { writeRecipe } from "./draft/write-recipe.ts";
import { copyExactly, finishOutfit } from "./fit-exactly.ts";
import { fitLoosely } from "./fit-loosely.ts";
import { chooseBody } from "./likeness/choose-body.ts";
import { withoutCarried } from "./likeness/empty-hands.ts";
import { LEAST_COVERED, likelyBodies, matchWardrobe, meanCost } from "./search/match-wardrobe.ts";
import { draftOf } from "./search/outfit-draft.ts";
import { exactTarget } from "./target.ts";

export interface FitRequest {
  readonly views: readonly MockupView[];
  /** Whether the views' facings are only their usual order, which the picture may overrule. */
  readonly mayGuessFacings?: boolean;
  /** At least one. The first is the usual one, for a mockup that favours none. */
  readonly builds: readonly FittableBuild[];
  /** What may be worn, and the features of faces. */
  readonly items: readonly Item[];
  /** The picture's name, for errors. */
  readonly file?: string;
  readonly onProgress?: (done: number, total: number) => void;
}

/** `wardrobe` and `copy` reproduce the mockup's own pixels; `likeness` redraws it in the body's proportions. */
type FitMethod = "wardrobe" | "copy" | "likeness";

export interface Fit {
  /** The text of a recipe.toml. */
  readonly recipe: string;
  readonly method: FitMethod;
  readonly template: string;
  readonly proportions: Proportions;
  readonly items: readonly string[];
  /** The facing that each view was taken to have. */
  readonly facings: readonly Facing[];
  /** What was guessed, rescaled or inferred, for the user to check. */
  readonly notes: readonly string[];
}

/** How far a fit has come, out of `WHOLE`, as each stage ends. They are spaced by the time that they take. */
const REACHED = { analysis: 3, placing: 20, matching: 85 };
const WHOLE = 100;
const SMALLEST = { width: 4, height: 8 };
/** The mean cost of a pixel below which the wardrobe has drawn the mockup. */
const MATCHED = 0.24;
/** A mockup drawn over the body covers nearly all of it, and with a hat is at most this much taller. */
const COVERED = 0.96;
const TALLEST = 1.7;
/** Builds whose heights differ by less than this factor are of one size. */
const SAME_SIZE = 1.25;
/** A rig may be made this much shorter. */
const SHORTEST = 0.85;
/** A mockup drawn over the body has this share of the body's outline as its own. */
const SHARED_OUTLINE = 0.3;

/**
 * Writes a recipe for the character that a mockup shows.
 * @example fitMockup({ views, builds: [{ name: "hero", isRig: false, templateFor: () => template }], items }).recipe
 */
export function fitMockup(request: FitRequest): Fit {
  const { views, builds, items, mayGuessFacings = false, onProgress } = request;
  refuseTinyFigures(request);
  onProgress?.(0, WHOLE);
  const usual = views.map(({ facing }) => facing);
  const ofAllViews = mayGuessFacings ? analyseMockup(views) : undefined;
  const guessed = ofAllViews ? guessFacings(usual, ofAllViews.landmarks) : usual;
  const orders = String(guessed) === String(usual) ? [usual] : [usual, guessed];
  const drawn = [...bodyOf(builds[0]).frames.keys()];

  let furthest = 0;
  // A second order of views goes over the same stages, and progress must not run backward.
  const report = (done: number): void => {
    furthest = Math.max(furthest, done);
    onProgress?.(furthest, WHOLE);
  };
  report(REACHED.analysis);
  for (const facings of orders) {
    const usable = viewsFacing(views, facings, drawn);
    const distinct = usable.filter((view) => view === usable.find(({ facing }) => facing === view.facing));
    const exact = fitAtOwnSize(distinct, request, report);
    if (exact) return finished(exact.draft, exact.method, facings, [], request);
  }

  report(REACHED.placing);
  const usable = viewsFacing(views, guessed, drawn);
  const facings = usable.map(({ facing }) => facing);
  const ofUsable = ofAllViews && usable.length === views.length ? ofAllViews : analyseMockup(usable);
  const { analysis, carried } = withoutCarried(ofUsable, facings);
  const bodies = builds.map((build) => bodyOf(build));
  const body = chooseBody(bodies, analysis, facings);
  const rescaled =
    `the mockup's figure is ${tallestView(views)} pixels tall and not drawn over this body, so its head, torso ` +
    `and legs were each rescaled to those of \`${body.build.name}\`, which is ${figureBox(body, "down").height} pixels tall undressed`;
  return finished(
    fitLoosely(analysis, carried, facings, body, items),
    "likeness",
    guessed,
    [rescaled],
    request,
  );
}

function refuseTinyFigures({ views, file = "the mockup" }: FitRequest): void {
  const tiny = views.find(({ image }) => image.width < SMALLEST.width || image.height < SMALLEST.height);
  if (!tiny) return;
  const least = `${SMALLEST.width}×${SMALLEST.height}`;
  const message = `found a figure of ${tiny.image.width}×${tiny.image.height} pixels, and a character needs at least ${least}`;
  throw new InputError({ file, message });
}

function fitAtOwnSize(
  views: readonly MockupView[],
  { builds, items }: FitRequest,
  report: (done: number) => void,
): { draft: RecipeDraft; method: FitMethod } | undefined {
  const fitting = builds.filter((build) => {
    const ratio = tallestView(views) / figureBox(bodyOf(build), "down").height;
    return ratio >= SHORTEST && ratio <= TALLEST;
  });
  if (fitting.length === 0) return undefined;
  const target = exactTarget(views);
  const placements = likelyBodies(fitting, target);
  const [likeliest] = placements;
  if (likeliest.covered < LEAST_COVERED) return undefined;

  const { placing, matching } = REACHED;
  const trial = matchWardrobe(placements, target, items, (share) =>
    report(placing + share * (matching - placing)),
  );
  report(matching);
  if (meanCost(trial) <= MATCHED) {
    const context = { costModel: target.costModel, views: trial.views, body: trial.body, items };
    const draft = finishOutfit(draftOf(trial), context);
    return { draft, method: draft.wear.length > 0 ? "wardrobe" : "copy" };
  }
  if (likeliest.covered < COVERED || likeliest.sharedOutline < SHARED_OUTLINE) return undefined;
  // Among builds of every size, one may lie inside a figure by chance, and only items can confirm it.
  const [height, usualHeight] = [likeliest.body.build, builds[0]].map(
    (build) => figureBox(bodyOf(build), "down").height,
  );
  if (Math.max(height / usualHeight, usualHeight / height) > SAME_SIZE) return undefined;
  const context = { costModel: target.costModel, views: likeliest.views, body: likeliest.body, items };
  return { draft: copyExactly(context), method: "copy" };
}

/** The views in facings that the template has. If it has none of them, each stands in for the nearest. */
function viewsFacing(
  views: readonly MockupView[],
  facings: readonly Facing[],
  drawn: readonly Facing[],
): MockupView[] {
  const named = views.map(({ image }, view) => ({ image, facing: facings[view] }));
  const usable = named.filter(({ facing }) => drawn.includes(facing));
  if (usable.length > 0) return usable;
  return named.map(({ image, facing }) => ({
    image,
    facing: cheapest(drawn, (other) => turnBetween(other, facing)),
  }));
}

function finished(
  draft: RecipeDraft,
  method: FitMethod,
  facings: readonly Facing[],
  remarks: readonly string[],
  { views, builds, onProgress }: FitRequest,
): Fit {
  const notes = [...remarks];
  if (views.some(({ facing }, view) => facing !== facings[view]))
    notes.unshift(
      `judging by the faces, the views are ${facings.join(", ")}; if not, name them with --views`,
    );
  const missing = [...bodyOf(builds[0]).frames.keys()].filter((facing) => !facings.includes(facing));
  if (missing.length > 0)
    notes.push(`these facings are inferred, since the mockup does not show them: ${missing.join(", ")}`);
  onProgress?.(WHOLE, WHOLE);
  return {
    recipe: writeRecipe(withoutUnusedRamps(draft, [SKIN, EYES])),
    method,
    template: draft.template,
    proportions: draft.proportions,
    items: draft.wear.filter(({ feature }) => !feature).map(({ item }) => item),
    facings,
    notes,
  };
}
