import type { RampSlots } from "../../pixels/lock/ramp.ts";
import { SKIN } from "../../recipe/bare-skin.ts";
import type { Item } from "../../recipe/model.ts";
import type { Facing } from "../../template/facing.ts";
import type { StandingBody } from "./body.ts";
import { addPatches } from "./details/patches.ts";
import { addCloth } from "./details/shape.ts";
import { type RecipeDraft, withRamp } from "./draft/draft.ts";
import { sketchHeads } from "./head/sketch.ts";
import { withHeads } from "./head/write-head.ts";
import { withCorrectedColors } from "./likeness/correct-colors.ts";
import { dressAlike, type MockupAnalysis } from "./likeness/likeness.ts";
import { skirtLengthOf } from "./likeness/priors.ts";
import { draftOf } from "./search/outfit-draft.ts";
import { HEAD_SLOTS } from "./search/outfit-search.ts";

const HEAD_COLORS = 24;
/** Degrees: a three-quarter view is seldom turned by just 45. */
const SLACK = 22;

/** Dresses a body to look like a mockup that was drawn in other proportions. */
export function fitLoosely(
  analysis: MockupAnalysis,
  facings: readonly Facing[],
  body: StandingBody,
  items: readonly Item[],
): RecipeDraft {
  const { target, trial } = dressAlike(analysis, facings, body, items);
  const { views, plainCostModel: costModel, traits } = target;
  const context = { views, costModel, body, items };
  const weight = facings.length ** 0.7;

  // The wardrobe's heads all have a face, so one without is drawn from the mockup.
  const isFaceless = analysis.skin === undefined;
  const outfit = trial.outfit.filter(({ item }) => !isFaceless || !HEAD_SLOTS.includes(item.slot));
  let draft = draftOf(withCorrectedColors({ ...trial, outfit }, target, analysis));
  if (isFaceless) {
    const legend = { mostColors: HEAD_COLORS, name: "helmet", ramps: costModel.ramps };
    draft = withHeads(draft, sketchHeads(context, analysis), body, legend);
    draft = withRamp(draft, SKIN, new Map(costModel.ramps[0]));
  }
  const rampOf = (cluster: number | undefined): RampSlots | undefined =>
    cluster === undefined ? undefined : costModel.ramps[cluster];
  draft = addPatches(draft, context, {
    leastGain: 2.5 * weight,
    slack: SLACK,
    doubt: 0.15,
    spared: ["neck", ...(traits.showsHands ? ["hands"] : [])],
    kept: outfit.filter(({ item }) => item.slot === "belt").map(({ item }) => item.name),
    barred: traits.hair === traits.clothing ? undefined : rampOf(traits.hair),
  });
  const hasSkirt = outfit.some(({ item }) => skirtLengthOf(item) > 0);
  if (!traits.showsLegs && !hasSkirt)
    draft = addCloth(draft, "skirt", context, { leastGain: 12 * weight, hem: rampOf(traits.hem) });
  if (outfit.some(({ item }) => item.slot === "back")) return draft;
  const leastGain = (traits.cape === undefined ? 16 : -10) * weight;
  return addCloth(draft, "cape", context, { leastGain, barred: rampOf(traits.clothing) });
}
