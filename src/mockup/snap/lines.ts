import { quantile } from "../../base/statistics.ts";
import { clamp } from "../../pixels/geometry.ts";
import { type Profile, STEPS_PER_PIXEL } from "./edges.ts";

/** The narrowest and the widest cell, in pitches. */
const NARROWEST = 0.55;
const WIDEST = 1.5;
/** What a cell pays for the square of its error in size, where a line on a clear edge earns about 1. */
const STIFFNESS = 7;
/** How far from an edge a line still earns something, in pitches. */
const SLACK = 0.08;
const CLEAR_REWARD = 0.25;
const NEARBY_CELLS = 4;
/** How many clear cells the overall pitch counts as, when it is averaged with those nearby. */
const SHARED_WEIGHT = 0.7;

/**
 * Grid lines from one end of a profile to the other, in pixels. Dynamic programming finds the series that
 * lies on the most edge while keeping its cells near the pitch, so the grid may drift as it likes.
 */
export function placeLines(profile: Profile, pitch: number): number[] {
  const period = pitch * STEPS_PER_PIXEL;
  const reward = rewardsOf(profile, period);
  const rough = bestSeries(reward, new Float64Array(profile.length).fill(period), period);
  // Across a stretch with no edges, only the size of the cells nearby tells how many fit.
  const lines = bestSeries(reward, localPeriods(rough, reward, period), period);
  return lines.map((at) => at / STEPS_PER_PIXEL);
}

/** Equally spaced lines along `length`, which fit a whole number of cells to the `extent` in its middle. */
export function evenLines(length: number, extent: number, pitch: number): number[] {
  const size = extent / Math.max(1, Math.round(extent / pitch));
  const first = ((length - extent) / 2) % size;
  return Array.from({ length: Math.floor((length - first) / size) + 1 }, (_, line) => first + line * size);
}

/** The cell size expected at each step: the mean of nearby cells that have a clear edge on both sides. */
function localPeriods(lines: readonly number[], reward: Float64Array, period: number): Float64Array {
  const cells = lines.slice(1).map((end, index) => ({
    middle: (lines[index] + end) / 2,
    size: end - lines[index],
    trust: clamp(Math.min(reward[lines[index]], reward[end]) / CLEAR_REWARD, 0, 1),
  }));
  return reward.map((_, at) => {
    let sum = period * SHARED_WEIGHT;
    let weights = SHARED_WEIGHT;
    for (const { middle, size, trust } of cells) {
      const away = Math.abs(middle - at) / (period * NEARBY_CELLS);
      const weight = away < 3 ? trust * Math.exp(-0.5 * away * away) : 0;
      sum += size * weight;
      weights += weight;
    }
    return sum / weights;
  });
}

function bestSeries(reward: Float64Array, expected: Float64Array, period: number): number[] {
  const narrowest = Math.max(1, Math.round(period * NARROWEST));
  const widest = Math.round(period * WIDEST);
  const best = new Float64Array(reward.length);
  const previous = new Int32Array(reward.length).fill(-1);
  for (let at = 0; at < reward.length; at++) {
    let earned = at < period ? 0 : Number.NEGATIVE_INFINITY;
    for (let size = narrowest; size <= Math.min(widest, at); size++) {
      const total = best[at - size] - STIFFNESS * (size / expected[at - (size >> 1)] - 1) ** 2;
      if (total <= earned) continue;
      earned = total;
      previous[at] = at - size;
    }
    best[at] = earned + reward[at];
  }

  let last = reward.length - 1;
  for (let at = Math.max(0, Math.floor(reward.length - period)); at < reward.length; at++) {
    if (best[at] > best[last]) last = at;
  }
  const lines: number[] = [];
  for (let at = last; at >= 0; at = previous[at]) lines.push(at);
  return lines.reverse();
}

function rewardsOf(profile: Profile, period: number): Float64Array {
  const near = smoothed(profile, Math.max(period * SLACK, STEPS_PER_PIXEL * 0.35));
  const clear = quantile(
    near.filter((value) => value > 0),
    0.9,
  );
  // The root lets a faint line count; taking off the local mean stops extra lines from paying for themselves.
  const strength = near.map((value) => Math.sqrt(value / (clear || 1)));
  const usual = smoothed(strength, period);
  return strength.map((value, at) => value - usual[at]);
}

function smoothed(values: Float64Array, sigma: number): Float64Array {
  const radius = Math.ceil(sigma * 2.5);
  const bell = Float64Array.from({ length: radius + 1 }, (_, away) => Math.exp(-0.5 * (away / sigma) ** 2));
  return values.map((_, at) => {
    let sum = 0;
    let weights = 0;
    for (let other = Math.max(0, at - radius); other <= Math.min(values.length - 1, at + radius); other++) {
      sum += values[other] * bell[Math.abs(other - at)];
      weights += bell[Math.abs(other - at)];
    }
    return sum / weights;
  });
}
