import { range } from "../../base/lists.ts";
import { median, quantile } from "../../base/statistics.ts";
import { alphaOf } from "../../pixels/color.ts";
import type { Image } from "../../pixels/image.ts";
import { regionsOf, rimOf } from "../../pixels/regions.ts";
import { chromaOf, lumaOf } from "./measures.ts";

const GREY_CHROMA = 14;
const SLACK = 9;
const LEAST_CONTRAST = 10;
const MOST_CONTRAST = 90;
const FEWEST_SQUARES = 8;

/** Asked for transparency, generators often paint the grey squares that stand for it. This makes them real. */
export function clearCheckerboard(image: Image): Image | undefined {
  const greyOf = (index: number): number => {
    const color = image.pixels[index];
    return alphaOf(color) === 255 && chromaOf(color) <= GREY_CHROMA ? lumaOf(color) : -255;
  };
  const rim = rimOf(image).map(greyOf);
  const dark = quantile(rim, 0.25);
  const light = quantile(rim, 0.75);
  if (dark < 0 || light - dark < LEAST_CONTRAST || light - dark > MOST_CONTRAST) return undefined;
  const isDark = (index: number): boolean => greyOf(index) < dark + (light - dark) / 4;
  const isLight = (index: number): boolean => greyOf(index) > light - (light - dark) / 4;
  const top = range(0, image.width - 1);
  const left = Array.from({ length: image.height }, (_, y) => y * image.width);
  const alternates = (side: number[]): boolean => {
    const toned = side.flatMap((index, at) =>
      isDark(index) || isLight(index) ? [{ at, dark: isDark(index) }] : [],
    );
    const changes = toned.filter(({ dark }, order) => order > 0 && dark !== toned[order - 1].dark);
    const squares = changes.slice(1).map(({ at }, order) => at - changes[order].at);
    const usual = median(squares);
    const even = squares.filter((square) => Math.abs(square - usual) <= 1 + usual / 5);
    return usual >= 4 && even.length >= FEWEST_SQUARES && even.length * usual > side.length * 0.6;
  };
  if (!alternates(top) || !alternates(left)) return undefined;

  const mask = Uint8Array.from(image.pixels, (_, index) => {
    const grey = greyOf(index);
    return Number(grey >= dark - SLACK && grey <= light + SLACK);
  });
  const pixels = image.pixels.slice();
  for (const { indices } of regionsOf(mask, image, false)) {
    // A patch of one tone is the figure's own white or grey.
    const lesserTone = Math.min(indices.filter(isDark).length, indices.filter(isLight).length);
    if (lesserTone > indices.length / 4) for (const index of indices) pixels[index] = 0;
  }
  return { ...image, pixels };
}
