import { GifReader } from "omggif";
import { bigEndian, dataViewOf, tagAt } from "../base/bytes.ts";
import { checkImageSize, LIMITS } from "../base/limits.ts";
import { InputError } from "../base/problem.ts";
import type { Box, Size } from "../pixels/geometry.ts";
import { bytesToImage, createImage, cropImage, drawImage, fillBox, type Image } from "../pixels/image.ts";
import type { TimedImage } from "./gif.ts";
import { assemble, type Chunk } from "./png.ts";
import { chunksOf } from "./png-text.ts";
import type { Zlib } from "./zlib.ts";

/** Both formats store each frame as a change to the one before. */
interface Patch extends Box {
  readonly image: Image;
  readonly ms: number;
  /** Whether its transparent pixels replace what is there. */
  readonly replaces: boolean;
  readonly afterwards: (typeof DISPOSALS)[number];
}

const DISPOSALS = ["stays", "is cleared", "is undone"] as const;
/** Browsers play a frame of 10 ms or less for this long. */
const USUAL_MS = 100;

/**
 * The frames of a GIF or an animated PNG. Undefined for any other picture.
 * @param file is only shown, in messages.
 */
export async function readAnimation(
  file: string,
  bytes: Uint8Array,
  zlib: Zlib,
  decodePng: (bytes: Uint8Array) => Promise<Image>,
): Promise<TimedImage[] | undefined> {
  if (tagAt(bytes, 8) === "WEBP" && tagAt(bytes, 12) === "VP8X" && bytes[20] & 2)
    throw new InputError({
      file,
      message: "an animated WebP cannot be read; export it as a GIF, an animated PNG or separate frames",
    });
  try {
    if (tagAt(bytes, 0) === "GIF8") return readGif(file, bytes);
    const chunks = [...chunksOf(bytes)];
    return chunks.some(([type]) => type === "acTL")
      ? await readApng(file, chunks, zlib, decodePng)
      : undefined;
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError({
      file,
      message: `this animation is damaged or cut short (${(error as Error).message})`,
    });
  }
}

function readGif(file: string, bytes: Uint8Array): TimedImage[] {
  const reader = new GifReader(bytes);
  const { width, height } = reader;
  checkImageSize(file, width * reader.numFrames(), height);
  const patches = Array.from({ length: reader.numFrames() }, (_, index): Patch => {
    const frame = reader.frameInfo(index);
    if (frame.x + frame.width > width || frame.y + frame.height > height)
      throw new Error("a frame lies outside it");
    const channels = new Uint8Array(width * height * 4);
    reader.decodeAndBlitFrameRGBA(index, channels);
    const image = cropImage(bytesToImage(width, height, channels), frame);
    return {
      ...frame,
      image,
      ms: frame.delay * 10,
      replaces: false,
      afterwards: DISPOSALS[frame.disposal - 1] ?? "stays",
    };
  });
  return played(reader, patches);
}

/** Each frame is made a PNG of its own, for the host to decode. */
async function readApng(
  file: string,
  chunks: readonly Chunk[],
  zlib: Zlib,
  decodePng: (bytes: Uint8Array) => Promise<Image>,
): Promise<TimedImage[]> {
  const [[, header]] = chunks;
  const size = { width: dataViewOf(header).getUint32(0), height: dataViewOf(header).getUint32(4) };
  const frames: { control: DataView; pixels: Chunk[] }[] = [];
  for (const [type, data] of chunks) {
    if (type === "fcTL") frames.push({ control: dataViewOf(data), pixels: [] });
    if (type === "IDAT" || type === "fdAT")
      frames.at(-1)?.pixels.push(["IDAT", data.subarray(type === "fdAT" ? 4 : 0)]);
  }
  checkImageSize(file, size.width * frames.length, size.height);
  const palette = chunks.filter(([type]) => type === "PLTE" || type === "tRNS");
  const patches: Patch[] = [];
  for (const { control, pixels } of frames) {
    const [width, height, x, y] = [4, 8, 12, 16].map((at) => control.getUint32(at));
    if (x + width > size.width || y + height > size.height) throw new Error("a frame lies outside it");
    const own: Chunk = ["IHDR", Uint8Array.of(...bigEndian(width, height), ...header.subarray(8))];
    const image = await decodePng(assemble([own, ...palette, ...pixels], zlib));
    const ms = Math.round((1000 * control.getUint16(20)) / (control.getUint16(22) || 100));
    patches.push({
      x,
      y,
      width,
      height,
      image,
      ms,
      replaces: control.getUint8(25) === 0,
      afterwards: DISPOSALS[control.getUint8(24)],
    });
  }
  return played(size, patches);
}

function played({ width, height }: Size, patches: readonly Patch[]): TimedImage[] {
  if (patches.length === 0) throw new Error("it has no frames");
  let canvas = createImage(width, height);
  return patches.map((patch) => {
    const image = { ...canvas, pixels: canvas.pixels.slice() };
    if (patch.replaces) fillBox(image, patch, 0);
    drawImage(image, patch.image, patch);
    if (patch.afterwards !== "is undone") canvas = { ...image, pixels: image.pixels.slice() };
    if (patch.afterwards === "is cleared") fillBox(canvas, patch, 0);
    return { image, ms: patch.ms > 10 ? Math.min(patch.ms, LIMITS.frameMs) : USUAL_MS };
  });
}
