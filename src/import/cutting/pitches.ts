// Cuts one axis of a sheet. Costs are in bits, so that doubling the number of cells is worth 1.

import { LIMITS } from "../../base/limits.ts";
import { cheapest, cheapestFirst, range } from "../../base/lists.ts";
import { sum } from "../../base/statistics.ts";
import type { Profile } from "./joints.ts";

/** One way to cut an axis. */
export interface AxisCut {
  readonly cell: number;
  readonly offset: number;
  readonly spacing: number;
  readonly count: number;
  readonly cost: number;
}

export interface AxisOptions {
  readonly scale: number;
  /** The cells' size, if that is known. */
  readonly cell?: number;
  /** Whether figures tend to stand in the middle of their cells. */
  readonly isCentred: boolean;
}

export const SMALLEST_CELL = 8;
const WIDEST_GAP = 16;
const PITCHES_TRIED = 10;
const CUTS_KEPT = 60;
/** Cuts that sever this share of a usual line of drawing are worth nothing. */
const WORTHLESS_CUT = 0.2;
/** What each departure from a plain sheet costs. */
const COST = {
  framed: 0.3,
  unevenMargins: 0.06,
  leftOver: 0.25,
  unused: 0.15,
  gapPixel: 0.002,
  offCentre: 0.03,
  lost: 10,
  offScale: 0.5,
} as const;
const COST_OF_SIZE = [
  [8, 0],
  [4, 0.05],
  [2, 0.08],
  [1, 0.11],
] as const;

/** The likeliest cuts first. */
export function cutsAlong(profile: Profile, options: AxisOptions): AxisCut[] {
  const { scale, cell } = options;
  const size = profile.mass.length;
  const pitches = cell
    ? range(cell, cell + WIDEST_GAP * scale)
    : range(Math.min(size, SMALLEST_CELL * scale), Math.min(size, LIMITS.cellSide * scale));
  const folds = foldsOf(profile, pitches);
  // Every pitch that leaves one cell is as good as the next, so of those only the plain ones are worth trying.
  const isWorthTrying = ({ pitch, cells }: Fold): boolean =>
    cells > 1 || size % pitch === 0 || cell !== undefined;
  const best = cheapestFirst(folds.filter(isWorthTrying), ({ cost }) => cost).slice(0, PITCHES_TRIED);
  const lone =
    best[0]?.cells > 1
      ? []
      : folds.filter(({ pitch, cells }) => cells === 1 && size - pitch <= 4 * WIDEST_GAP * scale);
  const plain = folds.filter(({ pitch, cost }) => size % pitch === 0 && cost < best[0]?.cost + 1);
  const cuts = [...new Set([...best, ...plain, ...lone])].flatMap((fold) =>
    framingsOf(fold, profile, options),
  );
  return cheapestFirst(cuts, ({ cost }) => cost).slice(0, CUTS_KEPT);
}

/** An axis cut at one pitch, with the pieces laid on each other. */
interface Fold {
  readonly pitch: number;
  readonly mass: Float64Array;
  /** For each place in the pitch, the share of a usual line that cutting there severs. */
  readonly severed: Float64Array;
  /** How many pieces have something in them. */
  readonly cells: number;
  /** What telling the pieces apart is worth. */
  readonly worth: number;
  readonly cost: number;
}

function foldsOf({ mass, joint }: Profile, pitches: readonly number[]): Fold[] {
  const [first, last] = [mass.findIndex(Boolean), mass.findLastIndex(Boolean)];
  const usual = sum(joint.map((value) => value * value)) / (sum(joint) || 1) || 1;
  const entropy = entropyOf(mass);
  return pitches.map((pitch) => {
    const [folded, squares, cuts] = [0, 0, 0].map(() => new Float64Array(pitch));
    for (let at = first; at <= last; at++) {
      folded[at % pitch] += mass[at];
      squares[at % pitch] += (joint[at] / usual) ** 2;
      cuts[at % pitch] += Number(at > first);
    }
    const severed = squares.map((value, at) => Math.sqrt(value / (cuts[at] || 1)));
    const phase = cheapest([...severed.keys()], (at) => severed[at] + cuts[at] * 1e-6 + folded[at] * 1e-9);

    const pieces = new Float64Array(Math.ceil(mass.length / pitch) + 1);
    for (let at = first; at <= last; at++) pieces[Math.floor((at - phase + pitch) / pitch)] += mass[at];
    const cells = pieces.filter(Boolean).length;
    const spanned = pieces.findLastIndex(Boolean) - pieces.findIndex(Boolean) + 1;
    const worth = entropyOf(pieces);
    // Nothing, if every piece has the same outline.
    const unlikeness = entropyOf(folded) + worth - entropy;
    const cost = 2 * unlikeness + Math.log2(spanned / cells) - worth * (1 - severed[phase] / WORTHLESS_CUT);
    return {
      pitch,
      mass: folded,
      severed: severed.map((value) => value - severed[phase]),
      cells,
      worth,
      cost,
    };
  });
}

function entropyOf(weights: Float64Array): number {
  const total = sum(weights);
  return -sum(weights.map((weight) => weight && (weight / total) * Math.log2(weight / total)));
}

/** Empty margins cannot be told from room in the cells, so the plainest account of the sheet's size wins. */
function framingsOf(
  fold: Fold,
  { mass }: Profile,
  { scale, cell: known, isCentred }: AxisOptions,
): AxisCut[] {
  const { pitch } = fold;
  const before = new Float64Array(mass.length + 1);
  for (const [at, value] of mass.entries()) before[at + 1] = before[at] + value;
  const total = before[mass.length];
  const widest = fold.cells > 1 ? Math.min(WIDEST_GAP * scale, pitch >> 1) : 0;
  const spacings = known ? [pitch - known] : range(0, widest);

  return range(0, pitch - 1).flatMap((offset) => {
    if (fold.severed[offset] > WORTHLESS_CUT / 2) return [];
    const middle = sum(fold.mass.map((value, at) => value * (((at - offset + pitch) % pitch) + 0.5))) / total;
    return spacings.flatMap((spacing) => {
      const cell = pitch - spacing;
      const count = Math.floor((mass.length - offset + spacing) / pitch);
      if (count === 0) return [];
      const end = offset + count * pitch - spacing;
      let lost = 1;
      for (let start = offset; start < end; start += pitch)
        lost -= (before[start + cell] - before[start]) / total;
      const after = mass.length - end;
      const margins =
        after === offset
          ? 0
          : [0, spacing, offset + spacing].includes(after)
            ? COST.unevenMargins
            : COST.leftOver;
      const cost =
        fold.cost +
        ((fold.worth + 1) * fold.severed[offset]) / WORTHLESS_CUT +
        (offset + spacing + after > 0 ? COST.framed + margins : 0) +
        (fold.cells === 1 && count > 1 ? COST.unused : 0) +
        (COST.gapPixel * (offset + spacing)) / scale +
        (COST_OF_SIZE.find(([step]) => cell % (step * scale) === 0)?.[1] ?? COST.offScale) +
        (isCentred
          ? COST.offCentre * Math.min(8, Math.max(0, Math.abs(middle - cell / 2) / scale - 0.5))
          : 0) +
        (lost > 1e-9 ? COST.framed + COST.lost * lost : 0);
      return { cell, offset, spacing, count, cost };
    });
  });
}
