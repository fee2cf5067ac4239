import { bigEndian, concatenate } from "../base/bytes.ts";
import { createImage } from "../pixels/image.ts";
import type { TimedImage } from "./gif.ts";
import { assemble, type Chunk, pngParts } from "./png.ts";
import type { Zlib } from "./zlib.ts";

/** Where a header chunk holds the picture's height. */
const HEIGHT_OFFSET = 4;

/** Writes an animated PNG from frames of one size. Colours, translucency and milliseconds are all exact. */
export function encodeApng(frames: readonly TimedImage[], loop: boolean, zlib: Zlib): Uint8Array {
  const { width, height } = frames[0].image;
  // Frames share one palette, which is found by treating them as one tall picture.
  const stacked = createImage(width, height * frames.length);
  for (const [index, { image }] of frames.entries()) stacked.pixels.set(image.pixels, index * width * height);
  const { opening, rows } = pngParts(stacked);
  const [[, header]] = opening;
  header.set(bigEndian(height), HEIGHT_OFFSET);

  const frameBytes = rows.length / frames.length;
  let sequence = 0;
  const body = frames.flatMap(({ ms }, index): Chunk[] => {
    const control: Chunk = ["fcTL", frameControl(sequence++, width, height, ms)];
    const pixels = zlib.deflate(rows.subarray(index * frameBytes, (index + 1) * frameBytes));
    return [control, index === 0 ? ["IDAT", pixels] : ["fdAT", concatenate([bigEndian(sequence++), pixels])]];
  });
  const plays = loop ? 0 : 1;
  return assemble([...opening, ["acTL", Uint8Array.from(bigEndian(frames.length, plays))], ...body], zlib);
}

/** Its last two bytes stay 0: each frame replaces the whole of the one before. */
function frameControl(sequence: number, width: number, height: number, ms: number): Uint8Array {
  const timing = new DataView(new ArrayBuffer(6));
  timing.setUint16(0, Math.min(ms, 0xffff));
  timing.setUint16(2, 1000);
  return concatenate([bigEndian(sequence, width, height, 0, 0), new Uint8Array(timing.buffer)]);
}
