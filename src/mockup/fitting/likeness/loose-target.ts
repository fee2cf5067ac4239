import { range } from "../../../base/lists.ts";
import { remembered } from "../../../base/remembered.ts";
import { sum } from "../../../base/statistics.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { clamp, pointIn, sidesOf } from "../../../pixels/geometry.ts";
import { rgbaToOklab } from "../../../pixels/oklab.ts";
import { growRamp } from "../../../recipe/ramp.ts";
import { type ColorCluster, isGlint, isSteel, shadeDistance } from "../analysis/color-clusters.ts";
import type { VisibleTraits } from "../analysis/traits.ts";
import { baseOf } from "../draft/draft.ts";
import type { CostModel, FitTarget, PixelColor, TargetView } from "../target.ts";
import type { Priors } from "./priors.ts";
import { brightened, dimmed } from "./steel.ts";
import type { WarpedPixel, WarpedView } from "./warp.ts";

/** How much of a pixel's evidence holds one and two rows away, since a hem or a hat band is never quite level. */
const NEARBY = [1, 0.75, 0.55];
/** What a line costs, on either side: about as much as fill of roughly the right colour. */
const LINE_COST = 0.2;

export interface LooseTarget extends FitTarget {
  readonly priors: Priors;
  /** Gives thin bands no more than their due, for rules that can be put just where the band is. */
  readonly plainCostModel: CostModel;
}

/**
 * Aims at which material lies where, and not at the shading, which the body has its own of.
 * @param crown the top of the bare head, measured from the pivot.
 */
export function looseTarget(
  warped: readonly WarpedView[],
  clusters: readonly ColorCluster[],
  priors: Priors,
  crown: number,
): LooseTarget {
  const { traits } = priors;
  const costs: Float32Array[] = [new Float32Array(clusters.length)];
  const plainCosts = [...costs];
  const uncovered = [0];
  const views = warped.map((view): TargetView => {
    const { samples, ...box } = view;
    const kinds = Uint16Array.from(samples, (sample, index) => {
      const isInMargin = [-1, 1, -view.width, view.width].some((step) => samples[index + step]);
      if (!sample && !isInMargin) return 0;
      // A hat's point or a horn is few pixels, but is the first thing that anyone sees.
      const prominence = traits.isBareheaded ? 1 : 1 + 0.3 * Math.max(0, crown - 2 - pointIn(view, index).y);
      uncovered.push(sample ? prominence * (isLine(sample) ? 0.45 : 0.9) : 0);
      const own = costsAt(view, index, clusters.length, traits);
      plainCosts.push(sample && !isLine(sample) ? sample.shares.map((share) => 1 - share) : own);
      return costs.push(own) - 1;
    });
    return { ...box, kinds, pixels: Uint32Array.from(samples, (sample) => sample?.color ?? 0) };
  });

  const ramps = clusters.map((cluster) =>
    growRamp(isGlint(cluster, clusters) ? dimmed(cluster.base) : cluster.base),
  );
  const ownBases = ramps.map((ramp, position) =>
    [ramp, ...(isSteel(clusters[position]) ? [brightened(ramp)] : [])].map(baseOf),
  );
  const gaps = new Map<Rgba, number[]>();
  const gapsOf = (base: Rgba): number[] =>
    remembered(gaps, base, () =>
      clusters.map((cluster, position) =>
        ownBases[position].includes(base)
          ? 0
          : 0.15 + shadeDistance(rgbaToOklab(base), rgbaToOklab(cluster.base)),
      ),
    );
  const costIn =
    (table: readonly Float32Array[]) =>
    (kind: number, { base, isInk }: PixelColor): number => {
      if (isInk) return LINE_COST;
      return gapsOf(base).reduce((least, gap, cluster) => Math.min(least, table[kind][cluster] + gap), 1);
    };
  const viewWeight = views.length ** 0.7;
  const costModel: CostModel = {
    kindCount: costs.length,
    ramps,
    uncovered: Float32Array.from(uncovered),
    overhang: 0.7,
    costOf: costIn(costs),
    itemPenalty: (item) => priors.itemPenalty(item) * viewWeight,
    outfitPenalty: (items) => (priors.clash(items) + priors.lack(items)) * viewWeight,
    colorPenalty: (slot, cluster, pixels) => pixels * priors.colorPenalty(slot, cluster),
  };
  return { views, costModel, priors, plainCostModel: { ...costModel, costOf: costIn(plainCosts) } };
}

/** A thin band counts for more than its few pixels, since it is what tells this character from others. */
function costsAt(
  { samples, width }: WarpedView,
  index: number,
  clusterCount: number,
  { skin }: VisibleTraits,
): Float32Array {
  const sample = samples[index];
  return new Float32Array(clusterCount).map((_, cluster) => {
    const shareAt = (across: number, down: number): number =>
      samples[index + across + down * width]?.shares[cluster] ?? 0;
    if (!sample || isLine(sample)) {
      const steps = range(1, sample ? 1 : 2);
      const near = steps.flatMap((step) => sidesOf(0, 0).map(({ x, y }) => shareAt(x * step, y * step)));
      return (sample ? 0.6 : 0.8) - 0.4 * Math.max(...near);
    }
    const thickness = sum(range(-3, 3).map((down) => shareAt(0, down)));
    const weight = cluster === skin ? 1 : clamp(3.2 - thickness * 0.8, 1, 2);
    const boosted = (down: number): number => Math.min(1, shareAt(0, down) * weight);
    return (
      1 - weight * Math.max(...NEARBY.map((holds, rows) => holds * Math.max(boosted(rows), boosted(-rows))))
    );
  });
}

function isLine({ shares }: WarpedPixel): boolean {
  return shares.every((share) => share < 0.3);
}
