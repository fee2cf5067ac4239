import { bestOf, range } from "../../base/lists.ts";
import { alphaOf, type Rgba } from "../../pixels/color.ts";
import type { Image } from "../../pixels/image.ts";
import { lightnessOf, oklchOf } from "../../pixels/oklab.ts";
import { rimOf } from "../../pixels/regions.ts";

const FEWEST_SQUARES = 3;
const LARGEST_SQUARE = 64;
const MOST_CHROMA = 0.03;
/** Figures may stand on the rest of the rim. */
const RIM_SHARE = 0.9;

/**
 * An editor shows transparency as grey squares, and a screenshot or a flattened export keeps them.
 * This gives them all the lighter of their two colours.
 */
export function unchequered(image: Image): Image | undefined {
  const { width, height, pixels } = image;
  const xs = changesAlong(width, (x) => pixels[x]);
  const ys = changesAlong(height, (y) => pixels[y * width]);
  const side = xs[1] - xs[0];
  if (Math.min(xs.length, ys.length) + 1 < FEWEST_SQUARES || side > LARGEST_SQUARE) return undefined;
  const colors = [pixels[0], pixels[xs[0]]];
  if (colors.some((color) => alphaOf(color) < 255 || oklchOf(color).chroma > MOST_CHROMA)) return undefined;
  const squareOf = (at: number, first: number): number => Math.floor((at - first) / side) + 1;
  const isSquare = (at: number): boolean =>
    pixels[at] === colors[(squareOf(at % width, xs[0]) + squareOf(Math.floor(at / width), ys[0])) & 1];
  const rim = rimOf(image);
  if (rim.filter(isSquare).length < rim.length * RIM_SHARE) return undefined;
  const light = bestOf(colors, lightnessOf);
  return { ...image, pixels: pixels.map((color, at) => (isSquare(at) ? light : color)) };
}

function changesAlong(length: number, colorAt: (at: number) => Rgba): number[] {
  return range(1, length - 1).filter((at) => colorAt(at) !== colorAt(at - 1));
}
