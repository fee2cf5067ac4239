import { range } from "../../../input/lists.ts";
import { remembered } from "../../../input/remembered.ts";
import { sum } from "../../../input/statistics.ts";
import type { Rgba } from "../../../pixels/color.ts";
import { clamp, pointIn } from "../../../pixels/geometry.ts";
import { rgbaToOklab } from "../../../pixels/oklab.ts";
import { growRamp } from "../../../recipe/ramp.ts";
import type { Judge, Paint, Target, TargetView } from "../target.ts";
import type { Clues } from "./clues.ts";
import { type Dye, shadeDistance } from "./dyes.ts";
import { oddness, tollOf } from "./priors.ts";
import type { Spot, Warped } from "./warp.ts";

/** How much of a pixel's evidence holds one and two rows away, since a hem or a hat band is never quite level. */
const NEARBY = [1, 0.75, 0.55];
/** What a line costs, on either side: about as much as fill of roughly the right colour. */
const LINE_COST = 0.2;

export interface LooseTarget extends Target {
  readonly clues: Clues;
  /** Gives thin bands no more than their due, for rules that can be put just where the band is. */
  readonly plainJudge: Judge;
}

/**
 * Aims at which material lies where, and not at the shading, which the body has its own of.
 * @param crown the top of the bare head, measured from the pivot.
 */
export function looseTarget(
  warped: readonly Warped[],
  dyes: readonly Dye[],
  clues: Clues,
  crown: number,
): LooseTarget {
  const costs: Float32Array[] = [new Float32Array(dyes.length)];
  const plainCosts = [...costs];
  const uncovered = [0];
  const views = warped.map((view): TargetView => {
    const { spots, ...box } = view;
    const kinds = Uint16Array.from(spots, (spot, index) => {
      const isInMargin = [-1, 1, -view.width, view.width].some((step) => spots[index + step]);
      if (!spot && !isInMargin) return 0;
      // A hat's point or a horn is few pixels, but is the first thing that anyone sees.
      const prominence = clues.isBareheaded ? 1 : 1 + 0.3 * Math.max(0, crown - 2 - pointIn(view, index).y);
      uncovered.push(spot ? prominence * (isLine(spot) ? 0.45 : 0.9) : 0);
      const own = costsAt(view, index, dyes.length, clues);
      plainCosts.push(spot && !isLine(spot) ? spot.shares.map((share) => 1 - share) : own);
      return costs.push(own) - 1;
    });
    return { ...box, kinds, pixels: Uint32Array.from(spots, (spot) => spot?.color ?? 0) };
  });

  const gaps = new Map<Rgba, number[]>();
  const gapsOf = (base: Rgba): number[] =>
    remembered(gaps, base, () =>
      dyes.map((dye) =>
        dye.base === base ? 0 : 0.15 + shadeDistance(rgbaToOklab(base), rgbaToOklab(dye.base)),
      ),
    );
  const costIn =
    (table: readonly Float32Array[]) =>
    (kind: number, { base, isInk }: Paint): number => {
      if (isInk) return LINE_COST;
      return gapsOf(base).reduce((least, gap, dye) => Math.min(least, table[kind][dye] + gap), 1);
    };
  const viewWeight = views.length ** 0.7;
  const judge: Judge = {
    kindCount: costs.length,
    dyes: dyes.map(({ base }) => growRamp(base)),
    uncovered: Float32Array.from(uncovered),
    overhang: 0.7,
    costOf: costIn(costs),
    tollOf: (item, side) => tollOf(item, side, clues) * viewWeight,
    dyeToll: (slot, dye, pixels) => pixels * oddness(slot, dye, dyes, clues),
  };
  return { views, judge, clues, plainJudge: { ...judge, costOf: costIn(plainCosts) } };
}

/** A thin band counts for more than its few pixels, since it is what tells this character from others. */
function costsAt({ spots, width }: Warped, index: number, dyeCount: number, { skin }: Clues): Float32Array {
  const spot = spots[index];
  return new Float32Array(dyeCount).map((_, dye) => {
    const shareAt = (across: number, down: number): number =>
      spots[index + across + down * width]?.shares[dye] ?? 0;
    if (!spot || isLine(spot)) {
      const reach = range(1, spot ? 1 : 2);
      const near = reach.flatMap((step) => [
        shareAt(-step, 0),
        shareAt(step, 0),
        shareAt(0, -step),
        shareAt(0, step),
      ]);
      return (spot ? 0.6 : 0.8) - 0.4 * Math.max(...near);
    }
    const thickness = sum(range(-3, 3).map((down) => shareAt(0, down)));
    const weight = dye === skin ? 1 : clamp(3.2 - thickness * 0.8, 1, 2);
    const boosted = (down: number): number => Math.min(1, shareAt(0, down) * weight);
    return (
      1 - weight * Math.max(...NEARBY.map((holds, rows) => holds * Math.max(boosted(rows), boosted(-rows))))
    );
  });
}

function isLine({ shares }: Spot): boolean {
  return shares.every((share) => share < 0.3);
}
