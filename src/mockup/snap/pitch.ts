import { bestOf } from "../../base/lists.ts";
import { type Profile, STEPS_PER_PIXEL } from "./edges.ts";

/** A cell size, and how well edges keep to it: 1 if every edge is on a line, and about 0 for no grid. */
export interface Pitch {
  readonly size: number;
  readonly regularity: number;
}

/** The regularity below which there is no grid, and that above which there is no doubt of one. */
export const FAINT_GRID = 0.16;
export const CLEAR_GRID = 0.45;

const SMALLEST_PITCH = 2.1;
const LARGEST_PITCH = 128;
const FEWEST_CELLS = 6;
const SEARCH_RATIO = 1.01;
/** Edges are compared over about this many cells, so that a drifting grid still counts as regular. */
const WINDOW_CELLS = 2.5;
/** Edges on a grid are also on every finer one, so a coarser grid wins unless it is much less regular. */
const COARSER_SHARE = 0.6;
/** How far one figure's pitch may be from the shared one. */
const OWN_RANGE = 0.13;

/** The pitch that the profiles share. `extent` is the longer side of the figures, in pixels. */
export function findPitch(profiles: readonly Profile[], extent: number): Pitch {
  const largest = Math.min(LARGEST_PITCH, extent / FEWEST_CELLS);
  const peaks = peaksBetween(profiles, SMALLEST_PITCH, largest);
  const best = Math.max(...peaks.map(({ regularity }) => regularity));
  return peaks.findLast(({ regularity }) => regularity >= best * COARSER_SHARE) ?? { size: 1, regularity: 0 };
}

/** Sizes that are more regular than those next to them, from small to large. */
function peaksBetween(profiles: readonly Profile[], smallest: number, largest: number): Pitch[] {
  const pairs = pairsByDistance(profiles, Math.ceil(largest * STEPS_PER_PIXEL * WINDOW_CELLS * 2.5));
  const tried: Pitch[] = [];
  for (let size = smallest; size <= largest; size *= SEARCH_RATIO) {
    tried.push({ size, regularity: regularityAt(pairs, size * STEPS_PER_PIXEL) });
  }
  return tried.filter(
    ({ regularity }, index) =>
      regularity > tried[index - 1]?.regularity && regularity >= tried[index + 1]?.regularity,
  );
}

/** The autocorrelation: how much edge lies each number of steps from other edge. */
function pairsByDistance(profiles: readonly Profile[], farthest: number): Float64Array {
  const pairs = new Float64Array(farthest);
  for (const profile of profiles) {
    for (let from = 0; from < profile.length; from++) {
      if (profile[from] === 0) continue;
      const reach = Math.min(farthest, profile.length - from);
      for (let distance = 0; distance < reach; distance++) {
        pairs[distance] += profile[from] * profile[from + distance];
      }
    }
  }
  return pairs;
}

/** Pairs a whole number of cells apart count for the period, and those half a cell out count against it. */
function regularityAt(pairs: Float64Array, period: number): number {
  let agreement = 0;
  let total = 0;
  // A pair on the same line says nothing about the distance between lines.
  for (let distance = Math.round(period / 2); distance < pairs.length; distance++) {
    const cells = distance / period;
    if (cells > WINDOW_CELLS * 2.5) break;
    const weight = pairs[distance] * Math.exp(-((cells / WINDOW_CELLS) ** 2));
    agreement += weight * Math.cos(2 * Math.PI * cells);
    total += weight;
  }
  return total > 0 ? agreement / total : 0;
}

/**
 * One figure's pitch: the shared one, unless it clearly has a slightly different one, as a pasted view may.
 * Undefined if the figure keeps to no grid of about that size.
 */
export function ownPitch(profiles: readonly Profile[], shared: number): number | undefined {
  const peaks = peaksBetween(profiles, shared * (1 - OWN_RANGE), shared * (1 + OWN_RANGE));
  const best = bestOf(peaks, ({ regularity }) => regularity);
  if (!best || best.regularity < FAINT_GRID / 2) return undefined;
  return best.regularity >= CLEAR_GRID ? best.size : shared;
}
