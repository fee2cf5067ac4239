import { bestOf } from "../base/lists.ts";
import { alphaOf, blueOf, channelDistance, greenOf, type Rgba, redOf, rgba } from "./color.ts";
import type { Box, Size } from "./geometry.ts";
import { createImage, type Image } from "./image.ts";

/** A picture read back at its true size. */
export interface Voted extends Image {
  /** For each pixel, how much its area's colours differed from the winner: 0 for a crisp enlargement. */
  readonly spread: Uint8Array;
}

/** Colours this near each other vote together, which is what makes noise harmless. */
const SAME_VOTE = 36;
const SAMPLES_A_SIDE = 7;
const NEARLY_CLEAR = 40;

/** Reduces an area of a picture, at any scale, to `size`: each pixel takes the colour that covers most of its share. */
export function voteByArea(picture: Image, area: Box, size: Size): Voted {
  const voted = { ...createImage(size.width, size.height), spread: new Uint8Array(size.width * size.height) };
  const scaleX = area.width / size.width;
  const scaleY = area.height / size.height;
  const sampled = (start: number, scale: number, cell: number): number[] => {
    const count = Math.min(SAMPLES_A_SIDE, Math.ceil(scale));
    return Array.from({ length: count }, (_, sample) =>
      Math.floor(start + (cell + (sample + 0.5) / count) * scale),
    );
  };
  const columns = Array.from({ length: size.width }, (_, x) => sampled(area.x, scaleX, x));

  for (let y = 0; y < size.height; y++) {
    const rows = sampled(area.y, scaleY, y);
    for (let x = 0; x < size.width; x++) {
      const samples: Rgba[] = [];
      for (const row of rows) {
        for (const column of columns[x]) {
          const color = picture.pixels[row * picture.width + column];
          samples.push(alphaOf(color) < NEARLY_CLEAR ? 0 : color);
        }
      }
      const { color, spread } = winnerOf(samples);
      voted.pixels[y * size.width + x] = color;
      voted.spread[y * size.width + x] = spread;
    }
  }
  return voted;
}

function winnerOf(samples: readonly Rgba[]): { color: Rgba; spread: number } {
  const middle = samples[samples.length >> 1];
  if (samples.filter((sample) => sample === middle).length * 2 > samples.length)
    return { color: middle, spread: 0 };
  const backers = (color: Rgba): Rgba[] =>
    samples.filter((sample) => channelDistance(sample, color) <= SAME_VOTE);
  const byMedian = backers(medianOf(samples));
  const most =
    byMedian.length * 2 > samples.length ? byMedian : bestOf(samples.map(backers), ({ length }) => length);
  const color = medianOf(most);
  const spread = most.reduce((sum, sample) => sum + channelDistance(sample, color), 0) / most.length;
  return { color, spread: Math.ceil(spread) };
}

function medianOf(colors: readonly Rgba[]): Rgba {
  const median = (channel: (color: Rgba) => number): number =>
    Uint8Array.from(colors, channel).sort()[colors.length >> 1];
  return rgba(median(redOf), median(greenOf), median(blueOf), median(alphaOf));
}

/** A picture with no transparency, whose corners agree on a colour, with that colour made transparent. */
export function withoutFlatGround(picture: Image): Image {
  const { pixels, width } = picture;
  const corners = [0, width - 1, pixels.length - width, pixels.length - 1].map((index) => pixels[index]);
  const ground = medianOf(corners);
  const isFlat = corners.every((corner) => channelDistance(corner, ground) <= SAME_VOTE);
  if (!isFlat || pixels.some((color) => alphaOf(color) < 255)) return picture;
  const tolerance = corners.every((corner) => corner === ground) && pixels[1] === ground ? 0 : SAME_VOTE;
  return {
    ...picture,
    pixels: pixels.map((color) => (channelDistance(color, ground) <= tolerance ? 0 : color)),
  };
}
