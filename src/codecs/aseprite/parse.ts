import { checkImageSize, LIMITS } from "../../base/limits.ts";
import { InputError } from "../../base/problem.ts";
import type { Zlib } from "../zlib.ts";
import { ByteReader } from "./byte-reader.ts";
import {
  type ChunkContext,
  PALETTE_SIZE,
  readCel,
  readLayer,
  readOldPalette,
  readPalette,
  readTags,
  readTileset,
} from "./chunks.ts";
import { checkDrawingCost } from "./drawing-cost.ts";
import { type Inflate, inflating, measuring } from "./inflater.ts";
import type {
  AsepriteLayer,
  AsepriteSprite,
  AsepriteTileset,
  BytesPerPixel,
  Cel,
  SpriteFrame,
  Tag,
} from "./sprite.ts";

export const FILE_MAGIC = 0xa5e0;
export const FRAME_MAGIC = 0xf1fa;
export const HEADER_SIZE = 128;
export const HEADER_FLAG = { layerOpacity: 1, composedGroups: 2 } as const;
const DEFAULT_MS = 100;

export const CHUNK = {
  oldPalette: 0x0004,
  oldestPalette: 0x0011,
  layer: 0x2004,
  cel: 0x2005,
  celExtra: 0x2006,
  tags: 0x2018,
  palette: 0x2019,
  userData: 0x2020,
  slice: 0x2022,
  tileset: 0x2023,
} as const;

const WRITTEN_HERE: readonly number[] = [
  CHUNK.palette,
  CHUNK.layer,
  CHUNK.cel,
  CHUNK.tags,
  CHUNK.userData,
  CHUNK.slice,
];

interface Header
  extends Omit<AsepriteSprite, "layers" | "frames" | "tags" | "tilesets" | "notes" | "isFromAnEditor"> {
  readonly frameCount: number;
  readonly hasLayerOpacity: boolean;
  /** The duration of frames that state none. */
  readonly ms: number;
}

interface Contents extends ChunkContext {
  readonly layers: AsepriteLayer[];
  readonly frames: SpriteFrame[];
  readonly tilesets: Map<number, AsepriteTileset>;
  readonly notes: Map<number, string>;
  tags: Tag[];
  /** Once a palette with alpha has been read, the older chunks are only copies for older programs. */
  hasNewPalette: boolean;
  isFromAnEditor: boolean;
}

export function isAseprite(bytes: Uint8Array): boolean {
  return (bytes[4] | (bytes[5] << 8)) === FILE_MAGIC;
}

/**
 * Reads an .aseprite or .ase file, as docs/ase-file-specs.md in Aseprite's repository describes it.
 * @param file is only shown, in messages.
 * @example flattenFrame(parseAseprite("hero.aseprite", bytes, zlib), 0)
 */
export function parseAseprite(file: string, bytes: Uint8Array, zlib: Zlib): AsepriteSprite {
  if (!isAseprite(bytes)) throw new InputError({ file, message: "this is not an Aseprite file" });
  // A first pass over the sizes alone refuses what is too large before any of it is inflated.
  checkDrawingCost(file, readSprite(new ByteReader(file, bytes), measuring()));
  return readSprite(new ByteReader(file, bytes), inflating(zlib));
}

function readSprite(reader: ByteReader, inflate: Inflate): AsepriteSprite {
  const { frameCount, hasLayerOpacity, ms, ...canvas } = readHeader(reader.section(HEADER_SIZE));
  const contents: Contents = {
    bytesPerPixel: canvas.bytesPerPixel,
    hasLayerOpacity,
    inflate,
    layers: [],
    frames: [],
    tilesets: new Map(),
    notes: new Map(),
    tags: [],
    hasNewPalette: false,
    isFromAnEditor: false,
  };
  while (contents.frames.length < frameCount) {
    contents.frames.push(readFrame(reader.section(reader.dword() - 4), contents, ms));
  }

  const { layers, frames, tilesets, notes, isFromAnEditor } = contents;
  const orphan = layers.find(({ tilesetId }) => tilesetId !== undefined && !tilesets.has(tilesetId));
  if (orphan) throw reader.damaged(`layer \`${orphan.name}\` has no tileset`);
  // Scripts that delete frames can leave a tag reaching past the last one.
  const tags = contents.tags
    .map((tag) => ({ ...tag, to: Math.min(tag.to, frameCount - 1) }))
    .filter(({ from, to }) => from <= to);
  return { ...canvas, layers, frames, tilesets, tags, notes, isFromAnEditor };
}

