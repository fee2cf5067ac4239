import { blueOf, type Rgba, redOf, rgba } from "../../pixels/color.ts";
import { clamp } from "../../pixels/geometry.ts";
import { neighborsOf, regionsOf } from "../../pixels/regions.ts";
import type { Cells } from "./cells.ts";
import { lumaOf, toByte } from "./measures.ts";

type Channel = (color: Rgba) => number;

const blueness: Channel = (color) => blueOf(color) - lumaOf(color);
const redness: Channel = (color) => redOf(color) - lumaOf(color);

/** Undoing a greater leak than this would add more noise than it takes away. */
const MOST_LEAK = 0.12;

/**
 * Takes back the colour that leaked from each cell into its neighbours. The leak is measured on the backdrop
 * beside the figure, whose true colour is known; for hue apart from brightness, as JPEG blurs hue more.
 */
export function unblur(cells: Cells): Cells {
  // Only the backdrop around the figure is sure: a patch within it may be a pale part of the figure.
  const bare = Uint8Array.from(cells.cover, (cover) => Number(cover <= 0.5));
  const outside = regionsOf(bare, cells, false).at(0)?.indices ?? new Int32Array();
  const lumaLeak = leakOf(cells, outside, [lumaOf]);
  const hueLeak = Math.max(lumaLeak, leakOf(cells, outside, [blueness, redness]));
  const pixels = cells.pixels.map((color, cell) => {
    const around = neighborsOf(cell, cells).map((next) => cells.pixels[next]);
    const sharpened = (channel: Channel, leak: number): number =>
      around.reduce((value, other) => value + leak * (channel(color) - channel(other)), channel(color));
    const luma = sharpened(lumaOf, lumaLeak);
    const red = luma + sharpened(redness, hueLeak);
    const blue = luma + sharpened(blueness, hueLeak);
    const green = (luma - 0.299 * red - 0.114 * blue) / 0.587;
    return rgba(toByte(red), toByte(green), toByte(blue));
  });
  return { ...cells, pixels };
}

/** The share of a neighbour's colour that shows in a cell, by least squares. */
function leakOf(cells: Cells, outside: Int32Array, channels: readonly Channel[]): number {
  const { pixels, behind, cover } = cells;
  let agreement = 0;
  // Starting above zero keeps the estimate near nothing when there is little contrast to measure on.
  let contrast = 50_000;
  for (const cell of outside) {
    const figure = neighborsOf(cell, cells).filter((next) => cover[next] > 0.5);
    for (const channel of channels) {
      const pull = figure.reduce((sum, next) => sum + channel(pixels[next]) - channel(behind[cell]), 0);
      agreement += pull * (channel(pixels[cell]) - channel(behind[cell]));
      contrast += pull * pull;
    }
  }
  return clamp(agreement / contrast, 0, MOST_LEAK);
}
