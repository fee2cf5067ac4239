// Signs that a picture is no longer the artist's own pixels.
import { channelDistance } from "../../pixels/color.ts";
import type { Image } from "../../pixels/image.ts";
import { enlargementOf } from "./enlargement.ts";

const MOST_COLORS = 256;
const FEW_COLORS = 48;
/** A colour is a blend of its neighbours if the way through it is at most this much longer. */
const STRAIGHT = 1.02;
const BLEND_SHARE = 0.4;
/** Enlarged by a quarter or more, at least every fifth line repeats the one before. */
const LONGEST_STRETCH = 4;
const FEWEST_CHANGES = 24;
const REMEDY = "export it again as a PNG, at its true size";

/** As a sentence, for a picture with no backdrop. */
export function doubtOfResampling(picture: Image): string | undefined {
  if (isSmoothed(picture))
    return `its colours run into each other, as they do after smoothing or in a JPEG; ${REMEDY}`;
  const { width, height } = picture;
  const repeats =
    repeatsLines(picture, width, 1, height, width) && repeatsLines(picture, height, width, width, 1);
  return repeats && enlargementOf(picture) === 1
    ? `it seems to be enlarged by an amount that is not whole, so its pixels are uneven and gear will be too small for it; ${REMEDY}`
    : undefined;
}

/** It has more colours than any palette, or most of its edges are gradients. */
function isSmoothed({ pixels }: Image): boolean {
  const colors = new Set<number>();
  let [edges, blends] = [0, 0];
  for (let at = 1; at < pixels.length - 1 && colors.size <= MOST_COLORS; at++) {
    if (pixels[at] === 0 || pixels[at] === pixels[at - 1]) continue;
    const [before, own, after] = [pixels[at - 1], pixels[at], pixels[at + 1]];
    colors.add(own);
    edges++;
    const detour = channelDistance(before, own) + channelDistance(own, after);
    if (own !== after && detour < channelDistance(before, after) * STRAIGHT) blends++;
  }
  return colors.size > MOST_COLORS || (colors.size > FEW_COLORS && blends > edges * BLEND_SHARE);
}

function repeatsLines(
  { pixels }: Image,
  lines: number,
  lineStep: number,
  length: number,
  step: number,
): boolean {
  let [changes, stretch] = [0, 0];
  for (let line = 1; line < lines; line++) {
    let differs = false;
    for (let at = 0, index = line * lineStep; at < length && !differs; at++, index += step)
      differs = pixels[index] !== pixels[index - lineStep];
    changes += Number(differs);
    stretch = differs ? stretch + 1 : 0;
    if (stretch > LONGEST_STRETCH) return false;
  }
  return changes >= FEWEST_CHANGES;
}