function readHeader(header: ByteReader): Header {
  header.skip(6);
  const frameCount = header.word();
  const width = header.word();
  const height = header.word();
  const depth = header.word();
  const flags = header.dword();
  const ms = header.word() || DEFAULT_MS;
  header.skip(8);
  const transparentIndex = header.byte();
  header.skip(5);
  const [pixelWidth, pixelHeight] = [header.byte(), header.byte()];

  if (![8, 16, 32].includes(depth)) throw header.damaged(`it claims ${depth} bits a pixel`);
  if (frameCount * width * height === 0) throw header.damaged("it has no frames or no canvas");
  checkImageSize(header.file, width, height);
  if (frameCount > LIMITS.frames || frameCount * width * height * 4 > LIMITS.inflatedBytes) {
    const limits = `${LIMITS.frames} frames and ${LIMITS.inflatedBytes / 1024 / 1024} MB of pixels`;
    const message = `${frameCount} frames of ${width}×${height} are past the limits of ${limits}`;
    throw new InputError({ file: header.file, message });
  }
  return {
    frameCount,
    width,
    height,
    ms,
    transparentIndex,
    pixelRatio: pixelWidth && pixelHeight ? [pixelWidth, pixelHeight] : [1, 1],
    bytesPerPixel: (depth / 8) as BytesPerPixel,
    hasLayerOpacity: (flags & HEADER_FLAG.layerOpacity) !== 0,
    composesGroups: (flags & HEADER_FLAG.composedGroups) !== 0,
  };
}

function readFrame(frame: ByteReader, contents: Contents, defaultMs: number): SpriteFrame {
  if (frame.word() !== FRAME_MAGIC) throw frame.damaged(`frame ${contents.frames.length} has no header`);
  const shortCount = frame.word();
  const ms = frame.word() || defaultMs;
  frame.skip(2);
  const chunkCount = frame.dword() || shortCount;

  const cels = new Map<number, Cel>();
  let palette = contents.frames.at(-1)?.palette ?? new Uint32Array(PALETTE_SIZE);
  // User data belongs to the layer or cel before it.
  let keepNote: ((note: string) => void) | undefined;
  for (let position = 0; position < chunkCount; position++) {
    const chunk = frame.section(frame.dword() - 4);
    const type = chunk.word();
    const keepLastNote = keepNote;
    if (type !== CHUNK.celExtra) keepNote = undefined;
    contents.isFromAnEditor ||= !WRITTEN_HERE.includes(type);
    switch (type) {
      case CHUNK.layer:
        contents.layers.push(readLayer(chunk, contents));
        keepNote = (note) => contents.notes.set(contents.layers.length - 1, note);
        break;
      case CHUNK.userData:
        // Its lowest flag says that it starts with text.
        if (keepLastNote && chunk.dword() & 1) keepLastNote(chunk.string());
        break;
      case CHUNK.cel: {
        const [layer, cel] = readCel(chunk, contents);
        cels.set(layer, cel);
        keepNote = (note) => cels.set(layer, { ...cel, note });
        break;
      }
      case CHUNK.tileset:
        contents.tilesets.set(...readTileset(chunk, contents));
        break;
      case CHUNK.tags:
        contents.tags = readTags(chunk);
        break;
      case CHUNK.palette:
        palette = readPalette(chunk, palette);
        contents.hasNewPalette = true;
        break;
      case CHUNK.oldPalette:
      case CHUNK.oldestPalette:
        if (!contents.hasNewPalette)
          palette = readOldPalette(chunk, palette, type === CHUNK.oldPalette ? 8 : 6);
        break;
    }
  }
  return { ms, palette, cels };
}
