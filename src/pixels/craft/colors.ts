import type { Rgba } from "../color.ts";
import { oklabDistance, rgbaToOklab } from "../oklab.ts";

/** In Oklab lightness. Artists aim for about 0.06 a step; this allows for those who land just short. */
const LEAST_STEP = 0.045;
/** How much yellower a shade may be than the colour that it shades. */
const WARMER_BY = 0.03;
const SAME_LIGHTNESS = 0.025;
/** Colours further apart than this separate by hue alone. */
const CLEARLY_DIFFERENT = 0.07;

/** What is wrong with a step from one colour of a ramp to the next lighter one, if anything. */
export function judgeRampStep(darker: Rgba, lighter: Rgba): string | undefined {
  const [low, high] = [rgbaToOklab(darker), rgbaToOklab(lighter)];
  const rise = high.l - low.l;
  // Next to black and white there is no room for a whole step.
  const hasRoom = low.l > 0.12 && high.l < 0.97;
  if (hasRoom && rise < LEAST_STEP) return `lightness rises by only ${rise.toFixed(2)}; aim for 0.06 or more`;
  return low.b - high.b > WARMER_BY && high.b > 0 && high.l < 0.85
    ? "the darker colour is the warmer; turn shadows cooler"
    : undefined;
}

/** Whether two materials would run together where they touch. */
export function colorsMerge(first: Rgba, second: Rgba): boolean {
  const [one, other] = [rgbaToOklab(first), rgbaToOklab(second)];
  return Math.abs(one.l - other.l) < SAME_LIGHTNESS && oklabDistance(one, other) < CLEARLY_DIFFERENT;
}
