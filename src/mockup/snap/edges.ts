import type { Rgba } from "../../pixels/color.ts";
import { alphaOf, blueOf, greenOf, redOf } from "../../pixels/color.ts";
import type { Image } from "../../pixels/image.ts";

/** Edges are placed to this fraction of a pixel. */
export const STEPS_PER_PIXEL = 4;

/** How much colour edge lies at each step along a side. Step 0 is the side of the first pixel. */
export type Profile = Float64Array;

export interface Profiles {
  readonly across: Profile;
  readonly down: Profile;
}

/** Contrast below this is noise. */
const FAINTEST = 5;
/** Contrast beyond this adds little, so that a silhouette does not drown the shading inside it. */
const STRONG = 40;

export function edgeProfiles(image: Image): Profiles {
  const { width, height } = image;
  return {
    across: profileOf(image, width, height, 1, width),
    down: profileOf(image, height, width, width, 1),
  };
}

/** Follows each scan line, and puts every peak of contrast where a parabola through it is highest. */
function profileOf(
  { pixels }: Image,
  length: number,
  lines: number,
  step: number,
  lineStep: number,
): Profile {
  const profile = new Float64Array(length * STEPS_PER_PIXEL + 1);
  const contrast = new Float64Array(length + 1);
  for (let line = 0; line < lines; line++) {
    for (let at = 1; at < length; at++) {
      const index = line * lineStep + at * step;
      contrast[at] = contrastBetween(pixels[index - step], pixels[index]);
    }
    for (let at = 1; at < length; at++) {
      const before = contrast[at - 1];
      const peak = contrast[at];
      const after = contrast[at + 1];
      if (peak <= FAINTEST || peak <= before || peak < after) continue;
      const offset = (after - before) / (2 * (2 * peak - before - after));
      profile[Math.round((at + offset) * STEPS_PER_PIXEL)] += (peak - FAINTEST) / (peak + STRONG);
    }
  }
  return profile;
}

/** Mostly brightness, which JPEG and WebP keep at twice the resolution of hue. */
function contrastBetween(a: Rgba, b: Rgba): number {
  if (a === b) return 0;
  const red = redOf(a) - redOf(b);
  const green = greenOf(a) - greenOf(b);
  const blue = blueOf(a) - blueOf(b);
  const luma = 0.299 * red + 0.587 * green + 0.114 * blue;
  const hue = (red - luma) ** 2 + (green - luma) ** 2 + (blue - luma) ** 2;
  const alpha = alphaOf(a) - alphaOf(b);
  return Math.sqrt(luma * luma + 0.06 * hue + alpha * alpha);
}
