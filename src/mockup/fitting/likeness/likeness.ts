import { bestOf, cheapest } from "../../../base/lists.ts";
import { median, sum } from "../../../base/statistics.ts";
import type { Item } from "../../../recipe/model.ts";
import type { Facing } from "../../../template/facing.ts";
import type { MockupView } from "../../views.ts";
import { findFaces } from "../analysis/face.ts";
import { broadsideViews } from "../analysis/facings.ts";
import { findLandmarks, type Landmarks } from "../analysis/landmarks.ts";
import { type Segmentation, segmentViews } from "../analysis/segment.ts";
import { traitsOf } from "../analysis/traits.ts";
import { figureBox, headBox, type StandingBody } from "../body.ts";
import { OutfitSearch, type ScoredOutfit } from "../search/outfit-search.ts";
import { costUncovered } from "../target.ts";
import { type LooseTarget, looseTarget } from "./loose-target.ts";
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

export function analyseMockup(views: readonly MockupView[]): MockupAnalysis {
  const images = views.map(({ image }) => image);
  const faces = findFaces(images);
  const segmentation = segmentViews(images, faces.find((face) => face !== undefined)?.color);
  return { ...segmentation, landmarks: findLandmarks(segmentation.figures, faces, segmentation.clusters) };
}

/** The build whose shoulders, for its height, come nearest to the mockup's. */
export function chooseBody(
  bodies: readonly StandingBody[],
  { figures, landmarks }: MockupAnalysis,
): StandingBody {
  const widest = bestOf([...landmarks.keys()], (view) => landmarks[view].bodyWidth);
  const { bodyWidth, headWidth, chin } = landmarks[widest];
  const stockiness = bodyWidth / (figures[widest].height - chin);
  const [usual] = bodies;
  const grown = bodies.filter((body) => figureBox(body, "down").height >= figureBox(usual, "down").height);
  const widthOf = (body: StandingBody): number => figureBox(body, "down").width;
  // A big-headed figure is stockier than the person that it stands for, so only the extremes leave the usual build.
  if (stockiness < 0.45) return cheapest(grown, widthOf);
  return stockiness > 0.7 && bodyWidth > 1.9 * headWidth ? bestOf(grown, widthOf) : usual;
}

/** The mockup's views in the body's proportions. Of two views with one facing, both are kept. */
function likenessTarget(
  analysis: MockupAnalysis,
  facings: readonly Facing[],
  body: StandingBody,
  headSize: number,
): LooseTarget {
  const { figures, landmarks, clusters } = analysis;
  const measured = broadsideViews(facings);
  const headScaleOf = (view: number): number => {
    const { headWidth, crownWidth, face } = landmarks[view];
    const width = Math.min((headWidth + crownWidth) / 2, face ? WIDEST_HEAD * face.width : headWidth);
    return width / (headBox(body, facings[view]).width * HAIR_ROOM);
  };
  const scales: Scales = {
    head: median(measured.map(headScaleOf)),
    headSize,
    body: median(measured.map((view) => landmarks[view].bodyWidth / figureBox(body, facings[view]).width)),
  };
  const warped = figures.map((figure, view) =>
    warp(figure, landmarks[view], facings[view], body, scales, clusters.length),
  );
  return looseTarget(warped, clusters, traitsOf(analysis, landmarks, facings), headBox(body, "down").y);
}

/** The outfit that looks most like the mockup, and the mockup at the size of head that suits that outfit. */
export function dressAlike(
  analysis: MockupAnalysis,
  facings: readonly Facing[],
  body: StandingBody,
  items: readonly Item[],
): { target: LooseTarget; trial: ScoredOutfit } {
  const attempts = headSizesFor(analysis, facings).map((headSize) => {
    const target = likenessTarget(analysis, facings, body, headSize);
    const search = new OutfitSearch(target.costModel, items);
    const hatted = search.sweep(search.try(body, [], target.views), [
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
  return { target, trial: search.settle(search.reconsider(search.settle(hatted))) };
}

function headSizesFor(analysis: MockupAnalysis, facings: readonly Facing[]): number[] {
  if (analysis.skin === undefined) return [HELMET_SIZE];
  return traitsOf(analysis, analysis.landmarks, facings).isBareheaded ? HAIR_SIZES : HAT_SIZES;
}
