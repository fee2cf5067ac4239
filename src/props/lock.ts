import { alphaOf, type Rgba, withAlpha } from "../pixels/color.ts";
import type { Image } from "../pixels/image.ts";
import { PaletteLock } from "../pixels/lock/palette-lock.ts";
import { lockTogether } from "../pixels/lock/pictures.ts";
import type { Prop } from "./prop-set.ts";

/** Where each colour of a set goes. It is the same in every prop, so that tiles still meet without seams. */
export function propColorsOn(props: readonly Prop[], palette: readonly Rgba[]): Map<Rgba, Rgba> {
  return lockTogether(PaletteLock.of(palette).swatches, picturesOf(props));
}

export function picturesOf(props: readonly Prop[]): Image[] {
  return props.flatMap(({ frames }) => frames.map(({ color }) => color));
}

/** The props in a palette's colours, glows included. */
export function lockProps(props: readonly Prop[], palette: readonly Rgba[]): Prop[] {
  const colors = propColorsOn(props, palette);
  const locked = (color: Rgba): Rgba =>
    color &&
    withAlpha(colors.get(withAlpha(color, 255)) ?? PaletteLock.of(palette).color(color), alphaOf(color));
  const repainted = (image: Image): Image => ({ ...image, pixels: image.pixels.map(locked) });
  return props.map((prop) => ({
    ...prop,
    frames: prop.frames.map(({ color, emissive }) => ({
      color: repainted(color),
      emissive: repainted(emissive),
    })),
  }));
}
