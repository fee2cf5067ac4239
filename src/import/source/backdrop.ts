import { InputError } from "../../input/problem.ts";
import { tally } from "../../input/statistics.ts";
import { alphaOf, type Rgba, rgbaToHex } from "../../pixels/color.ts";
import type { Size } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import { rgbaToOklab } from "../../pixels/oklab.ts";

/** A flat backdrop fills at least this share of a sheet's border. */
const BORDER_SHARE = 0.6;
/** A picture with less transparency than this has a backdrop. */
const CLEAR_SHARE = 0.01;

/** The picture with a flat opaque backdrop made transparent. One that has transparency is returned as it is. */
export function withoutBackdrop(file: string, picture: Image, decisions: string[]): Image {
  const clearCount = picture.pixels.reduce((count, color) => count + Number(alphaOf(color) < 255), 0);
  if (clearCount > picture.pixels.length * CLEAR_SHARE) return picture;

  const border = borderOf(picture);
  const [[backdrop, count]] = tally(border.map((index) => picture.pixels[index]));
  if (count < border.length * BORDER_SHARE) {
    const message =
      "the picture has no transparency and no flat background colour, so the figure cannot be told from " +
      "its background; hide the background layer, or save it as a PNG with transparency";
    throw new InputError({ file, message });
  }
  decisions.push(`the background colour ${rgbaToHex(backdrop)} was made transparent`);
  if (mayBeInFigure(backdrop)) return clearedFrom(border, picture, backdrop);
  return { ...picture, pixels: picture.pixels.map((color) => (color === backdrop ? 0 : color)) };
}

/** White and black are also the colours of eyes, so enclosed patches of them stay. */
function mayBeInFigure(color: Rgba): boolean {
  const { l, a, b } = rgbaToOklab(color);
  return Math.hypot(a, b) < 0.03 && (l > 0.9 || l < 0.25);
}

function clearedFrom(starts: readonly number[], picture: Image, backdrop: Rgba): Image {
  const { width } = picture;
  const pixels = picture.pixels.slice();
  const pending = [...starts];
  for (let index = pending.pop(); index !== undefined; index = pending.pop()) {
    if (pixels[index] !== backdrop || backdrop === 0) continue;
    pixels[index] = 0;
    pending.push(index - width, index + width);
    if (index % width > 0) pending.push(index - 1);
    if (index % width < width - 1) pending.push(index + 1);
  }
  return { ...picture, pixels };
}

function borderOf({ width, height }: Size): number[] {
  const across = Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]);
  const down = Array.from({ length: height }, (_, y) => [y * width, (y + 1) * width - 1]);
  return [...across, ...down].flat();
}
