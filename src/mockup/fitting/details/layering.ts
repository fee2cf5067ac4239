import { cheapest, groupAlike, range } from "../../../base/lists.ts";
import { sum } from "../../../base/statistics.ts";
import type { Cut } from "./cuts.ts";

/** Something to paint a cut with. */
export interface Paint {
  /** What each pixel of the piece would cost in it. */
  readonly costs: Float32Array;
  /** Added to a cut's own, for those that leave the ink and those that take it. */
  readonly oddness: readonly [number, number];
}

export interface Layer<P extends Paint> {
  readonly cut: Cut;
  readonly paint: P;
}

export interface LayeringProblem<P extends Paint> {
  /** What each pixel costs with no layer over it. */
  readonly costs: Float32Array;
  readonly cuts: readonly Cut[];
  readonly paints: readonly P[];
  /** What a plain rule must gain. */
  readonly price: number;
  /** Of paints that are alike, only the most promising is tried. */
  areAlike(one: P, other: P): boolean;
}

const MOST_LAYERS = 10;
const PAINTS_TRIED = 6;
const LEAST_STEP = 0.01;

/**
 * The layers, lowest first, whose pixels and prices cost least. Each new one may go under the others, which
 * are then chosen afresh: a sleeve that was cut short of a cuff can run on beneath it.
 */
export function bestLayers<P extends Paint>(problem: LayeringProblem<P>): Layer<P>[] {
  let layers: Layer<P>[] = [];
  const totalOf = (stack: readonly Layer<P>[]): number =>
    sum(costsUnder(stack, problem)) + sum(stack.map((layer) => priceOf(layer, problem)));
  const adopt = (stack: Layer<P>[]): boolean => {
    const isBetter = totalOf(stack) < totalOf(layers) - LEAST_STEP;
    if (isBetter) layers = stack;
    return isBetter;
  };
  for (let round = 0; round < MOST_LAYERS; round++) {
    const depths = [...new Set([layers.length, 0])];
    const grown = depths.map((depth) => withBestAt(layers, depth, problem));
    if (!adopt(cheapest(grown, totalOf))) break;
    if (layers.length === 1) continue;
    for (const depth of range(0, layers.length - 1).toReversed())
      adopt(withBestAt(layers.toSpliced(depth, 1), depth, problem));
  }
  return layers;
}

function priceOf({ cut, paint }: Layer<Paint>, { price }: { price: number }): number {
  return price * (cut.oddness + paint.oddness[cut.keys.ink ? 1 : 0]);
}

function costsUnder(layers: readonly Layer<Paint>[], bare: { costs: Float32Array }): Float32Array {
  const costs = bare.costs.slice();
  for (const { cut, paint } of layers) for (const pixel of cut.pixels) costs[pixel] = paint.costs[pixel];
  return costs;
}

/** The layers with one more at a depth, if any is worth its price there. */
function withBestAt<P extends Paint>(
  layers: Layer<P>[],
  depth: number,
  problem: LayeringProblem<P>,
): Layer<P>[] {
  const { cuts, paints, price, areAlike } = problem;
  const below = costsUnder(layers.slice(0, depth), problem);
  const shows = new Uint8Array(below.length).fill(1);
  for (const { cut } of layers.slice(depth)) for (const pixel of cut.pixels) shows[pixel] = 0;

  const hopes = paints.map((paint) => {
    let most = -price * Math.min(...paint.oddness);
    for (let pixel = 0; pixel < below.length; pixel++)
      most += shows[pixel] * Math.max(0, below[pixel] - paint.costs[pixel]);
    return { paint, most: most - price };
  });
  const ranked = hopes.filter(({ most }) => most > 0).sort((a, b) => b.most - a.most);
  const unlike = groupAlike(ranked, (one, other) => areAlike(one.paint, other.paint));

  let best: Layer<P> | undefined;
  let bestGain = 0;
  for (const [{ paint, most }] of unlike.slice(0, PAINTS_TRIED)) {
    if (most <= bestGain) break;
    const gains = below.map((cost, pixel) => shows[pixel] * (cost - paint.costs[pixel]));
    for (const cut of cuts) {
      const { pixels } = cut;
      let gain = 0;
      for (let position = 0; position < pixels.length; position++) gain += gains[pixels[position]];
      if (gain <= bestGain) continue;
      gain -= priceOf({ cut, paint }, problem);
      if (gain > bestGain) [best, bestGain] = [{ cut, paint }, gain];
    }
  }
  return best ? layers.toSpliced(depth, 0, best) : layers;
}
