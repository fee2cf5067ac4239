import { quantile } from "../../base/statistics.ts";
import { channelsOf, type Rgba, rgba } from "../../pixels/color.ts";
import type { Image } from "../../pixels/image.ts";
import { outlineOf, squareAround } from "../../pixels/regions.ts";
import { mixtureOf, toByte } from "./measures.ts";

/** A colour with less of the key's hue than this is the figure's own. */
const UNTINTED = 0.2;
const MIXTURE_ERROR = 42;
/** An outline cell is stained if it has this much more of the key's hue than the cells around it. */
const STAIN = 0.07;
/** Below this pitch, blur can hide a whole hole; above it, an inner cell of the key's hue was painted so. */
const BLURRED_PITCH = 5;

/** Clears cells that are mostly the key colour, and washes it out of outline cells that it has stained. */
export function removeKeyFringe(figure: Image, key: Rgba, pitch: number): void {
  const { pixels } = figure;
  const tint = Float32Array.from(pixels, (color) => tintOf(color, key));
  const drawnAround = (cell: number, radius: number): number[] =>
    squareAround(cell, figure, radius).filter((other) => pixels[other] !== 0);

  const isMostlyKey = (cell: number): boolean => {
    if (tint[cell] < 0.4) return false;
    const own = drawnAround(cell, 1).filter((other) => tint[other] < UNTINTED);
    const near = drawnAround(cell, 2);
    // Among many cells of its hue, it is part of something purple on magenta, or lime on green.
    if (near.filter((other) => tint[other] >= UNTINTED).length > near.length / 2) return false;
    return own.some((other) => {
      const { share, error } = mixtureOf(pixels[cell], pixels[other], key);
      return share >= 0.5 && error <= MIXTURE_ERROR;
    });
  };
  const suspects = pitch < BLURRED_PITCH ? [...pixels.keys()] : outlineOf(figure);
  for (const cell of suspects.filter(isMostlyKey)) pixels[cell] = 0;

  for (const cell of outlineOf(figure)) {
    const usual = quantile(
      drawnAround(cell, 2).map((other) => tint[other]),
      0.6,
    );
    const stain = tint[cell] - Math.max(0, usual);
    if (stain > STAIN && stain < 0.5 && usual < UNTINTED) pixels[cell] = unmixed(pixels[cell], key, stain);
  }
}

/** How far the key's strong channels stand above its weak ones in a colour: 1 in the key, 0 in a grey. */
function tintOf(color: Rgba, key: Rgba): number {
  const keyChannels = channelsOf(key);
  const middle = (Math.max(...keyChannels) + Math.min(...keyChannels)) / 2;
  const lead = (channels: number[]): number =>
    Math.min(...channels.filter((_, channel) => keyChannels[channel] > middle)) -
    Math.max(...channels.filter((_, channel) => keyChannels[channel] <= middle));
  return lead(channelsOf(color)) / lead(keyChannels);
}

function unmixed(color: Rgba, key: Rgba, share: number): Rgba {
  const keyChannels = channelsOf(key);
  const [red, green, blue] = channelsOf(color).map((value, channel) =>
    toByte((value - share * keyChannels[channel]) / (1 - share)),
  );
  return rgba(red, green, blue);
}
