import { cheapest, range } from "../../../base/lists.ts";
import { clamp } from "../../../pixels/geometry.ts";
import type { Item } from "../../../recipe/model.ts";
import { PROPORTION_RANGES, type Proportions } from "../../../template/proportions.ts";
import { bodyOf, type FittableBuild, figureBox, type StandingBody } from "../body.ts";
import { areaOf, type FitTarget } from "../target.ts";
import { alignViews, type ViewAlignment } from "./align-views.ts";
import {
  FINE_SLOTS,
  FIRST_SLOTS,
  LATER_SLOTS,
  OutfitSearch,
  QUICKLY,
  type ScoredOutfit,
} from "./outfit-search.ts";

const { height, limb_width, torso_width, foot_size } = PROPORTION_RANGES;
const RANGES = { height, limb_width, torso_width, foot_size };

/** The mean cost of a pixel above which a mockup is plainly not in our wardrobe, after one sweep. */
const HOPELESS = 0.48;
/** The same, with only the largest things on. */
const FOREIGN = 0.68;
/** And below which no item can be standing in for another. */
const EXACT = 0.03;
const BODIES_TRIED = 3;
/** The share of a body that must lie inside the mockup. */
export const LEAST_COVERED = 0.85;
/** A body that lies so far inside gets a second sweep, if the first left no more than this share of the cost. */
const WELL_COVERED = 0.96;
const MENDING = 0.9;
/** With only the largest things on, a body that costs less than this is surely the right one, or near it. */
const CLEAR = 0.3;
const MOST_ROUNDS = 3;
const PASSES_A_ROUND = 3;

/** The bodies that could stand inside the mockup at its own size, the likeliest first. */
export function likelyBodies(builds: readonly FittableBuild[], { views }: FitTarget): ViewAlignment[] {
  const tallest = Math.max(...views.map((view) => view.height));
  const placements = builds.map((build) => {
    const room = tallest + 2 - figureBox(bodyOf(build), "down").height;
    const heights = build.isRig ? range(RANGES.height[0], clamp(room, ...RANGES.height)) : [0];
    const options = heights.map((height) => alignViews(bodyOf(build, { height }), views));
    return cheapest(options, ({ misfit, body }) => misfit + changesIn(body) * views.length);
  });
  return placements.sort((a, b) => a.misfit - b.misfit);
}

/** Searches for the body and outfit that draw the mockup's very pixels. */
export function matchWardrobe(
  placements: readonly ViewAlignment[],
  target: FitTarget,
  items: readonly Item[],
  onProgress: (share: number) => void,
): ScoredOutfit {
  const search = new OutfitSearch(target.costModel, items);
  const likely = placements.slice(0, BODIES_TRIED);
  // A hat's brim and a robe's hem can pass for the lines of a taller body.
  const { body: likeliestBody } = likely[0];
  const unchanged =
    changesIn(likeliestBody) > 0 ? [alignViews(bodyOf(likeliestBody.build), target.views)] : [];
  const tried = [...likely, ...unchanged].filter(({ covered }) => covered >= LEAST_COVERED);
  let passes = 0;
  const counted = (trial: ScoredOutfit): ScoredOutfit => {
    onProgress(++passes / (tried.length + MOST_ROUNDS * PASSES_A_ROUND));
    return trial;
  };
  onProgress(0);
  const roughOn = ({ body, views }: ViewAlignment): ScoredOutfit =>
    search.align(search.sweep(search.try(body, [], views), FIRST_SLOTS, QUICKLY));
  const first = roughOn(tried[0]);
  const roughs = [first, ...(meanCost(first) < CLEAR ? [] : tried.slice(1).map(roughOn))];
  const starts = roughs.flatMap((rough, place) => {
    const isInside = tried[place].covered >= WELL_COVERED;
    if (meanCost(rough) >= FOREIGN && !isInside) return [];
    const dressed = counted(search.align(search.sweep(rough, LATER_SLOTS, QUICKLY)));
    // Under a robe the views are placed a pixel out, until what is held and worn sets them right.
    const isMending = isInside && meanCost(dressed) > HOPELESS && dressed.cost < rough.cost * MENDING;
    return [isMending ? search.align(search.sweep(dressed)) : dressed];
  });
  if (starts.length === 0) return first;
  let best = cheapest(starts, ({ cost }) => cost);
  if (meanCost(best) > HOPELESS) return best;

  const likeliest = figureBox(best.body, "down").height;
  const builds = placements
    .map(({ body }) => body.build)
    .filter((build) => Math.abs(figureBox(bodyOf(build), "down").height - likeliest) <= RANGES.height[1] + 2);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    best = counted(search.align(search.sweep(best)));
    const settled = counted(search.settle(reshape(best, builds, search), QUICKLY));
    best = meanCost(settled) < EXACT ? settled : counted(search.reconsider(settled));
    if (best.cost > settled.cost - 1) break;
  }
  return search.sweep(best, FINE_SLOTS);
}

export function meanCost({ cost, views }: ScoredOutfit): number {
  return cost / areaOf(views);
}

/** Tries the outfit on neighbouring bodies for as long as one suits it better. */
function reshape(start: ScoredOutfit, builds: readonly FittableBuild[], search: OutfitSearch): ScoredOutfit {
  const { build, proportions } = start.body;
  if (!build.isRig) return start;
  const nudged = Object.entries(RANGES).flatMap(([key, [lowest, highest]]) => {
    const now = proportions[key as keyof Proportions] ?? 0;
    const near = range(Math.max(lowest, now - 2), Math.min(highest, now + 2));
    return near.map((pixels) => bodyOf(build, { ...proportions, [key]: pixels }));
  });
  const heightOf = (body: StandingBody): number =>
    body.template.pivot.y - [...body.frames.values()][0].head.y;
  const rebuilt = builds.flatMap((other) => {
    const missing = heightOf(start.body) - heightOf(bodyOf(other));
    const height = clamp(missing, ...RANGES.height);
    // One build with thicker limbs or another torso can pass for another.
    const widths = [
      {},
      proportions,
      { limb_width: 1 },
      { limb_width: -1 },
      { torso_width: 1 },
      { torso_width: -1 },
    ];
    return [bodyOf(other), ...widths.map((width) => bodyOf(other, { ...width, height }))];
  });
  const others = [...new Set([...rebuilt, ...nudged])].filter((body) => body !== start.body);
  const trials = [start, ...others.map((body) => search.try(body, start.outfit, start.views))];
  const best = cheapest(trials, ({ cost, body }) => cost + changesIn(body));
  return best === start ? start : reshape(search.align(best), builds, search);
}

function changesIn({ proportions }: StandingBody): number {
  return Object.keys(proportions).length;
}
