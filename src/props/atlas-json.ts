export const ATLAS_FILES = {
  color: "atlas.png",
  emissive: "atlas_emissive.png",
  normal: "atlas_normal.png",
  json: "atlas.json",
} as const;

/** In pixels, where a set does not say. */
export const USUAL_TILE_SIDE = 16;

export interface AtlasRect {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

/** A prop. It is placed by its bottom centre, and `x` and `y` repeat its first frame's. */
export interface AtlasSprite extends AtlasRect {
  readonly frames: readonly { readonly x: number; readonly y: number }[];
  /** `solid` blocks, is sorted by depth and casts shadows; a `decal` lies flat; a `flyer` is in the air. */
  readonly kind: "solid" | "decal" | "flyer";
  /** The footprint's depth, from the bottom. Its width is `w` − 4. */
  readonly base?: number;
  /** Milliseconds for each frame. */
  readonly anim?: readonly number[];
  /** The colour of the light that it casts, and that light's strength in each frame. */
  readonly glow?: string;
  readonly glow_anim?: readonly number[];
  readonly variant_of?: string;
}

/** The contents of `atlas.json`. */
export interface AtlasJson {
  readonly tiles: Readonly<Record<string, AtlasRect>>;
  readonly sprites: Readonly<Record<string, AtlasSprite>>;
}
