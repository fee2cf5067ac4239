import type { Rgba } from "../../../pixels/color.ts";
import { type Box, indexIn, isInside, type Point, pointIn } from "../../../pixels/geometry.ts";
import type { Image } from "../../../pixels/image.ts";

/** What a pixel is painted with: a name, such as `hair.shade`, whose colour a palette gives. */
export type Ink = string;

export const NO_INK: Ink = "";

/** Row-major inks. The box is placed about something that stays put, such as the feet, so it may grow. */
export interface InkLayer extends Box {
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

export interface SwatchRow {
  readonly name: string;
  readonly swatches: readonly Swatch[];
}

export function pointsOf(box: Box): Point[] {
  return Array.from({ length: box.width * box.height }, (_, index) => pointIn(box, index));
}

export function dabsOf(layer: InkLayer): Dab[] {
  return pointsOf(layer).map((at, index) => ({ ...at, ink: layer.inks[index] }));
}

/** Undefined outside the layer. */
export function inkAt(layer: InkLayer, at: Point): Ink | undefined {
  return layer.inks[indexIn(layer, at.x, at.y)];
}

export function withDabs(layer: InkLayer, dabs: Iterable<Dab>): InkLayer {
  const inks = [...layer.inks];
  for (const { x, y, ink } of dabs) if (isInside(layer, x, y)) inks[indexIn(layer, x, y)] = ink;
  return { ...layer, inks };
}

export function swatchesOf(palette: readonly SwatchRow[]): Swatch[] {
  return palette.flatMap(({ swatches }) => swatches);
}

export function layerImage({ width, height, inks }: InkLayer, palette: readonly SwatchRow[]): Image {
  const colors = new Map(swatchesOf(palette).map(({ ink, color }) => [ink, color]));
  return { width, height, pixels: Uint32Array.from(inks, (ink) => colors.get(ink) ?? 0) };
}
