import type { RampSlots } from "../../pixels/lock/ramp.ts";
import { SKIN } from "../../recipe/bare-skin.ts";
import type { Item } from "../../recipe/model.ts";
import type { Facing } from "../../template/facing.ts";
import type { MockupAnalysis } from "./analysis/analyse-mockup.ts";
import type { StandingBody } from "./body.ts";
import { addPatches } from "./details/patches.ts";
import { addCloth } from "./details/shape.ts";
import { type RecipeDraft, withRamp } from "./draft/draft.ts";
import { sketchHeads } from "./head/sketch.ts";
import { withHeads } from "./head/write-head.ts";
import { withCorrectedColors } from "./likeness/correct-colors.ts";
import { type InHand, withHeld } from "./likeness/held.ts";
import { skirtLengthOf } from "./likeness/item-rules.ts";
import { dressAlike } from "./likeness/likeness.ts";
import { withOddThing, withUnexplained } from "./likeness/unexplained.ts";
import { draftOf } from "./search/outfit-draft.ts";
import { HEAD_SLOTS } from "./search/outfit-search.ts";

const HEAD_COLORS = 24;
/** A colour with less than this share of the mockup is a glint or a spark, and no garment. */
const RARE = 0.04;
/** Degrees: a three-quarter view is seldom turned by just 45. */
const SLACK = 22;

/** Dresses a body to look like a mockup that was drawn in other proportions. */
export function fitLoosely(
  analysis: MockupAnalysis,
  carried: readonly InHand[],
  facings: readonly Facing[],
  body: StandingBody,
  items: readonly Item[],
): RecipeDraft {
  const { target, trial, held } = dressAlike(analysis, carried, facings, body, items);
  const { views, plainCostModel: costModel, priors } = target;
  const { traits } = priors;
  const context = { views, costModel, body, items };
  const weight = facings.length ** 0.7;

  // The wardrobe's heads all have a face, so one without is drawn from the mockup.
  const isFaceless = analysis.skin === undefined;
  const outfit = trial.outfit.filter(({ item }) => !isFaceless || !HEAD_SLOTS.includes(item.slot));
  const corrected = withCorrectedColors({ ...trial, outfit }, target, analysis);
  const whole = draftOf(withHeld(corrected, held, costModel));
  // The mockup's hands have been emptied, so the rules are fitted with nothing in the body's.
  const inHands = whole.wear.filter(({ item }) => held.some((one) => one.item.name === item));
  let draft: RecipeDraft = { ...whole, wear: whole.wear.filter((worn) => !inHands.includes(worn)) };
  if (isFaceless) {
    const legend = { mostColors: HEAD_COLORS, name: "helmet", ramps: costModel.ramps };
    draft = withHeads(draft, sketchHeads(context, analysis), body, legend);
    draft = withRamp(draft, SKIN, new Map(costModel.ramps[0]));
  }
  const rampOf = (cluster: number | undefined): RampSlots | undefined =>
    cluster === undefined ? undefined : costModel.ramps[cluster];
  const ramps = costModel.ramps.filter((_, cluster) => analysis.clusters[cluster].share > RARE);
  draft = addPatches(
    draft,
    { ...context, costModel: { ...costModel, ramps } },
    {
      leastGain: 2.5 * weight,
      slack: SLACK,
      isEven: carried.length > 0 || facings.length === 1,
      doubt: 0.15,
      spared: ["neck", "hands"],
      keepsShading: true,
      kept: outfit.filter(({ item }) => item.slot === "belt").map(({ item }) => item.name),
      barred: rampOf(traits.cape ?? (traits.hair === traits.clothing ? undefined : traits.hair)),
    },
  );
  draft = withUnexplained(draft, outfit, traits, costModel.ramps, body);
  const hasSkirt = outfit.some(({ item }) => skirtLengthOf(item) > 0);
  if (!traits.showsLegs && !hasSkirt)
    draft = addCloth(draft, "skirt", context, { leastGain: 12 * weight, hem: rampOf(traits.hem) });
  // A cape that does not show beside the legs can only be seen from behind.
  const mayHaveCape = traits.cape !== undefined || facings.includes("up");
  if (mayHaveCape && !outfit.some(({ item }) => item.slot === "back")) {
    const leastGain = (traits.cape === undefined ? 16 : -10) * weight;
    draft = addCloth(draft, "cape", context, { leastGain, barred: rampOf(traits.clothing) });
  }
  for (const thing of carried) draft = withOddThing(draft, thing, costModel.ramps, body);
  return { ...draft, wear: [...draft.wear, ...inHands] };
}
