import { basename, dirname, join } from "node:path";
import { emptyReport, InputError, inFileOrder, type Problem } from "../../base/problem.ts";
import { standingViews } from "../../mockup/candidate/standing.ts";
import type { ComparisonTarget } from "../../mockup/compare.ts";
import { trimmed } from "../../mockup/score/overlay.ts";
import { AS_THE_RECIPE, type CompareSettings } from "../../mockup/settings.ts";
import type { TuningInput } from "../../mockup/tune/proposal.ts";
import { rescaleViews, sizeViewsFor } from "../../mockup/views.ts";
import type { Outfit } from "../../skin/compile.ts";
import type { Host } from "../host/host.ts";
import { findRecipe } from "../loading/find-recipe.ts";
import { Loader } from "../loading/loader.ts";
import { isBundledRecipe, isSheetPath, recipeName } from "../loading/recipes.ts";
import type { LoadOptions } from "../settings/settings.ts";
import { findMockup, loadAnswers, loadSettings, recordMockup } from "./compare-files.ts";
import { readMockup } from "./mockup.ts";

export interface MockupOptions extends LoadOptions {
  /** Default: the one beside the recipe. */
  readonly mockup?: string;
  /** Default: those last used with that mockup, or else the usual ones for its number of figures. */
  readonly views?: readonly string[];
}

/** A recipe read from disk, which can also compile other texts in its place. */
export interface OpenRecipe extends Omit<TuningInput, "target"> {
  readonly path: string;
  readonly name: string;
  readonly outfit: Outfit;
  readonly warnings: Problem[];
}

/** A recipe with its mockup, weights and review answers. It serves as a `TuningInput`. */
export interface OpenComparison extends OpenRecipe {
  readonly target: ComparisonTarget;
  readonly settings: CompareSettings;
  /** The mockup's path. */
  readonly mockup: string;
  readonly notes: string[];
}

export async function openRecipe(
  host: Host,
  reference: string,
  options: LoadOptions = {},
): Promise<OpenRecipe> {
  const path = findRecipe(host, reference, options);
  const loader = new Loader(host, options);
  const report = emptyReport();
  const { text } = isSheetPath(path) ? loader.read(path) : host.readToEdit(path);
  const outfit = await loader.load({ path, text }, report);
  const compile = (other: string): Promise<Outfit> => loader.load({ path, text: other });
  return {
    path,
    name: recipeName(host, path),
    text,
    outfit,
    compile,
    warnings: inFileOrder(report.warnings),
  };
}

/**
 * Reads all that comparing a recipe takes. Views named for a mockup in the recipe's folder are remembered.
 * @example
 * const { outfit, target } = await openComparison(host, "hero", { mockup: "hero.png" });
 * compareOutfit(outfit, target).scores;
 */
export async function openComparison(
  host: Host,
  reference: string,
  options: MockupOptions = {},
): Promise<OpenComparison> {
  const recipe = await openRecipe(host, reference, options);
  const { path, outfit } = recipe;
  const settings = loadSettings(host, path);
  const mockup = options.mockup ?? findMockup(host, path, settings);
  if (mockup === undefined) {
    const message = "there is no mockup.png, .jpg or .webp beside this recipe; give a picture with --mockup";
    throw new InputError({ file: path, message });
  }
  const recorded = recordFor(host, path, mockup, settings);
  const read = await readMockup(host, mockup, options.views ?? recorded?.views);
  // A height in pixels suits the recipe's own template, and no other.
  const height =
    options.template === undefined || recorded?.height === AS_THE_RECIPE ? recorded?.height : undefined;
  const views = read.views.map(({ facing }) => facing);
  const dressedHeight = Math.max(...standingViews(outfit, views).map(({ image }) => trimmed(image).height));
  const sized =
    height === undefined
      ? sizeViewsFor(read.views, outfit.template, dressedHeight)
      : rescaleViews(read.views, height === AS_THE_RECIPE ? dressedHeight : height);

  if (options.views && host.isSamePath(dirname(mockup), dirname(path)) && !isBundledRecipe(host, path)) {
    recordMockup(host, path, { file: basename(mockup), views, height: recorded?.height });
  }
  const target = { views: sized.views, weights: settings.weights, answers: loadAnswers(host, path) };
  return { ...recipe, target, settings, mockup, notes: [...read.notes, ...sized.notes] };
}

/** What is recorded about a picture. It also holds for the original, of which the recorded one is a copy. */
function recordFor(
  host: Host,
  recipePath: string,
  picture: string,
  { mockup }: CompareSettings,
): CompareSettings["mockup"] {
  const copy = mockup && join(dirname(recipePath), mockup.file);
  return copy && host.holdsBytes(copy, host.readBytes(picture)) ? mockup : undefined;
}
