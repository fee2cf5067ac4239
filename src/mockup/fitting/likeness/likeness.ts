import { cheapest } from "../../../base/lists.ts";
import { median, sum } from "../../../base/statistics.ts";
import type { Item } from "../../../recipe/model.ts";
import { type BodySide, isInnate } from "../../../recipe/slots.ts";
import { type Facing, yawOf } from "../../../template/facing.ts";
import type { MockupView } from "../../views.ts";
import { emptyHanded, findCarried } from "../analysis/carried.ts";
import { isSteel } from "../analysis/color-clusters.ts";
import { findFaces } from "../analysis/face.ts";
import { broadsideViews } from "../analysis/facings.ts";
import { findLandmarks, type Landmarks } from "../analysis/landmarks.ts";
import { type Segmentation, segmentViews } from "../analysis/segment.ts";
import { traitsOf, type VisibleTraits } from "../analysis/traits.ts";
import { figureBox, headBox, type StandingBody } from "../body.ts";
import { OutfitSearch, type ScoredOutfit } from "../search/outfit-search.ts";
import { costUncovered } from "../target.ts";
import { withCorrectedColors } from "./correct-colors.ts";
import { chooseHeld, type Held, type InHand } from "./held.ts";
import { inventiveGarments } from "./inventions.ts";
import { ItemLooks } from "./item-looks.ts";
import { type LooseTarget, looseTarget } from "./loose-target.ts";
import { Priors } from "./priors.ts";
import { type Scales, warp } from "./warp.ts";

/** What a mockup shows, whatever its size and proportions. */
export interface MockupAnalysis extends Segmentation {
  readonly landmarks: readonly Landmarks[];
}

/** Hair makes a head this much wider than a bare one. */
const HAIR_ROOM = 1.14;
/** In widths of its face. Whatever is wider is hair that stands out. */
const WIDEST_HEAD = 2;
/** A head cannot be measured exactly under its hair, so these sizes are tried. */
const HAT_SIZES = [1, 1.12, 0.9];
/** Smaller, or any thick head of hair would match only the largest haircut. */
const HAIR_SIZES = [1.03, 0.95];
/** A head with no face has no hair either. */
const HELMET_SIZE = 0.95;
/** The share of a figure that is steel, if it is in armour. */
const ARMOUR = 0.15;
/** In widths of the head. A body longer than this is drawn from life, and is no giant's. */
const LONGEST_BODY = 2.4;
/** How much better than the usual build another must suit. */
const UNUSUAL_BUILD = 0.08;
/** How many times over an outfit may be sent back for pieces that the mockup lacks. */
const MOST_REFUSALS = 6;

export function analyseMockup(views: readonly MockupView[]): MockupAnalysis {
  const images = views.map(({ image }) => image);
  const faces = findFaces(images);
  const segmentation = segmentViews(images, faces.find((face) => face !== undefined)?.color);
  return { ...segmentation, landmarks: findLandmarks(segmentation.figures, faces, segmentation.clusters) };
}

/** Takes what the mockup carries out of its hands. Of each hand, the first view that shows it full is believed. */
export function withoutCarried(
  analysis: MockupAnalysis,
  facings: readonly Facing[],
): { analysis: MockupAnalysis; carried: InHand[] } {
  const { landmarks, clusters } = analysis;
  const traits = traitsOf(analysis, landmarks, facings);
  const broadside = broadsideViews(facings);
  const found = analysis.figures.map((figure, view) =>
    broadside.includes(view) ? findCarried(figure, landmarks[view], clusters, traits) : [],
  );
  const all = found.flatMap((things, view) =>
    things.map(
      (thing): InHand => ({
        ...thing,
        hand: handOn(thing.side, facings[view]),
        height: analysis.figures[view].height,
        underChin: analysis.figures[view].height - landmarks[view].chin,
      }),
    ),
  );
  const carried = all.filter(
    (thing) =>
      thing ===
      all.find(
        ({ hand, cluster }) =>
          hand === thing.hand || (cluster === thing.cluster && thing.shape.kind !== "long"),
      ),
  );
  const figures = analysis.figures.map((figure, view) => emptyHanded(figure, landmarks[view], found[view]));
  const faces = landmarks.map(({ face }) => face);
  return { analysis: { ...analysis, figures, landmarks: findLandmarks(figures, faces, clusters) }, carried };
}

/** The hand that hangs on one side of the picture: −1, its left, or 1. */
function handOn(side: number, facing: Facing): BodySide {
  const isFromBehind = yawOf(facing) > 90 && yawOf(facing) < 270;
  return side < 0 === isFromBehind ? "left" : "right";
}

/** The build that is most like the mockup in how many heads long its body is, and in how broad for that length. */
export function chooseBody(
  bodies: readonly StandingBody[],
  { figures, landmarks }: MockupAnalysis,
  facings: readonly Facing[],
): StandingBody {
  const [view] = broadsideViews(facings);
  const { bodyWidth, chin } = landmarks[view];
  const underChin = figures[view].height - chin;
  const heads = Math.min(underChin / skullWidthOf(landmarks[view]), LONGEST_BODY);
  const [usual] = bodies;
  const heightOf = (body: StandingBody): number => figureBox(body, "down").height;
  const grown = bodies.filter((body) => heightOf(body) >= heightOf(usual));
  return cheapest(grown, (body) => {
    const head = headBox(body, "down");
    const length = heightOf(body) - head.height;
    const breadth = figureBox(body, "down").width / length;
    const gap =
      Math.abs(Math.log((heads * head.width) / length)) + Math.abs(Math.log(bodyWidth / underChin / breadth));
    return gap + (body === usual ? 0 : UNUSUAL_BUILD);
  });
}

/** The width of a head without its hair. */
function skullWidthOf({ headWidth, crownWidth, face, isBald }: Landmarks): number {
  if (isBald) return headWidth;
  return Math.min((headWidth + crownWidth) / 2, face ? WIDEST_HEAD * face.width : headWidth) / HAIR_ROOM;
}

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
