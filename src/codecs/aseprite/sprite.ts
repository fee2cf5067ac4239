import type { Point, Size } from "../../pixels/geometry.ts";

/** Indexed, grey with alpha, or RGBA. */
export type BytesPerPixel = 1 | 2 | 4;

/** An Aseprite document. Its size is the canvas's. */
export interface AsepriteSprite extends Size {
  readonly bytesPerPixel: BytesPerPixel;
  readonly transparentIndex: number;
  /** How wide and how high the editor shows a pixel. */
  readonly pixelRatio: readonly [number, number];
  /** Whether each group is flattened alone, and then laid down with its own opacity and blend mode. */
  readonly composesGroups: boolean;
  /** From the bottom up, each group before its children. */
  readonly layers: readonly AsepriteLayer[];
  readonly frames: readonly SpriteFrame[];
  readonly tags: readonly Tag[];
  /** The text of layers' user data, by layer index. */
  readonly notes: ReadonlyMap<number, string>;
  readonly tilesets: ReadonlyMap<number, AsepriteTileset>;
  /** It has kinds of chunk that editors write and spriteskin does not, such as a colour profile. */
  readonly isFromAnEditor: boolean;
}

export interface AsepriteLayer {
  readonly index: number;
  readonly name: string;
  readonly parent?: AsepriteLayer;
  readonly isGroup: boolean;
  readonly isVisible: boolean;
  readonly isBackground: boolean;
  readonly isReference: boolean;
  /** A position in `BLEND_MODES`. */
  readonly blendMode: number;
  readonly opacity: number;
  readonly tilesetId?: number;
}

export interface SpriteFrame {
  readonly ms: number;
  readonly palette: Uint32Array;
  /** By layer index. */
  readonly cels: ReadonlyMap<number, Cel>;
}

export interface Cel extends Point {
  readonly opacity: number;
  readonly zIndex: number;
  /** Linked cels share this object. */
  readonly content: CelPixels | CelTiles;
  /** The text of its user data, which linked cels share too. */
  readonly note?: string;
}

interface CelPixels extends Size {
  readonly pixels: Uint8Array;
}

/** Its size is counted in tiles. */
export interface CelTiles extends Size {
  readonly tiles: Uint8Array;
  readonly bytesPerTile: number;
  readonly masks: Readonly<Record<"id" | "flipX" | "flipY" | "flipDiagonal", number>>;
}

/** Its size is one tile's. The tiles stand in one column. */
export interface AsepriteTileset extends Size {
  readonly count: number;
  readonly pixels: Uint8Array;
}

export const TAG_DIRECTIONS = ["forward", "reverse", "pingpong", "pingpong_reverse"] as const;

export interface Tag {
  readonly name: string;
  readonly from: number;
  /** Inclusive. */
  readonly to: number;
  readonly direction: (typeof TAG_DIRECTIONS)[number];
  /** How many times it plays; 0 when the artist set no number. */
  readonly repeat: number;
}
