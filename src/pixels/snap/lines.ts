import { type Profile, STEPS_PER_PIXEL } from "./edges.ts";
import { quantile } from "./measures.ts";

/** The narrowest and the widest cell, in pitches. */
const NARROWEST = 0.55;
const WIDEST = 1.5;
/** What a cell pays for the square of its error in size, where a line on a clear edge earns about 1. */
const STIFFNESS = 7;
/** How far from an edge a line still earns something, in pitches. */
const SLACK = 0.08;

/**
 * Grid lines from one end of a profile to the other, in pixels. Dynamic programming finds the series that
 * lies on the most edge while keeping its cells near the pitch, so the grid may drift as it likes.
 */
export function placeLines(profile: Profile, pitch: number): number[] {
  const period = pitch * STEPS_PER_PIXEL;
  const reward = rewardsOf(profile, period);
  const narrowest = Math.max(1, Math.round(period * NARROWEST));
  const widest = Math.round(period * WIDEST);
  const best = new Float64Array(profile.length);
  const previous = new Int32Array(profile.length).fill(-1);
  for (let at = 0; at < profile.length; at++) {
    let earned = at < period ? 0 : Number.NEGATIVE_INFINITY;
    for (let size = narrowest; size <= Math.min(widest, at); size++) {
      const total = best[at - size] - STIFFNESS * (size / period - 1) ** 2;
      if (total <= earned) continue;
      earned = total;
      previous[at] = at - size;
    }
    best[at] = earned + reward[at];
  }

  let last = profile.length - 1;
  for (let at = Math.max(0, Math.floor(profile.length - period)); at < profile.length; at++) {
    if (best[at] > best[last]) last = at;
  }
  const lines: number[] = [];
  for (let at = last; at >= 0; at = previous[at]) lines.push(at / STEPS_PER_PIXEL);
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
