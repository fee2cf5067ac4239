import { cheapest } from "../../../input/lists.ts";
import { median, sum } from "../../../input/statistics.ts";
import type { Item } from "../../../recipe/model.ts";
import type { Facing } from "../../../template/facing.ts";
import type { MockupView } from "../../views.ts";
import { type Body, figureBox, headBox } from "../body.ts";
import { OutfitSearch, type Trial } from "../search/outfit-search.ts";
import { costUncovered } from "../target.ts";
import { cluesOf } from "./clues.ts";
import { findFaces } from "./face.ts";
import { broadsideViews } from "./facings.ts";
import { findLandmarks, type Landmarks } from "./landmarks.ts";
import { type LooseTarget, looseTarget } from "./loose-target.ts";
import { type Reading, readFigures } from "./reading.ts";
import { type Scales, warp } from "./warp.ts";

/** What a mockup shows, whatever its size and proportions. */
export interface Study extends Reading {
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

export function studyOf(views: readonly MockupView[]): Study {
  const images = views.map(({ image }) => image);
  const faces = findFaces(images);
  const reading = readFigures(images, faces.find((face) => face !== undefined)?.color);
  return { ...reading, landmarks: findLandmarks(reading.figures, faces, reading.dyes) };
}

/** The build whose shoulders, for its height, come nearest to the mockup's. */
export function chooseBody(bodies: readonly Body[], { figures, landmarks }: Study): Body {
  const widest = cheapest([...landmarks.keys()], (view) => -landmarks[view].bodyWidth);
  const { bodyWidth, headWidth, chin } = landmarks[widest];
  const stockiness = bodyWidth / (figures[widest].height - chin);
  const [usual] = bodies;
  const grown = bodies.filter((body) => figureBox(body, "down").height >= figureBox(usual, "down").height);
  const widthOf = (body: Body): number => figureBox(body, "down").width;
  // A big-headed figure is stockier than the person that it stands for, so only the extremes leave the usual build.
  if (stockiness < 0.45) return cheapest(grown, widthOf);
  return stockiness > 0.7 && bodyWidth > 1.9 * headWidth ? cheapest(grown, (body) => -widthOf(body)) : usual;
}

/** The study's views in the body's proportions. Of two views with one facing, both are kept. */
function likenessTarget(study: Study, facings: readonly Facing[], body: Body, headSize = 1): LooseTarget {
  const { figures, landmarks, dyes } = study;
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
    warp(figure, landmarks[view], facings[view], body, scales, dyes.length),
  );
  return looseTarget(warped, dyes, cluesOf(study, landmarks, facings), headBox(body, "down").y);
}

/** The outfit that looks most like the study, and the study at the size of head that suits that outfit. */
export function dressAlike(
  study: Study,
  facings: readonly Facing[],
  body: Body,
  items: readonly Item[],
): { target: LooseTarget; trial: Trial } {
  const attempts = headSizesFor(study, facings).map((headSize) => {
    const target = likenessTarget(study, facings, body, headSize);
    const search = new OutfitSearch(target.judge, items);
    const hatted = search.sweep(search.try(body, [], target.views), [
      "headwear",
      "hair",
      "top",
      "bottom",
      "headwear",
    ]);
    const whole = sum(target.views.map((view) => costUncovered(view, target.judge)));
    return { target, search, hatted, share: hatted.cost / whole };
  });
  const { target, search, hatted } = cheapest(attempts, ({ share }) => share);
  return { target, trial: search.settle(search.reconsider(search.settle(hatted))) };
}

function headSizesFor(study: Study, facings: readonly Facing[]): number[] {
  if (study.skin === undefined) return [HELMET_SIZE];
  return cluesOf(study, study.landmarks, facings).isBareheaded ? HAIR_SIZES : HAT_SIZES;
}
