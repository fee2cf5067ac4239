import type { Rgba } from "../../../pixels/color.ts";
import { type Box, isInside, type Point } from "../../../pixels/geometry.ts";
import type { Image } from "../../../pixels/image.ts";

/** What a pixel is painted with: a name, such as `hair.shade`, whose colour a palette gives. */
export type Ink = string;

export const NO_INK: Ink = "";

/** Row-major inks. The box is placed about something that stays put, such as the feet, so it may grow. */
export interface Layer extends Box {
  readonly inks: readonly Ink[];
}

export interface Dab extends Point {
  readonly ink: Ink;
}

export interface Swatch {
  readonly ink: Ink;
  readonly color: Rgba;
  /** What it is called, if not by its ink. */
  readonly name?: string;
}

export interface Ramp {
  readonly name: string;
  readonly swatches: readonly Swatch[];
}

export function indexIn(box: Box, { x, y }: Point): number {
  return isInside(box, x, y) ? (y - box.y) * box.width + x - box.x : -1;
}

export function pointsOf({ x, y, width, height }: Box): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));
}

export function dabsOf(layer: Layer): Dab[] {
  return pointsOf(layer).map((at, index) => ({ ...at, ink: layer.inks[index] }));
}

/** Undefined outside the layer. */
export function inkAt(layer: Layer, at: Point): Ink | undefined {
  return layer.inks[indexIn(layer, at)];
}

export function withDabs(layer: Layer, dabs: Iterable<Dab>): Layer {
  const inks = [...layer.inks];
  for (const dab of dabs) if (indexIn(layer, dab) >= 0) inks[indexIn(layer, dab)] = dab.ink;
  return { ...layer, inks };
}

export function swatchesOf(palette: readonly Ramp[]): Swatch[] {
  return palette.flatMap(({ swatches }) => swatches);
}

export function layerImage({ width, height, inks }: Layer, palette: readonly Ramp[]): Image {
  const colors = new Map(swatchesOf(palette).map(({ ink, color }) => [ink, color]));
  return { width, height, pixels: Uint32Array.from(inks, (ink) => colors.get(ink) ?? 0) };
}
