import { cheapest } from "../../base/lists.ts";
import type { Rgba } from "../color.ts";
import { type Oklab, oklabDistance } from "../oklab.ts";
import {
  type ErrorWeights,
  INK_WEIGHTS,
  type PaletteEntry,
  type Swatches,
  swatchOf,
  USUAL_WEIGHTS,
} from "./swatches.ts";

export type RampSlots = ReadonlyMap<string, Rgba>;

export interface RampWishes {
  readonly weights?: ErrorWeights;
  /** A colour that the base should stand off from, as it was written and as it has become. */
  readonly clearOf?: { readonly wanted: Rgba; readonly found: Rgba };
}

/** How much of a figure each slot covers, roughly. They are settled in this order, and then any others. */
const WEIGHTS: Readonly<Record<string, number>> = {
  base: 1,
  ink: 0.1,
  shade: 0.25,
  highlight: 0.1,
  deep: 0.05,
  light: 0.05,
  blush: 0.02,
};
const OTHER_WEIGHT = 0.25;

/** What it costs when two slots become one colour. A soft shade may join its neighbour almost for nothing. */
const MERGING: Readonly<Record<string, number>> = {
  "base ink": 0.2,
  "base shade": 0.03,
  "ink shade": 0.02,
  "base highlight": 0.0015,
  "base deep": 0.01,
  "shade deep": 0.0008,
  "ink deep": 0.0002,
};
const SOFT_SLOTS = ["light", "blush"];
const SOFT_MERGING = 0.0001;
const OTHER_MERGING = 0.003;
const BLENDING_IN = 0.035;
const OUT_OF_ORDER = 1;

/** In Oklab: colours nearer than this were never meant to be told apart. */
export const TOLD_APART = 0.04;
/** Two shades nearer than this in lightness read as one. */
const LEAST_STEP = 0.035;
const BASES_TRIED = 5;
/** The shades go this share of the way that the base has moved, so that they stay its shades. */
const FOLLOWING = 0.75;
/** Between two colours, an outline is better for taking the darker. */
const INK_DARKENING = 0.05;

interface Choice {
  readonly slot: string;
  readonly wanted: PaletteEntry;
  readonly found: PaletteEntry;
  readonly cost: number;
}

/**
 * Chooses a ramp's colours together: for each likely base, the shades that suit it, and then the best such set.
 * A slot that is on the palette stays, so locking a ramp twice changes nothing.
 */
export function lockRamp(swatches: Swatches, slots: RampSlots, wishes: RampWishes): Map<string, Rgba> {
  const { weights = USUAL_WEIGHTS } = wishes;
  const order = [...new Set([...Object.keys(WEIGHTS), ...slots.keys()])].filter((slot) => slots.has(slot));
  const [first, ...others] = order.map((slot) => ({ slot, wanted: swatchOf(slots.get(slot) ?? 0) }));
  if (!first) return new Map();

  const attempts = swatches.standIns(first.wanted, BASES_TRIED, weights).map((found) => {
    const cost =
      swatches.cost(swatches.aimFor(first.wanted), found, weights) + blendingIn(first.wanted, found, wishes);
    const chosen: Choice[] = [{ ...first, found, cost }];
    for (const other of others) chosen.push(chooseShade(swatches, other, chosen, weights));
    return { chosen, cost: chosen.reduce((sum, choice) => sum + choice.cost, 0) };
  });
  const { chosen } = cheapest(attempts, ({ cost }) => cost);
  const colors = new Map(chosen.map(({ slot, found }) => [slot, found.color]));
  return new Map([...slots.keys()].map((slot) => [slot, colors.get(slot) ?? 0]));
}

function chooseShade(
  swatches: Swatches,
  { slot, wanted }: Pick<Choice, "slot" | "wanted">,
  chosen: readonly Choice[],
  weights: ErrorWeights,
): Choice {
  const isInk = slot === "ink";
  const aim = isInk
    ? swatches.aimFor({ ...wanted, l: wanted.l - INK_DARKENING })
    : following(swatches, wanted, chosen[0]);
  const weight = Object.hasOwn(WEIGHTS, slot) ? WEIGHTS[slot] : OTHER_WEIGHT;
  const exact = swatches.exact(wanted.color);
  const choices = (exact ? [exact] : swatches.list).map((found) => {
    const choice = {
      slot,
      wanted,
      found,
      cost: weight * swatches.cost(aim, found, isInk ? INK_WEIGHTS : weights),
    };
    return { ...choice, cost: chosen.reduce((sum, earlier) => sum + clash(earlier, choice), choice.cost) };
  });
  return cheapest(choices, ({ cost }) => cost);
}

function following(swatches: Swatches, wanted: Oklab, base: Choice): Oklab {
  const [aim, baseAim] = [wanted, base.wanted].map((color) => swatches.aimFor(color));
  const moved = (axis: keyof Oklab): number => aim[axis] + FOLLOWING * (base.found[axis] - baseAim[axis]);
  return { l: moved("l"), a: moved("a"), b: moved("b") };
}

/** The cost of two slots changing places in lightness, or running together. */
function clash(earlier: Choice, later: Choice): number {
  const step = later.wanted.l - earlier.wanted.l;
  const kept = (later.found.l - earlier.found.l) * Math.sign(step);
  const isStep = Math.abs(step) > LEAST_STEP / 2;
  if (isStep && kept < 0) return OUT_OF_ORDER;
  if (oklabDistance(earlier.wanted, later.wanted) < TOLD_APART) return 0;

  const isSoft = SOFT_SLOTS.includes(earlier.slot) || SOFT_SLOTS.includes(later.slot);
  const merging = MERGING[`${earlier.slot} ${later.slot}`] ?? (isSoft ? SOFT_MERGING : OTHER_MERGING);
  if (earlier.found === later.found) return merging;
  return isStep ? merging * Math.max(0, 1 - kept / LEAST_STEP) : 0;
}

function blendingIn(wanted: PaletteEntry, found: PaletteEntry, { clearOf }: RampWishes): number {
  const isLost =
    clearOf?.found === found.color && oklabDistance(swatchOf(clearOf.wanted), wanted) > TOLD_APART;
  return isLost ? BLENDING_IN : 0;
}
