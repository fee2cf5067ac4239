import { InputError, type Report } from "../../../base/problem.ts";
import { hexToRgba } from "../../../pixels/color.ts";
import type { RampSlots } from "../../../pixels/lock/ramp.ts";
import { SKIN } from "../../../recipe/bare-skin.ts";
import type { Item, Located, Recipe } from "../../../recipe/model.ts";
import { growRamp } from "../../../recipe/ramp.ts";
import { readRecipe } from "../../../skin/read.ts";
import { figurePartsOf } from "../../../template/body-plan.ts";
import type { StandingBody } from "../body.ts";
import { EYES, type RecipeDraft } from "./draft.ts";

export const SMEAR = "smear";

/** For a figure that shows no skin or eyes. */
export const BARE_RAMPS: ReadonlyMap<string, RampSlots> = new Map([
  [SKIN, growRamp(hexToRgba("#e8b48c"))],
  [EYES, growRamp(hexToRgba("#3a2c34"))],
  [SMEAR, growRamp(hexToRgba("#f4f8ff"))],
]);

/** A body in nothing but its skin. */
export function bareDraft({ build, proportions, template: { plan } }: StandingBody): RecipeDraft {
  const fleshParts = figurePartsOf(plan).map(({ name }) => name);
  const flesh = Object.hasOwn(plan.groups, "body") ? "head+body" : fleshParts.join("+");
  const parts = new Map([[flesh, SKIN]]);
  if (plan.effectParts.length > 0) parts.set(plan.effectParts.join("+"), SMEAR);
  const empty = { wear: [], rules: [], legend: new Map(), grids: new Map() };
  return { template: build.name, proportions, palette: BARE_RAMPS, parts, ...empty };
}

/** Reads a draft's text as any recipe is read, so that a fit sees what a build will. */
export function readDraft(text: string, items: readonly Item[], report: Report): Recipe {
  const missing = ({ value, place }: Located<string>): never => {
    throw new InputError({ ...place, message: `a fit cannot use \`${value}\`` });
  };
  const findItem = (name: Located<string>): Item =>
    items.find((item) => item.name === name.value) ?? missing(name);
  return readRecipe({ path: "the fitted recipe", text }, { findParent: missing, findItem }, report);
}

/** The draft's ramps that clothes may be drawn in. */
export function wearableRamps({ palette }: RecipeDraft): RampSlots[] {
  return [...palette].filter(([name]) => name !== EYES && name !== SMEAR).map(([, ramp]) => ramp);
}
