import { cheapestFirst } from "../../base/lists.ts";
import { type Rgba, withAlpha } from "../color.ts";
import { clamp } from "../geometry.ts";
import { type Oklab, rgbaToOklab } from "../oklab.ts";

export interface PaletteEntry extends Oklab {
  readonly color: Rgba;
}

/** What an error in each direction costs. Lightness is the cheapest: a darker red is still red. */
export interface ErrorWeights {
  readonly lightness: number;
  readonly greyer: number;
  readonly brighter: number;
  readonly hue: number;
  /** For gaining chroma when it was strong already, which is otherwise cheap. */
  readonly garish?: number;
}

export const USUAL_WEIGHTS: ErrorWeights = { lightness: 1, greyer: 4, brighter: 4, hue: 5 };
/** A face may turn lighter or darker, but not green, grey or orange. */
export const SKIN_WEIGHTS: ErrorWeights = { lightness: 1, greyer: 10, brighter: 3, hue: 10, garish: 10 };
/** An outline must be dark before all else. */
export const INK_WEIGHTS: ErrorWeights = { lightness: 2, greyer: 0.5, brighter: 1, hue: 1.5 };

/** The lightness of a usual ink and a usual white. A palette that does not reach them is stretched to. */
const USUAL_RANGE = { darkest: 0.24, lightest: 0.95 };
/** Below `none`, a palette is one ramp, and only lightness can tell its colours apart. */
const HUE_SPREAD = { none: 0.02, full: 0.045 };
/** Squeezed chroma never passes `most`, and is half of that at `half`. */
const CHROMA = { most: 0.36, half: 0.25 };

export function swatchOf(color: Rgba): PaletteEntry {
  const { l, a, b } = rgbaToOklab(color);
  return { l, a, b, color: withAlpha(color, 255) };
}

/** A palette's colours, and how well each stands in for another. */
export class Swatches {
  /** From dark to light. */
  readonly list: readonly PaletteEntry[];
  /** From 0 for a palette of one hue, to 1. */
  readonly hueShare: number;
  private readonly byColor: ReadonlyMap<Rgba, PaletteEntry>;

  constructor(colors: readonly Rgba[]) {
    // Sorted, so that the order of a palette's file changes nothing.
    this.list = colors.map(swatchOf).sort((one, other) => one.l - other.l || one.color - other.color);
    this.byColor = new Map(this.list.map((swatch) => [swatch.color, swatch]));
    const spread = (hueSpreadOf(this.list) - HUE_SPREAD.none) / (HUE_SPREAD.full - HUE_SPREAD.none);
    this.hueShare = clamp(spread, 0.01, 1);
  }

  /** The palette's own swatch of exactly this colour. */
  exact(color: Rgba): PaletteEntry | undefined {
    return this.byColor.get(withAlpha(color, 255));
  }

  /** Where a colour would lie if the palette had everything between its darkest and its lightest. */
  aimFor({ l, a, b }: Oklab): Oklab {
    const { darkest, lightest } = USUAL_RANGE;
    const low = Math.max(darkest, this.list[0].l);
    const high = Math.min(lightest, this.list[this.list.length - 1].l);
    return { l: low + ((l - darkest) * (high - low)) / (lightest - darkest), a, b };
  }

  /** A squared distance in Oklab, with each direction weighted. */
  cost(aim: Oklab, found: Oklab, weights: ErrorWeights = USUAL_WEIGHTS): number {
    const [one, other] = [tintOf(aim), tintOf(found)];
    const gain = other.chroma - one.chroma;
    const turn = Math.max(0, (other.a - one.a) ** 2 + (other.b - one.b) ** 2 - gain ** 2);
    const garish = (weights.garish ?? 0) * Math.max(0, other.whole - one.whole) ** 2;
    const tint = (gain > 0 ? weights.brighter : weights.greyer) * gain ** 2 + weights.hue * turn + garish;
    return weights.lightness * (found.l - aim.l) ** 2 + this.hueShare * tint;
  }

  /** The best stand-ins for a colour, the best first. A colour of the palette has only itself. */
  standIns(wanted: PaletteEntry, count: number, weights?: ErrorWeights): PaletteEntry[] {
    const exact = this.exact(wanted.color);
    if (exact) return [exact];
    const aim = this.aimFor(wanted);
    return cheapestFirst(this.list, (swatch) => this.cost(aim, swatch, weights)).slice(0, count);
  }
}

/** Chroma with its top end squeezed: grey is further from blue than blue is from a vivid blue. */
function tintOf({ a, b }: Oklab): { a: number; b: number; chroma: number; whole: number } {
  const chroma = Math.sqrt(a * a + b * b);
  const scale = CHROMA.most / (chroma + CHROMA.half);
  return { a: a * scale, b: b * scale, chroma: chroma * scale, whole: chroma };
}

/** How far the colours stray, in hue and chroma, from the one ramp that fits them best. */
function hueSpreadOf(swatches: readonly PaletteEntry[]): number {
  const mean = (of: (swatch: PaletteEntry) => number): number =>
    swatches.reduce((sum, swatch) => sum + of(swatch), 0) / swatches.length;
  const covariance = (one: keyof Oklab, other: keyof Oklab): number =>
    mean((swatch) => swatch[one] * swatch[other]) -
    mean((swatch) => swatch[one]) * mean((swatch) => swatch[other]);
  const unexplained = (one: keyof Oklab, other: keyof Oklab): number =>
    covariance(one, other) -
    (covariance(one, "l") * covariance(other, "l")) / Math.max(covariance("l", "l"), 1e-9);
  // One ramp may be dull at both ends and strong in the middle, so the narrower axis counts.
  const [a, b, shared] = [unexplained("a", "a"), unexplained("b", "b"), unexplained("a", "b")];
  const narrow = (a + b) / 2 - Math.hypot((a - b) / 2, shared);
  return Math.sqrt(Math.max(0, 2 * narrow + (a + b) / 8));
}
