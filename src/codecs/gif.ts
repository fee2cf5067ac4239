import { applyPalette, GIFEncoder, quantize } from "gifenc/dist/gifenc.esm.js";
import { channelsOf } from "../pixels/color.ts";
import { type Image, imageToIndexed } from "../pixels/image.ts";

export interface TimedImage {
  readonly image: Image;
  readonly ms: number;
}

export const GIF_TICK_MS = 10;
/** Browsers play anything shorter as 100 ms. */
export const SHORTEST_GIF_MS = 20;

const REPEAT = { forever: 0, never: -1 };

/** Writes a GIF. Rounding to its ticks is carried forward, so the whole keeps its length. */
export function encodeGif(frames: readonly TimedImage[], loop = true): Uint8Array {
  const encoder = GIFEncoder();
  const repeat = loop ? REPEAT.forever : REPEAT.never;
  let wanted = 0;
  let written = 0;
  for (const { image, ms } of frames) {
    wanted += ms;
    const delay = Math.max(SHORTEST_GIF_MS, Math.round((wanted - written) / GIF_TICK_MS) * GIF_TICK_MS);
    written += delay;
    const { indices, palette, transparentIndex } = indexColors(image);
    const transparency = {
      transparent: transparentIndex >= 0,
      transparentIndex: Math.max(0, transparentIndex),
    };
    encoder.writeFrame(indices, image.width, image.height, { palette, delay, repeat, ...transparency });
  }
  encoder.finish();
  return encoder.bytes();
}

/** Exact when the picture has 256 colours or fewer. */
function indexColors(image: Image): { indices: Uint8Array; palette: number[][]; transparentIndex: number } {
  const exact = imageToIndexed(image);
  if (exact) {
    const palette = [...exact.palette].map(channelsOf);
    return { indices: Uint8Array.from(exact.indices), palette, transparentIndex: exact.palette.indexOf(0) };
  }
  const bytes = new Uint8Array(image.pixels.slice().buffer);
  const palette = quantize(bytes, 255);
  const indices = applyPalette(bytes, palette).map((index, at) =>
    image.pixels[at] === 0 ? palette.length : index,
  );
  return { indices, palette: [...palette, [0, 0, 0]], transparentIndex: palette.length };
}
