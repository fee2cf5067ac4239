import { concatenate, littleEndian as dword } from "../../base/bytes.ts";
import { startsOf } from "../../base/lists.ts";
import { alphaOf, channelsOf, type Rgba } from "../../pixels/color.ts";
import { type Box, ONE_PIXEL, type Point, type Size } from "../../pixels/geometry.ts";
import { cropImage, type Image, opaqueBounds } from "../../pixels/image.ts";
import type { Zlib } from "../zlib.ts";
import { CEL_TYPE } from "./chunks.ts";
import { CHUNK, FILE_MAGIC, FRAME_MAGIC, HEADER_FLAG, HEADER_SIZE } from "./parse.ts";
import { TAG_DIRECTIONS, type Tag } from "./sprite.ts";

export interface LayerToWrite {
  readonly name: string;
  /** Hidden and locked. */
  readonly isTuckedAway?: boolean;
  /** Its user data, which Aseprite keeps through a save. */
  readonly note?: string;
}

export interface FrameToWrite {
  readonly ms: number;
  /** One for each layer, of the canvas's size. */
  readonly cels: readonly Image[];
  /** User data for the frame's lowest cel. */
  readonly note?: string;
  /** User data for the cels above that one, in order. */
  readonly moreNotes?: readonly string[];
}

/** A named rectangle. Each key holds from its frame until the next, and one with no size hides the slice. */
export interface SliceToWrite {
  readonly name: string;
  readonly keys: readonly { readonly frame: number; readonly bounds: Box }[];
  /** From the corner of its bounds. */
  readonly pivot?: Point;
}

export interface SpriteToWrite extends Size {
  /** From the bottom up. */
  readonly layers: readonly LayerToWrite[];
  readonly frames: readonly FrameToWrite[];
  readonly tags: readonly Tag[];
  readonly palette: readonly Rgba[];
  readonly slices?: readonly SliceToWrite[];
}

type Bytes = readonly number[] | Uint8Array;

const VISIBLE_AND_EDITABLE = 3;
const HAS_TEXT = 1;
const HAS_PIVOT = 2;

const word = (value: number): number[] => [value & 255, (value >> 8) & 255];
const zeros = (count: number): number[] => Array<number>(count).fill(0);

/** Writes an RGBA .aseprite file, as docs/ase-file-specs.md in Aseprite's repository describes it. */
export function encodeAseprite(sprite: SpriteToWrite, zlib: Zlib): Uint8Array {
  const { width, height, palette } = sprite;
  const opening = [
    paletteChunk(palette),
    ...sprite.layers.flatMap(layerChunks),
    ...tagChunks(sprite.tags),
    ...(sprite.slices ?? []).map(sliceChunk),
  ];
  const frames = sprite.frames.map((frame, index) => {
    const chunks = [...(index === 0 ? opening : []), ...celChunks(frame, zlib)];
    return sized(
      word(FRAME_MAGIC),
      word(chunks.length),
      word(frame.ms),
      zeros(2),
      dword(chunks.length),
      ...chunks,
    );
  });
  const bitsPerPixel = 32;
  const header = [
    ...[FILE_MAGIC, frames.length, width, height, bitsPerPixel].flatMap(word),
    ...dword(HEADER_FLAG.layerOpacity),
    ...word(sprite.frames[0].ms),
    ...zeros(12),
    ...word(palette.length),
    ...[1, 1],
    ...[0, 0, 16, 16].flatMap(word),
  ];
  return sized(header, zeros(HEADER_SIZE - 4 - header.length), ...frames);
}

/** A tag for each run of frames, one after another. All run forward, since Unity reads no others. */
export function tagsInOrder(runs: readonly { name: string; length: number; loop: boolean }[]): Tag[] {
  const starts = startsOf(runs.map(({ length }) => length));
  return runs.map(({ name, length, loop }, index) => ({
    name,
    from: starts[index],
    to: starts[index] + length - 1,
    direction: "forward",
    repeat: loop ? 0 : 1,
  }));
}

function paletteChunk(colors: readonly Rgba[]): Uint8Array {
  const entries = colors.map((color) => [...word(0), ...channelsOf(color), alphaOf(color)]);
  return sized(
    word(CHUNK.palette),
    dword(colors.length),
    dword(0),
    dword(colors.length - 1),
    zeros(8),
    entries.flat(),
  );
}

function layerChunks({ name, isTuckedAway, note }: LayerToWrite): Uint8Array[] {
  const flags = isTuckedAway ? 0 : VISIBLE_AND_EDITABLE;
  const layer = sized(word(CHUNK.layer), word(flags), zeros(10), [255], zeros(3), ...text(name));
  return [layer, ...noteChunks(note)];
}

/** A note needs a cel to hold it, so its layer then gets one even if it is empty. */
function celChunks({ cels, note, moreNotes }: FrameToWrite, zlib: Zlib): Uint8Array[] {
  return cels.flatMap((image, layer) => {
    const ownNote = layer === 0 ? note : moreNotes?.[layer - 1];
    const drawn = opaqueBounds(image);
    const box = drawn ?? (ownNote === undefined ? undefined : ONE_PIXEL);
    if (!box) return [];
    const pixels = zlib.deflate(new Uint8Array(cropImage(image, box).pixels.buffer));
    const place = [layer, box.x, box.y].flatMap(word);
    const size = [box.width, box.height].flatMap(word);
    return [
      sized(word(CHUNK.cel), place, [255], word(CEL_TYPE.compressed), zeros(7), size, pixels),
      ...noteChunks(ownNote),
    ];
  });
}

function tagChunks(tags: readonly Tag[]): Uint8Array[] {
  const entries = tags.flatMap(({ name, from, to, direction, repeat }) => [
    [...word(from), ...word(to), TAG_DIRECTIONS.indexOf(direction), ...word(repeat), ...zeros(10)],
    ...text(name),
  ]);
  return tags.length === 0 ? [] : [sized(word(CHUNK.tags), word(tags.length), zeros(8), ...entries)];
}

function sliceChunk({ name, keys, pivot }: SliceToWrite): Uint8Array {
  const entries = keys.map(({ frame, bounds: { x, y, width, height } }) =>
    [frame, x, y, width, height, ...(pivot ? [pivot.x, pivot.y] : [])].flatMap(dword),
  );
  const flags = pivot ? HAS_PIVOT : 0;
  return sized(word(CHUNK.slice), dword(keys.length), dword(flags), zeros(4), ...text(name), entries.flat());
}

function noteChunks(note: string | undefined): Uint8Array[] {
  return note === undefined ? [] : [sized(word(CHUNK.userData), dword(HAS_TEXT), ...text(note))];
}

function text(value: string): Bytes[] {
  const bytes = new TextEncoder().encode(value).subarray(0, 0xffff);
  return [word(bytes.length), bytes];
}

/** The file, each frame and each chunk all start with their own whole size. */
function sized(...pieces: Bytes[]): Uint8Array {
  return concatenate([dword(pieces.reduce((size, piece) => size + piece.length, 4)), ...pieces]);
}
