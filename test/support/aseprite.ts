import { deflateSync } from "node:zlib";
import type { Tag } from "../../src/codecs/aseprite/sprite.ts";
import { TAG_DIRECTIONS } from "../../src/codecs/aseprite/sprite.ts";
import type { Rgba } from "../../src/pixels/color.ts";
import type { Image } from "../../src/pixels/image.ts";

// Builds .aseprite files chunk by chunk, for tests.

type Piece = Uint8Array | readonly number[];
export type TagSpec = Pick<Tag, "name" | "from" | "to"> & Partial<Tag>;

export const TILE_FLIP = { x: 0x8000_0000, y: 0x4000_0000, diagonal: 0x2000_0000 } as const;

const join = (...pieces: Piece[]): Buffer => Buffer.concat(pieces.map((piece) => Uint8Array.from(piece)));
const zeros = (count: number): Uint8Array => new Uint8Array(count);
const words = (...values: number[]): Uint8Array => new Uint8Array(Uint16Array.from(values).buffer);
export const dwords = (...values: number[]): Uint8Array => new Uint8Array(Uint32Array.from(values).buffer);
const text = (value: string): Buffer => join(words(Buffer.byteLength(value)), Buffer.from(value));

function chunk(type: number, ...pieces: Piece[]): Buffer {
  const body = join(...pieces);
  return join(dwords(body.length + 6), words(type), body);
}

interface LayerSpec {
  readonly name?: string;
  /** 1 is visible, 8 background, 64 reference. */
  readonly flags?: number;
  readonly type?: "image" | "group" | "tilemap";
  readonly level?: number;
  readonly blend?: number;
  readonly opacity?: number;
}

export function layer(spec: LayerSpec = {}): Buffer {
  const { name = "layer", flags = 1, type = "image", level = 0, blend = 0, opacity = 255 } = spec;
  const fields = words(flags, ["image", "group", "tilemap"].indexOf(type), level, 0, 0, blend);
  return chunk(0x2004, fields, [opacity, 0, 0, 0], text(name), type === "tilemap" ? dwords(0) : []);
}

interface CelSpec {
  readonly layer?: number;
  readonly x?: number;
  readonly y?: number;
  readonly opacity?: number;
  readonly zIndex?: number;
  readonly width?: number;
  readonly height?: number;
  readonly raw?: boolean;
}

function celHeader({ layer = 0, x = 0, y = 0, opacity = 255, zIndex = 0 }: CelSpec, type: number): Buffer {
  return join(words(layer, x, y), [opacity], words(type, zIndex), zeros(5));
}

export function cel(bytes: Piece, spec: CelSpec = {}): Buffer {
  const { width = 1, height = 1, raw = false } = spec;
  return chunk(
    0x2005,
    celHeader(spec, raw ? 0 : 2),
    words(width, height),
    raw ? bytes : deflateSync(join(bytes)),
  );
}

export function linkedCel(frame: number, spec: CelSpec = {}): Buffer {
  return chunk(0x2005, celHeader(spec, 1), words(frame));
}

/** One row of tiles. */
export function tilemapCel(tiles: readonly number[]): Buffer {
  const masks = dwords(0x1fff_ffff, TILE_FLIP.x, TILE_FLIP.y, TILE_FLIP.diagonal);
  return chunk(
    0x2005,
    celHeader({}, 3),
    words(tiles.length, 1, 32),
    masks,
    zeros(10),
    deflateSync(dwords(...tiles)),
  );
}

/** Square RGBA tiles, after the empty tile 0. */
export function tileset(side: number, pixels: readonly Rgba[]): Buffer {
  const data = deflateSync(join(zeros(side * side * 4), dwords(...pixels)));
  const count = 1 + pixels.length / (side * side);
  return chunk(
    0x2023,
    dwords(0, 6, count),
    words(side, side, 1),
    zeros(14),
    text("tiles"),
    dwords(data.length),
    data,
  );
}

export function palette(colors: readonly Rgba[], first = 0): Buffer {
  const entries = colors.map((color) => join(words(0), dwords(color)));
  return chunk(0x2019, dwords(first + colors.length, first, first + colors.length - 1), zeros(8), ...entries);
}

export function oldPalette(type: 0x0004 | 0x0011, skip: number, channels: readonly number[]): Buffer {
  return chunk(type, words(1), [skip, channels.length / 3], channels);
}

export function tags(list: readonly TagSpec[]): Buffer {
  const entries = list.map(({ name, from, to, direction = "forward", repeat = 0 }) =>
    join(words(from, to), [TAG_DIRECTIONS.indexOf(direction)], words(repeat), zeros(10), text(name)),
  );
  return chunk(0x2018, words(list.length), zeros(8), ...entries);
}

export interface FileSpec {
  readonly width?: number;
  readonly height?: number;
  readonly depth?: 8 | 16 | 32;
  /** 1 makes layer opacity count, and 2 that of groups. */
  readonly flags?: number;
  readonly transparentIndex?: number;
  readonly durations?: readonly number[];
}

/** @param frames the chunks of each frame. */
export function asepriteFile(frames: readonly (readonly Buffer[])[], spec: FileSpec = {}): Buffer {
  const { width = 1, height = 1, depth = 32, flags = 1, transparentIndex = 0, durations = [] } = spec;
  const body = Buffer.concat(
    frames.map((chunks, index) => {
      const data = join(...chunks);
      return join(
        dwords(data.length + 16),
        words(0xf1fa, chunks.length, durations[index] ?? 100, 0),
        dwords(chunks.length),
        data,
      );
    }),
  );
  const header = join(
    dwords(body.length + 128),
    words(0xa5e0, frames.length, width, height, depth),
    dwords(flags),
    zeros(10),
    [transparentIndex],
  );
  return join(header, zeros(128 - header.length), body);
}

/** A one-layer animation. `extra` chunks join the first frame. */
export function animationFile(
  images: readonly Image[],
  list: readonly TagSpec[],
  extra: readonly Buffer[] = [],
): Buffer {
  const { width, height } = images[0];
  const frames = images.map(({ pixels }) => [cel(dwords(...pixels), { width, height })]);
  frames[0] = [layer(), tags(list), ...frames[0], ...extra];
  return asepriteFile(frames, { width, height });
}
