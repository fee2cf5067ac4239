import type { Rgba } from "../pixels/color.ts";
import { angleBetween } from "../pixels/geometry.ts";
import type { RampSlots } from "../pixels/lock/ramp.ts";
import { type Oklch, oklchOf, oklchToRgba } from "../pixels/oklab.ts";
import { BLUSH_HUE, COOL_HUE, LAST_YELLOW } from "./ramp.ts";

/** Below this chroma a colour is so near grey that its hue says less and less. */
const NEAR_GREY = 0.04;
/** A shade is never made more than this many times as strong as the base. */
const STRONGEST = 1.4;
/** Degrees from `BLUSH_HUE` within which a colour is pink. */
const PINKS = 45;
/** The share of a change in lightness that a pink blush takes. */
const BLUSH_FOLLOWS = 0.4;
const DARKEST = 0.12;

/** The colour that stands for a ramp: its base, or else its first slot. */
export function baseOf(slots: RampSlots): Rgba {
  return slots.get("base") ?? [...slots.values()][0];
}

/**
 * The same ramp about another base. Each slot stays as much lighter or darker, stronger or duller, and cooler or
 * warmer than the base as it was. Ink stays dark, and a pink blush stays pink.
 */
export function retinted(slots: RampSlots, base: Rgba): RampSlots {
  const old = baseOf(slots);
  const [from, to] = [oklchOf(old), oklchOf(base)];
  const steps = [...slots].map(([slot, color]) =>
    slot === "ink" || slot === "blush" ? 0 : oklchOf(color).lightness - from.lightness,
  );
  // Near black or white the steps shrink together, and so keep their order.
  const floor = Math.min(DARKEST, to.lightness / 2);
  const down = Math.min(1, (to.lightness - floor) / -Math.min(-0.001, ...steps));
  const up = Math.min(1, (1 - to.lightness) / Math.max(0.001, ...steps));
  const hueWeight = Math.min(1, from.chroma / NEAR_GREY);
  const sense = coolward(from.hue) * coolward(to.hue);

  const move = (slot: string, color: Rgba): Oklch => {
    const own = oklchOf(color);
    const isPink = own.chroma > NEAR_GREY && Math.abs(angleBetween(own.hue, BLUSH_HUE)) < PINKS;
    if (slot === "blush" && isPink)
      return { ...own, lightness: own.lightness + (to.lightness - from.lightness) * BLUSH_FOLLOWS };
    const step = own.lightness - from.lightness;
    const darkestShade = to.lightness + Math.min(...steps) * down;
    const lightness =
      slot === "ink" && step < 0
        ? own.lightness * Math.min(1, darkestShade / (from.lightness + Math.min(...steps) || 1))
        : to.lightness + step * (step < 0 ? down : up);
    // A grey's shades say nothing of strength, so there it falls with the lightness.
    const usual = Math.min(1, lightness / (to.lightness || 1));
    const share = hueWeight * (own.chroma / Math.max(from.chroma, NEAR_GREY)) + (1 - hueWeight) * usual;
    const turn = angleBetween(own.hue, from.hue) * hueWeight * Math.min(1, own.chroma / NEAR_GREY);
    return { lightness, chroma: to.chroma * Math.min(share, STRONGEST), hue: to.hue + turn * sense };
  };
  return new Map(
    [...slots].map(([slot, color]) => [slot, color === old ? base : oklchToRgba(move(slot, color))]),
  );
}

/** Which way round the hues a shadow turns: reds and yellows one way, greens and blues the other. */
function coolward(hue: number): number {
  return hue >= LAST_YELLOW && hue < COOL_HUE ? 1 : -1;
}
