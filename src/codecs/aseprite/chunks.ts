import { InputError } from "../../base/problem.ts";
import { rgba } from "../../pixels/color.ts";
import { BLEND_MODES } from "./blend-modes.ts";
import type { ByteReader } from "./byte-reader.ts";
import type { Inflate } from "./inflater.ts";
import {
  type AsepriteLayer,
  type AsepriteTileset,
  type BytesPerPixel,
  type Cel,
  type CelTiles,
  type SpriteFrame,
  TAG_DIRECTIONS,
  type Tag,
} from "./sprite.ts";

/** What has been read so far, which later chunks refer to. */
export interface ChunkContext {
  readonly bytesPerPixel: BytesPerPixel;
  readonly hasLayerOpacity: boolean;
  readonly layers: readonly AsepriteLayer[];
  readonly frames: readonly SpriteFrame[];
  readonly inflate: Inflate;
}

/** An indexed pixel is one byte, so later palette entries can never be drawn. */
export const PALETTE_SIZE = 256;

const LAYER_FLAG = { visible: 1, background: 8, reference: 64 } as const;
const LAYER_TYPE = { group: 1, tilemap: 2 } as const;
export const CEL_TYPE = { raw: 0, linked: 1, compressed: 2, tilemap: 3 } as const;
const TILESET_FLAG = { external: 1, embedded: 2 } as const;
const DEEPEST_GROUP = 255;
const MOST_LAYERS = 4096;

export function readLayer(chunk: ByteReader, { layers, hasLayerOpacity }: ChunkContext): AsepriteLayer {
  if (layers.length === MOST_LAYERS)
    throw new InputError({ file: chunk.file, message: `it has over the limit of ${MOST_LAYERS} layers` });
  const flags = chunk.word();
  const type = chunk.word();
  const level = chunk.word();
  chunk.skip(4);
  const blendMode = chunk.word();
  const opacity = chunk.byte();
  chunk.skip(3);
  const name = chunk.string();
  if (blendMode >= BLEND_MODES.length) throw chunk.damaged(`layer \`${name}\` has an unknown blend mode`);

  const openGroups: AsepriteLayer[] = [];
  for (let layer = layers.at(-1); layer; layer = layer.parent) {
    if (layer.isGroup) openGroups.unshift(layer);
  }
  if (level > Math.min(openGroups.length, DEEPEST_GROUP)) {
    throw chunk.damaged(`layer \`${name}\` is nested too deeply`);
  }
  const isBackground = (flags & LAYER_FLAG.background) !== 0;
  return {
    index: layers.length,
    name,
    parent: openGroups[level - 1],
    isGroup: type === LAYER_TYPE.group,
    isVisible: (flags & LAYER_FLAG.visible) !== 0,
    isBackground,
    isReference: (flags & LAYER_FLAG.reference) !== 0,
    blendMode: isBackground ? 0 : blendMode,
    opacity: hasLayerOpacity && !isBackground ? opacity : 255,
    tilesetId: type === LAYER_TYPE.tilemap ? chunk.dword() : undefined,
  };
}

export function readCel(chunk: ByteReader, context: ChunkContext): [layerIndex: number, cel: Cel] {
  const layerIndex = chunk.word();
  const x = chunk.short();
  const y = chunk.short();
  const opacity = chunk.byte();
  const type = chunk.word();
  const zIndex = chunk.short();
  chunk.skip(5);
  if (layerIndex >= context.layers.length) throw chunk.damaged("a cel belongs to no layer");
  const own = { x, y, opacity, zIndex };
  if (type !== CEL_TYPE.linked) return [layerIndex, { ...own, content: readContent(chunk, type, context) }];
  const original = context.frames[chunk.word()]?.cels.get(layerIndex);
  if (!original) throw chunk.damaged("a cel is linked to one that is missing");
  return [layerIndex, { ...original, ...own }];
}

function readContent(
  chunk: ByteReader,
  type: number,
  { bytesPerPixel, inflate }: ChunkContext,
): Cel["content"] {
  const width = chunk.word();
  const height = chunk.word();
  const size = width * height * bytesPerPixel;
  if (type === CEL_TYPE.raw) return { width, height, pixels: chunk.bytes(size) };
  if (type === CEL_TYPE.compressed) return { width, height, pixels: inflate(chunk, size) };
  if (type !== CEL_TYPE.tilemap) throw chunk.damaged(`a cel has the unknown type ${type}`);

  const bytesPerTile = chunk.word() / 8;
  if (![1, 2, 4].includes(bytesPerTile)) throw chunk.damaged("a tilemap has an unknown tile format");
  const masks: CelTiles["masks"] = {
    id: chunk.dword(),
    flipX: chunk.dword(),
    flipY: chunk.dword(),
    flipDiagonal: chunk.dword(),
  };
  chunk.skip(10);
  return {
    width,
    height,
    bytesPerTile,
    masks,
    tiles: inflate(chunk, width * height * bytesPerTile),
  };
}

export function readTileset(
  chunk: ByteReader,
  context: ChunkContext,
): [id: number, tileset: AsepriteTileset] {
  const id = chunk.dword();
  const flags = chunk.dword();
  const count = chunk.dword();
  const width = chunk.word();
  const height = chunk.word();
  chunk.skip(16);
  const name = chunk.string();
  if (!(flags & TILESET_FLAG.embedded)) {
    const message = `tileset \`${name}\` is kept in another file; convert its tilemap to a normal layer`;
    throw new InputError({ file: chunk.file, message });
  }
  if (flags & TILESET_FLAG.external) chunk.skip(8);
  const size = count * width * height * context.bytesPerPixel;
  return [id, { width, height, count, pixels: context.inflate(chunk.section(chunk.dword()), size) }];
}

export function readTags(chunk: ByteReader): Tag[] {
  const count = chunk.word();
  chunk.skip(8);
  return Array.from({ length: count }, (): Tag => {
    const from = chunk.word();
    const to = chunk.word();
    const direction = TAG_DIRECTIONS[chunk.byte()] ?? "forward";
    const repeat = chunk.word();
    chunk.skip(10);
    return { name: chunk.string(), from, to, direction, repeat };
  });
}

/** A copy of `earlier` with the chunk's changes. */
export function readPalette(chunk: ByteReader, earlier: Uint32Array): Uint32Array {
  const palette = earlier.slice();
  chunk.skip(4);
  const first = chunk.dword();
  const last = Math.min(chunk.dword(), PALETTE_SIZE - 1);
  chunk.skip(8);
  for (let index = first; index <= last; index++) {
    const hasName = chunk.word() & 1;
    palette[index] = rgba(chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte());
    if (hasName) chunk.string();
  }
  return palette;
}

/** The palette chunks that have no alpha. The oldest has 6 bits a channel. */
export function readOldPalette(chunk: ByteReader, earlier: Uint32Array, bits: 6 | 8): Uint32Array {
  const palette = earlier.slice();
  const channel = (): number => {
    const value = chunk.byte();
    return bits === 8 ? value : ((value << 2) | (value >> 4)) & 255;
  };
  let index = 0;
  for (let packets = chunk.word(); packets > 0; packets--) {
    index += chunk.byte();
    const end = index + (chunk.byte() || PALETTE_SIZE);
    for (; index < end; index++) palette[index] = rgba(channel(), channel(), channel());
  }
  return palette;
}
