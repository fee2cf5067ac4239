import sharp from "sharp";
import { type Character, colorSheet, type Image, indexedToImage } from "spriteskin";
import type { SheetLayout } from "../src/export/layout.ts";

const LAYERS = 7;

/**
 * What a layered generator does for a sheet: sharp, on one thread, lays seven decoded layers over each other and
 * encodes the PNG. The layers are the character's own pixels, shared out by material.
 */
export function layeredGenerator(character: Character, layout: SheetLayout): () => Promise<unknown> {
  sharp.concurrency(1);
  sharp.cache(false);
  const sheet = colorSheet(character, layout);
  const raw = { width: sheet.width, height: sheet.height, channels: 4 } as const;
  const bytesOf = ({ pixels }: Image): Buffer => Buffer.from(pixels.buffer);
  const [bottom, ...above] = Array.from({ length: LAYERS }, (_, layer) => {
    const palette = sheet.palette.map((color, material) => (material % LAYERS === layer ? color : 0));
    return bytesOf(indexedToImage({ ...sheet, palette }));
  });
  return () =>
    sharp(bottom, { raw })
      .composite(above.map((input) => ({ input, raw })))
      .png()
      .toBuffer();
}
