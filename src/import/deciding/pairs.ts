import { mean } from "../../base/statistics.ts";
import { regionsOf } from "../../pixels/regions.ts";
import { hasLabel, type LabelSet } from "../../template/body-plan.ts";
import { Light } from "../labels/figure.ts";
import type { LabellingState } from "../labels/state.ts";
import { neighborsInOrder } from "../planes.ts";

/** As a share of the standing body's area. A smaller patch is too likely a mistake to count as a hand or a foot. */
const LEAST_END = 0.015;
/** How many steps over fill one step onto ink is worth. */
const INK_COST = 3;
/** A limb that leans this far is left alone, as when a key has said so. */
const SURE = 0.8;

/**
 * A body has one hand and one foot a side. Where two lie apart, each is wholly of one side. If that is the same, the
 * one whose limb leans less to it goes over to the other, and takes its limb along.
 * @param rightness from −1 for surely left to 1 for surely right. It is changed in place.
 */
export function partPair(
  state: LabellingState,
  label: Uint8Array,
  limbs: LabelSet,
  rightness: Float32Array,
): void {
  const { figure, parts } = state;
  const { length, width } = figure.stature;
  const isEnd = label.map((value) => Number(hasLabel(limbs & parts.limbEnds, value)));
  const ends = regionsOf(isEnd, figure, true)
    .map(({ indices }) => [...indices])
    .filter((end) => end.length >= Math.max(2, length * width * LEAST_END));
  if (ends.length !== 2) return;
  const leanOf = (pixels: readonly number[]): number => mean(pixels.map((index) => rightness[index]));
  const sides = ends.map((end) => (leanOf(end) >= 0 ? 1 : -1));
  for (const [at, end] of ends.entries())
    for (const index of end) rightness[index] = sides[at] * Math.abs(rightness[index]);
  if (sides[0] !== sides[1]) return;

  const distances = ends.map((end) => distancesAlong(state, label, limbs, end));
  const [left, right] = distances
    .map((own, at) => [...figure.pixels].filter((index) => own[index] < distances[1 - at][index]))
    .sort((a, b) => leanOf(a) - leanOf(b));
  const weaker = sides[0] > 0 ? left : right;
  if (Math.abs(leanOf(weaker)) < SURE) for (const index of weaker) rightness[index] = -sides[0];
}

/** How far each pixel of a pair of limbs is from one of their ends, without leaving them. */
function distancesAlong(
  { figure }: LabellingState,
  label: Uint8Array,
  limbs: LabelSet,
  end: readonly number[],
): Float32Array {
  const distances = new Float32Array(label.length).fill(Infinity);
  const queue = [...end];
  for (const index of end) distances[index] = 0;
  for (const index of queue) {
    for (const next of neighborsInOrder(figure, index)) {
      const distance = distances[index] + (figure.light[next] < Light.darkestFill ? INK_COST : 1);
      if (!hasLabel(limbs, label[next]) || distance >= distances[next]) continue;
      distances[next] = distance;
      queue.push(next);
    }
  }
  return distances;
}
