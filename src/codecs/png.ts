import { areEqual, bigEndian } from "../base/bytes.ts";
import { lengthenedScratch, releasingScratch, scratchBytes } from "../base/scratch.ts";
import { alphaOf, channelsOf } from "../pixels/color.ts";
import type { Size } from "../pixels/geometry.ts";
import { type Image, type IndexedImage, imageToIndexed, indexedToImage } from "../pixels/image.ts";
import type { Zlib } from "./zlib.ts";

export const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const COLOR_TYPE = { indexed: 3, rgba: 6 } as const;
const TOP_ROWS = 256;

export type Chunk = readonly [type: string, data: Uint8Array];

/**
 * Writes a PNG: indexed when 256 colours suffice, since that is smaller and several times faster.
 * @param extras more chunks, such as text, which go before the pixels.
 */
export function encodePng(
  picture: Image | IndexedImage,
  zlib: Zlib,
  extras: readonly Chunk[] = [],
): Uint8Array {
  const { opening, samples } = storedForm(picture);
  const pixels = releasingScratch(() => deflatedRows(samples, picture.height, zlib));
  return assemble([...opening, ...extras, ["IDAT", pixels]], zlib);
}

/** The chunks that say how a picture is stored, and its rows before they are deflated. */
export function pngParts(picture: Image | IndexedImage): { opening: Chunk[]; rows: Uint8Array } {
  const { opening, samples } = storedForm(picture);
  return { opening, rows: unfilteredRows(samples, picture.height) };
}

function storedForm(picture: Image | IndexedImage): { opening: Chunk[]; samples: Uint8Array | Uint16Array } {
  if ("pixels" in picture) {
    // The top rows often have too many colours already, which spares making room for every pixel's index.
    const height = Math.min(picture.height, TOP_ROWS);
    const top = { width: picture.width, height, pixels: picture.pixels.subarray(0, picture.width * height) };
    const indexed = imageToIndexed(top) && imageToIndexed(picture);
    if (indexed) return storedForm(indexed);
    const { buffer, byteOffset, byteLength } = picture.pixels;
    const samples = new Uint8Array(buffer, byteOffset, byteLength);
    return { opening: [header(picture, COLOR_TYPE.rgba)], samples };
  }
  if (picture.palette.length > 256) return storedForm(indexedToImage(picture));

  const colors = [...picture.palette];
  const opening: Chunk[] = [
    header(picture, COLOR_TYPE.indexed),
    ["PLTE", Uint8Array.from(colors.flatMap(channelsOf))],
    ["tRNS", Uint8Array.from(colors, alphaOf)],
  ];
  return { opening, samples: picture.indices };
}

function header({ width, height }: Size, colorType: number): Chunk {
  const bitDepth = 8;
  return ["IHDR", Uint8Array.of(...bigEndian(width, height), bitDepth, colorType, 0, 0, 0)];
}

/** Each row behind a zero byte: flat-coloured art deflates best with no filter. */
function unfilteredRows(samples: Uint8Array | Uint16Array, height: number): Uint8Array {
  const stride = samples.length / height;
  const rows = scratchBytes((stride + 1) * height);
  for (let y = 0; y < height; y++)
    rows.set(samples.subarray(y * stride, (y + 1) * stride), y * (stride + 1) + 1);
  return rows;
}

/** Where there is room, the rows are moved apart and then back, which spares a copy of the whole picture. */
function deflatedRows(samples: Uint8Array | Uint16Array, height: number, zlib: Zlib): Uint8Array {
  const rows = samples instanceof Uint8Array ? lengthenedScratch(samples, height) : undefined;
  if (!rows) return zlib.deflate(unfilteredRows(samples, height));
  const stride = samples.length / height;
  for (let y = height - 1; y >= 0; y--) {
    rows.copyWithin(y * (stride + 1) + 1, y * stride, (y + 1) * stride);
    rows[y * (stride + 1)] = 0;
  }
  const deflated = zlib.deflate(rows);
  for (let y = 0; y < height; y++) rows.copyWithin(y * stride, y * (stride + 1) + 1, (y + 1) * (stride + 1));
  return deflated;
}

export function isPng(bytes: Uint8Array): boolean {
  return areEqual(bytes.subarray(0, SIGNATURE.length), SIGNATURE);
}

/** From the header. Undefined for a file of another kind. */
export function pngSize(bytes: Uint8Array): Size | undefined {
  if (!isPng(bytes)) return undefined;
  const header = new DataView(bytes.buffer, bytes.byteOffset + SIGNATURE.length + 8);
  return { width: header.getUint32(0), height: header.getUint32(4) };
}

export function assemble(body: readonly Chunk[], zlib: Zlib): Uint8Array {
  const chunks: Chunk[] = [...body, ["IEND", new Uint8Array(0)]];
  const bytes = new Uint8Array(chunks.reduce((size, [, data]) => size + data.length + 12, SIGNATURE.length));
  const view = new DataView(bytes.buffer);
  bytes.set(SIGNATURE);
  let offset = SIGNATURE.length;
  for (const [type, data] of chunks) {
    const end = offset + 8 + data.length;
    view.setUint32(offset, data.length);
    bytes.set(new TextEncoder().encode(type), offset + 4);
    bytes.set(data, offset + 8);
    view.setUint32(end, zlib.crc32(bytes.subarray(offset + 4, end)));
    offset = end + 4;
  }
  return bytes;
}
