import type { Image } from "../../pixels/image.ts";

/** A blurred copy, in which noise is gone and a broad, soft edge has one clear middle. */
export function soften({ width, height, pixels }: Image, passes: number): Image {
  const softened = pixels.slice();
  const bytes = new Uint8Array(softened.buffer);
  for (let pass = 0; pass < passes; pass++) {
    blendWithNeighbors(bytes, 4);
    blendWithNeighbors(bytes, width * 4);
  }
  return { width, height, pixels: softened };
}

/** Rows run into each other at their ends, which is harmless, since a cutout has only backdrop there. */
function blendWithNeighbors(bytes: Uint8Array, step: number): void {
  const before = bytes.slice();
  for (let index = step; index < bytes.length - step; index++) {
    bytes[index] = (before[index - step] + before[index] + before[index + step] + 1) / 3;
  }
}
