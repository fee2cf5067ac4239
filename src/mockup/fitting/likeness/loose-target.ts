import { clamp, pointIn, sidesOf } from "../../../pixels/geometry.ts";
import { rgbaToOklab } from "../../../pixels/oklab.ts";
import { growRamp } from "../../../recipe/ramp.ts";
import { baseOf } from "../../../recipe/retint.ts";
import { type ColorCluster, shadeDistance } from "../analysis/color-clusters.ts";
import { isGlint, isSteel } from "../analysis/substances.ts";
import type { VisibleTraits } from "../analysis/traits.ts";
import { perColor } from "../colors.ts";
import type { CostModel, FitTarget, PixelColor, TargetView } from "../target.ts";
import type { Priors } from "./priors.ts";
import { brightened, dimmed } from "./steel.ts";
import type { WarpedPixel, WarpedView } from "./warp.ts";

/** How much of a pixel's evidence holds one and two rows away, since a hem or a hat band is never quite level. */
const NEARBY = [1, 0.75, 0.55];
/** What a line costs, on either side: about as much as fill of roughly the right colour. */
const LINE_COST = 0.2;
/** Where a line, and a pixel just outside the figure, look for the fill that they belong to. */
const ONE_STEP = sidesOf(0, 0);
const TWO_STEPS = [...ONE_STEP, ...ONE_STEP.map(({ x, y }) => ({ x: 2 * x, y: 2 * y }))];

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
    const steps = [-1, 1, -view.width, view.width];
    const kinds = Uint16Array.from(samples, (sample, index) => {
      if (!sample && !steps.some((step) => samples[index + step])) return 0;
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
  const gapsOf = perColor((base) =>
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
  const shareAt = (cluster: number, across: number, down: number): number =>
    samples[index + across + down * width]?.shares[cluster] ?? 0;
  const costs = new Float32Array(clusterCount);
  if (!sample || isLine(sample)) {
    const around = sample ? ONE_STEP : TWO_STEPS;
    return costs.map((_, cluster) => {
      const most = around.reduce((share, { x, y }) => Math.max(share, shareAt(cluster, x, y)), 0);
      return (sample ? 0.6 : 0.8) - 0.4 * most;
    });
  }
  return costs.map((_, cluster) => {
    let thickness = 0;
    for (let down = -3; down <= 3; down++) thickness += shareAt(cluster, 0, down);
    const weight = cluster === skin ? 1 : clamp(3.2 - thickness * 0.8, 1, 2);
    const evidence = NEARBY.reduce((most, holds, rows) => {
      const share = Math.max(shareAt(cluster, 0, rows), shareAt(cluster, 0, -rows));
      return Math.max(most, holds * Math.min(1, share * weight));
    }, 0);
    return 1 - weight * evidence;
  });
}

function isLine({ shares }: WarpedPixel): boolean {
  return shares.every((share) => share < 0.3);
}
