import { areEqual, bigEndian } from "../base/bytes.ts";
import { alphaOf, channelsOf } from "../pixels/color.ts";
import type { Size } from "../pixels/geometry.ts";
import { type Image, type IndexedImage, imageToIndexed, indexedToImage } from "../pixels/image.ts";
import type { Zlib } from "./zlib.ts";

export const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const COLOR_TYPE = { indexed: 3, rgba: 6 } as const;
/** How many rows are tried first, to see whether a picture has few enough colours to be indexed. */
const TOP_ROWS = 256;

export type Chunk = readonly [type: string, data: Uint8Array];

/** Zeroed bytes to draw a picture in: where its first row starts, and how far apart its rows are. */
export interface Rows {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly start: number;
  readonly stride: number;
}

/** A picture that is drawn straight into a PNG's rows, which spares holding a copy of a large one. */
export interface RowPicture extends Size {
  /** It has a byte to a pixel, and not the four of RGBA. */
  readonly isIndexed: boolean;
  /** Returns its palette, if it is indexed. */
  draw(rows: Rows): Uint32Array | undefined;
}

export type Picture = Image | IndexedImage | RowPicture;

/** Buffers are used again, since fresh memory costs more than drawing in it does. None is here until it has been deflated. */
const spares: ArrayBuffer[] = [];
const MOST_SPARES = 3;
const LARGEST_SPARE = 32 * 1024 * 1024;

/**
 * Writes a PNG: indexed when 256 colours suffice, since that is smaller and several times faster.
 * @param extras more chunks, such as text, which go before the pixels.
 */
export function encodePng(picture: Picture, zlib: Zlib, extras: readonly Chunk[] = []): Uint8Array {
  const { opening, rows } = pngParts(picture);
  const pixels = zlib.deflate(rows);
  keepSpare(rows.buffer);
  return assemble([...opening, ...extras, ["IDAT", pixels]], zlib);
}

/**
 * The same, but deflated beside other work where the host can. The picture has been read by the time it returns.
 * @param makeExtras is the first of that work.
 */
export async function encodePngLater(
  picture: Picture,
  zlib: Zlib,
  makeExtras: () => readonly Chunk[] = () => [],
): Promise<Uint8Array> {
  if (!zlib.deflateLater) return encodePng(picture, zlib, makeExtras());
  const { opening, rows } = pngParts(picture);
  const [pixels, extras] = await Promise.all([zlib.deflateLater(rows), makeExtras()]);
  keepSpare(rows.buffer);
  return assemble([...opening, ...extras, ["IDAT", pixels]], zlib);
}

/** The chunks that say how a picture is stored, and its rows before they are deflated. */
export function pngParts(picture: Picture): { opening: Chunk[]; rows: Uint8Array<ArrayBuffer> } {
  const { width, height, isIndexed, draw } = storedForm(picture);
  // Each row is behind a zero byte: flat-coloured art deflates best with no filter.
  const stride = width * (isIndexed ? 1 : 4) + 1;
  const rows = zeroed(stride * height);
  const palette = draw({ bytes: rows, start: 1, stride });
  if (!palette) return { opening: [header(picture, COLOR_TYPE.rgba)], rows };
  const colors = [...palette];
  const opening: Chunk[] = [
    header(picture, COLOR_TYPE.indexed),
    ["PLTE", Uint8Array.from(colors.flatMap(channelsOf))],
    ["tRNS", Uint8Array.from(colors, alphaOf)],
  ];
  return { opening, rows };
}

function storedForm(picture: Picture): RowPicture {
  if ("draw" in picture) return picture;
  if ("indices" in picture) {
    const { indices, palette } = picture;
    return palette.length > 256 ? storedForm(indexedToImage(picture)) : copied(picture, indices, palette);
  }
  // The top rows often have too many colours already, which spares making room for every pixel's index.
  const height = Math.min(picture.height, TOP_ROWS);
  const top = { width: picture.width, height, pixels: picture.pixels.subarray(0, picture.width * height) };
  const indexed = height === picture.height || imageToIndexed(top) ? imageToIndexed(picture) : undefined;
  const { buffer, byteOffset, byteLength } = picture.pixels;
  return indexed ? storedForm(indexed) : copied(picture, new Uint8Array(buffer, byteOffset, byteLength));
}

function copied(
  { width, height }: Size,
  samples: Uint8Array | Uint16Array,
  palette?: Uint32Array,
): RowPicture {
  const length = samples.length / height;
  const draw = ({ bytes, start, stride }: Rows): Uint32Array | undefined => {
    for (let y = 0; y < height; y++)
      bytes.set(samples.subarray(y * length, (y + 1) * length), start + y * stride);
    return palette;
  };
  return { width, height, isIndexed: palette !== undefined, draw };
}

function header({ width, height }: Size, colorType: number): Chunk {
  const bitDepth = 8;
  return ["IHDR", Uint8Array.of(...bigEndian(width, height), bitDepth, colorType, 0, 0, 0)];
}

function zeroed(length: number): Uint8Array<ArrayBuffer> {
  const at = spares.findIndex(({ byteLength }) => byteLength >= length);
  if (at >= 0) return new Uint8Array(spares.splice(at, 1)[0], 0, length).fill(0);
  // The largest has been outgrown. With an eighth to spare, its successor will do for cells that are a little larger.
  spares.pop();
  return new Uint8Array(new ArrayBuffer(length + (length >> 3)), 0, length);
}

/** The largest are kept, in order of size. */
function keepSpare(buffer: ArrayBuffer): void {
  if (buffer.byteLength > LARGEST_SPARE) return;
  spares.push(buffer);
  spares.sort((a, b) => a.byteLength - b.byteLength);
  if (spares.length > MOST_SPARES) spares.shift();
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
