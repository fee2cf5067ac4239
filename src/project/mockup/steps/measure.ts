import type { Problem } from "../../../base/problem.ts";
import { collectingFrom } from "../../../base/problem.ts";
import { standingViews } from "../../../mockup/candidate/standing.ts";
import { compareOutfit } from "../../../mockup/compare.ts";
import { comparisonPicture } from "../../../mockup/inspect/picture.ts";
import {
  type LoggedStep,
  measurePixels,
  measureScores,
  type StepMeasures,
  UNMEASURED,
} from "../../../mockup/steps/log.ts";
import { contactSheet } from "../../../pixels/contact-sheet.ts";
import type { Image } from "../../../pixels/image.ts";
import type { Host } from "../../host/host.ts";
import { type MockupOptions, openComparison, openRecipe } from "../compare.ts";
import { findMockup, loadSettings } from "../compare-files.ts";

/** A recipe that does not load has neither a picture nor a template. */
export interface Measured {
  readonly measures: StepMeasures;
  readonly picture?: Image;
  readonly template?: string;
}

/** It is scored if there is a mockup. */
export async function measure(host: Host, recipePath: string, options: MockupOptions): Promise<Measured> {
  if ((options.mockup ?? findMockup(host, recipePath, loadSettings(host, recipePath))) === undefined) {
    const { outfit } = await openRecipe(host, recipePath, options);
    const views = standingViews(outfit);
    const picture = contactSheet([{ images: views.map(({ image }) => image) }], { scale: 4 });
    return { measures: measurePixels(views), picture, template: outfit.template.name };
  }
  const { outfit, target } = await openComparison(host, recipePath, options);
  const comparison = compareOutfit(outfit, target);
  const measures = { ...measurePixels(standingViews(outfit)), ...measureScores(comparison, target.views) };
  return { measures, picture: comparisonPicture(comparison), template: outfit.template.name };
}

export async function measureIfSound(
  host: Host,
  recipePath: string,
  options: MockupOptions,
): Promise<Measured> {
  return (await collectingFrom([], measure(host, recipePath, options))) ?? { measures: UNMEASURED };
}

/** A warning if the recipe, having gone back to a step, does not stand as it did then. */
export async function checkReturn(
  host: Host,
  recipePath: string,
  options: MockupOptions,
  step: LoggedStep,
): Promise<Problem[]> {
  const { pixels } = (await measureIfSound(host, recipePath, options)).measures;
  const facings = Object.keys(step.pixels).filter((facing) => pixels[facing] !== step.pixels[facing]);
  if (facings.length === 0) return [];
  const message =
    Object.keys(pixels).length === 0
      ? `it has errors that it did not have at step ${step.number}; \`spriteskin check\` names them`
      : `it does not look as it did at step ${step.number}, facing ${facings.join(", ")}; something that the step does not hold has changed, such as the template or the palette`;
  return [{ file: recipePath, message }];
}
