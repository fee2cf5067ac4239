import { reachableFrom } from "../../base/graph.ts";
import { bestOf } from "../../base/lists.ts";
import { quantile } from "../../base/statistics.ts";
import { alphaOf, medianColor, type Rgba } from "../../pixels/color.ts";
import { createImage, type Image } from "../../pixels/image.ts";
import { neighborsOf, rimOf } from "../../pixels/regions.ts";
import { channelGap, chromaOf, lumaOf } from "./measures.ts";

/** What the figures stand in front of. */
export interface Backdrop {
  /** 0 if it is transparent. */
  readonly color: Rgba;
  /** Its colour at one pixel, since generated backdrops are seldom even. */
  readonly colorAt: (x: number, y: number) => Rgba;
  /** The `channelGap` beyond which a pixel is surely something else. */
  readonly tolerance: number;
}

/** Soft shadows and glows are fainter than this. */
const SOLID_ALPHA = 160;
export const TRANSPARENT: Backdrop = { color: 0, colorAt: () => 0, tolerance: SOLID_ALPHA };

const NEAR = 20;
const KEY_CHROMA = 150;
/** Compression smears a key colour much further than a dull one. */
const KEY_TOLERANCE = 56;
/** An outline differs little from a dark backdrop, and so causes little ringing on it. */
const DARK_TOLERANCE = 8;
const DARK_LUMA = 56;
const TILES_ACROSS = 32;
/** How much a backdrop may change from one tile to the next. */
const GENTLE_STEP = 7;
const LEAST_RIM_SHARE = 0.5;
const MOST_NOISE = 16;

/** Whether the colour is a vivid one, such as magenta or green, chosen to be absent from the figures. */
export function isKey(color: Rgba): boolean {
  return chromaOf(color) >= KEY_CHROMA;
}

/** Whether the colour is as dark as outlines usually are. */
export function isDark(color: Rgba): boolean {
  return color !== 0 && !isKey(color) && lumaOf(color) < DARK_LUMA;
}

/** The backdrop that shows along the picture's rim, if it is plain. `exact` is for pictures without noise. */
export function findBackdrop(image: Image, exact: boolean): Backdrop | undefined {
  const rim = rimOf(image).map((index) => image.pixels[index]);
  if (rim.filter((color) => alphaOf(color) < SOLID_ALPHA).length > rim.length / 20) {
    return exact ? { ...TRANSPARENT, tolerance: 0 } : TRANSPARENT;
  }
  const color = commonestColor(rim);
  if (exact && rim.filter((other) => other === color).length >= rim.length * LEAST_RIM_SHARE) {
    return { color, colorAt: () => color, tolerance: 0 };
  }
  const colorAt = followGradient(image, color);
  const gaps = rimOf(image).map((index) =>
    channelGap(image.pixels[index], colorAt(index % image.width, Math.floor(index / image.width))),
  );
  const noise = quantile(gaps, LEAST_RIM_SHARE);
  if (noise > MOST_NOISE) return undefined;
  return { color, colorAt, tolerance: Math.max(leastTolerance(color), noise * 3.5) };
}

function leastTolerance(color: Rgba): number {
  if (isKey(color)) return KEY_TOLERANCE;
  return isDark(color) ? DARK_TOLERANCE : NEAR;
}

/** 1 for each pixel that is not the backdrop. */
export function foregroundOf({ width, height, pixels }: Image, backdrop: Backdrop): Uint8Array {
  const mask = new Uint8Array(pixels.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = pixels[y * width + x];
      const behind = backdrop.colorAt(x, y);
      if (color === behind) continue;
      const gap = behind === 0 ? alphaOf(color) : channelGap(color, behind);
      if (gap > backdrop.tolerance) mask[y * width + x] = 1;
    }
  }
  return mask;
}

/** The middle of the largest group of similar colours. */
function commonestColor(colors: readonly Rgba[]): Rgba {
  const stride = Math.ceil(colors.length / 200);
  const sample = colors.filter((_, index) => index % stride === 0);
  const groups = sample.map((color) => sample.filter((other) => channelGap(color, other) <= NEAR));
  return medianColor(bestOf(groups, ({ length }) => length));
}

/** Spreads inward from the rim, tile by tile, for as long as the colour changes gently. */
function followGradient(image: Image, color: Rgba): Backdrop["colorAt"] {
  const side = Math.max(4, Math.ceil(Math.sqrt(image.width * image.height) / TILES_ACROSS));
  const tiles = tileMedians(image, side);
  const step = Math.min(GENTLE_STEP, leastTolerance(color) / 3);
  const rim = rimOf(tiles).filter((tile) => channelGap(tiles.pixels[tile], color) <= GENTLE_STEP);
  if (rim.length === 0) return () => color;
  const known = reachableFrom(rim, (tile) =>
    neighborsOf(tile, tiles).filter((next) => channelGap(tiles.pixels[tile], tiles.pixels[next]) <= step),
  );
  // Behind the figures, the nearest tile of bare backdrop stands in.
  for (const tile of known) {
    for (const next of neighborsOf(tile, tiles)) {
      if (!known.has(next)) tiles.pixels[next] = tiles.pixels[tile];
      known.add(next);
    }
  }
  const columns = Int32Array.from({ length: image.width }, (_, x) => Math.floor(x / side));
  const rows = Int32Array.from({ length: image.height }, (_, y) => Math.floor(y / side) * tiles.width);
  return (x, y) => tiles.pixels[rows[y] + columns[x]];
}

function tileMedians({ width, height, pixels }: Image, side: number): Image {
  const tiles = createImage(Math.ceil(width / side), Math.ceil(height / side));
  const stride = Math.ceil(side / 4);
  for (let tile = 0; tile < tiles.pixels.length; tile++) {
    const left = (tile % tiles.width) * side;
    const top = Math.floor(tile / tiles.width) * side;
    const colors: Rgba[] = [];
    for (let y = top; y < Math.min(height, top + side); y += stride) {
      for (let x = left; x < Math.min(width, left + side); x += stride) colors.push(pixels[y * width + x]);
    }
    tiles.pixels[tile] = medianColor(colors);
  }
  return tiles;
}
