import { cheapest } from "../../../base/lists.ts";
import { median, sum } from "../../../base/statistics.ts";
import type { Item } from "../../../recipe/model.ts";
import { isInnate } from "../../../recipe/slots.ts";
import type { Facing } from "../../../template/facing.ts";
import type { MockupAnalysis } from "../analysis/analyse-mockup.ts";
import { broadsideViews } from "../analysis/facings.ts";
import { isSteel } from "../analysis/substances.ts";
import { traitsOf, type VisibleTraits } from "../analysis/traits.ts";
import { figureBox, headBox, type StandingBody } from "../body.ts";
import { OutfitSearch, type ScoredOutfit } from "../search/outfit-search.ts";
import { costUncovered } from "../target.ts";
import { skullWidthOf } from "./choose-body.ts";
import { withCorrectedColors } from "./correct-colors.ts";
import { chooseHeld, type Held, type InHand } from "./held.ts";
import { inventiveGarments } from "./inventions.ts";
import { ItemLooks } from "./item-looks.ts";
import { type LooseTarget, looseTarget } from "./loose-target.ts";
import { Priors } from "./priors.ts";
import { type Scales, warp } from "./warp.ts";

/** A head cannot be measured exactly under its hair, so these sizes are tried. */
const HAT_SIZES = [1, 1.12, 0.9];
/** Smaller, or any thick head of hair would match only the largest haircut. */
const HAIR_SIZES = [1.03, 0.95];
/** A head with no face has no hair either. */
const HELMET_SIZE = 0.95;
/** The share of a figure that is steel, if it is in armour. */
const ARMOUR = 0.15;
/** How many times over an outfit may be sent back for pieces that the mockup lacks. */
const MOST_REFUSALS = 6;

/** The mockup's views in the body's proportions. Of two views with one facing, both are kept. */
function likenessTarget(
  analysis: MockupAnalysis,
  facings: readonly Facing[],
  priors: Priors,
  headSize: number,
): LooseTarget {
  const { body } = priors.looks;
  const { figures, landmarks, clusters } = analysis;
  const measured = broadsideViews(facings);
  const headScaleOf = (view: number): number =>
    skullWidthOf(landmarks[view]) / headBox(body, facings[view]).width;
  const scales: Scales = {
    head: median(measured.map(headScaleOf)),
    headSize,
    body: median(measured.map((view) => landmarks[view].bodyWidth / figureBox(body, facings[view]).width)),
  };
  const warped = figures.map((figure, view) =>
    warp(figure, landmarks[view], facings[view], body, scales, clusters.length),
  );
  return looseTarget(warped, clusters, priors, headBox(body, "down").y);
}

/** The outfit that looks most like the mockup, and the mockup at the size of head that suits that outfit. */
export function dressAlike(
  analysis: MockupAnalysis,
  carried: readonly InHand[],
  facings: readonly Facing[],
  body: StandingBody,
  items: readonly Item[],
): { target: LooseTarget; trial: ScoredOutfit; held: Held[] } {
  const traits = traitsOf(analysis, analysis.landmarks, facings);
  const looks = new ItemLooks(body, items);
  const isArmoured = analysis.clusters.some((cluster) => isSteel(cluster) && cluster.share > ARMOUR);
  const held = chooseHeld(carried, looks, isArmoured);
  const priors = new Priors(
    looks,
    traits,
    analysis.clusters,
    held.map(({ item }) => item),
    facings,
  );
  const attempts = headSizesFor(traits).map((headSize) => {
    const target = likenessTarget(analysis, facings, priors, headSize);
    const search = new OutfitSearch(target.costModel, items);
    const hatted = search.sweep(search.try(body, [], target.views), [
      "head",
      "headwear",
      "hair",
      "top",
      "bottom",
      "headwear",
    ]);
    const whole = sum(target.views.map((view) => costUncovered(view, target.costModel)));
    return { target, search, hatted, share: hatted.cost / whole };
  });
  const { target, search, hatted } = cheapest(attempts, ({ share }) => share);
  let trial = search.settle(search.reconsider(search.settle(hatted)));
  for (let round = 0; round < MOST_REFUSALS; round++) {
    const inventive = inventiveGarments(withCorrectedColors(trial, target, analysis), target);
    if (inventive.length === 0) break;
    for (const { item } of inventive) priors.ruleOut(item);
    // Only the emptied slots are filled again, or boots would be chosen to stand in for a skirt.
    const rest = trial.outfit.filter(
      ({ item }) => isInnate(item) || Number.isFinite(priors.itemPenalty(item)),
    );
    const emptied = trial.outfit.filter((garment) => !rest.includes(garment)).map(({ item }) => item);
    const slots = emptied.flatMap(({ slot, hides }) => [
      slot,
      ...hides.filter((hidden) => hidden !== "ears"),
    ]);
    trial = search.sweep(search.try(body, rest, target.views), slots);
  }
  const hasOwnEars = trial.outfit.some(({ item }) => item.slot === "head");
  return { target, held, trial: hasOwnEars ? trial : search.sweep(trial, ["ears"]) };
}

function headSizesFor({ skin, isBareheaded }: VisibleTraits): number[] {
  if (skin === undefined) return [HELMET_SIZE];
  return isBareheaded ? HAIR_SIZES : HAT_SIZES;
}
