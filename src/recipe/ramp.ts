import { remembered } from "../base/remembered.ts";
import { type Rgba, rgbaToHex } from "../pixels/color.ts";
import { angleBetween } from "../pixels/geometry.ts";
import { oklabToRgba, rgbaToOklab } from "../pixels/oklab.ts";

/** Oklab hues, in degrees, that lights and shadows turn toward. */
const WARM_HUE = 95;
export const COOL_HUE = 290;
export const BLUSH_HUE = 10;
/** Past this hue, colours are green. */
export const LAST_YELLOW = 115;
const DARKEST = 0.15;
/** The least step in lightness that still reads at one pixel's size. */
const VISIBLE_STEP = 0.065;
/** A search compiles the same few colours thousands of times. */
const grown = new Map<Rgba, ReadonlyMap<string, Rgba>>();
const MOST_REMEMBERED = 2048;

interface Shift {
  readonly lightness: number;
  readonly toward: number;
  /** The most degrees that the hue turns. */
  readonly turn: number;
  readonly chroma: number;
  /** Chroma added in the direction of `toward`, which is what tints a grey. */
  readonly tint: number;
}

/**
 * Grows a ramp from one colour the way pixel artists do: shadows turn cooler and lights warmer.
 * Its slots are highlight, base, light (a soft shade), shade, deep, blush and ink.
 */
export function growRamp(base: Rgba): Map<string, Rgba> {
  if (grown.size >= MOST_REMEMBERED) grown.clear();
  return new Map(remembered(grown, base, () => slotsFrom(base)));
}

/** Whether a ramp has every slot that its base would grow, unchanged. It may have more. */
export function isGrownFrom(base: Rgba, slots: ReadonlyMap<string, Rgba>): boolean {
  return [...growRamp(base)].every(([slot, color]) => slots.get(slot) === color);
}

function slotsFrom(base: Rgba): Map<string, Rgba> {
  const { l } = rgbaToOklab(base);
  const step = Math.min(0.12, Math.max(VISIBLE_STEP, (l - DARKEST) / 3.6));
  const ink = Math.min(0.2 + l * 0.1, Math.max(l - 2.8 * step, l / 2));
  const shadow = (lightness: number, amount: number, chroma: number): Rgba =>
    shift(base, { lightness, toward: COOL_HUE, turn: 9 * amount, chroma, tint: 0.009 * amount });

  return new Map([
    [
      "highlight",
      shift(base, { lightness: l + 0.09, toward: WARM_HUE, turn: 10, chroma: 0.92, tint: 0.006 }),
    ],
    ["base", base],
    ["light", shadow(l - step * 0.55, 0.5, 1.02)],
    ["shade", shadow(l - step, 1, 1.02)],
    ["deep", shadow(Math.max(l - 2 * step, l * 0.55), 1.8, 0.96)],
    [
      "blush",
      shift(base, { lightness: l - step * 0.55, toward: BLUSH_HUE, turn: 25, chroma: 1.1, tint: 0.03 }),
    ],
    ["ink", shadow(ink, 2.2, 0.6)],
  ]);
}

function shift(color: Rgba, { lightness, toward, turn, chroma, tint }: Shift): Rgba {
  const { l, a, b } = rgbaToOklab(color);
  const radians = (degrees: number): number => (degrees * Math.PI) / 180;
  const hue = (Math.atan2(b, a) * 180) / Math.PI;
  // Yellows shade through orange; the shorter way to blue would take some of them through a sickly green.
  const target = toward === COOL_HUE && hue > 0 && hue < LAST_YELLOW ? toward - 360 : toward;
  const gap = target < 0 ? target - hue : angleBetween(target, hue);
  const turned = radians(hue + Math.sign(gap) * Math.min(turn, Math.abs(gap)));
  // Chroma falls with lightness, or the shades of a strong colour would come out garish.
  const strength = Math.hypot(a, b) * chroma * Math.min(1, lightness / Math.max(l, 0.01)) ** 0.6;
  return oklabToRgba({
    l: lightness,
    a: strength * Math.cos(turned) + tint * Math.cos(radians(toward)),
    b: strength * Math.sin(turned) + tint * Math.sin(radians(toward)),
  });
}

/** A ramp as a file spells it out. */
export function hexSlotsOf(slots: Iterable<readonly [string, Rgba]>): Record<string, string> {
  return Object.fromEntries([...slots].map(([slot, color]) => [slot, rgbaToHex(color)]));
}
