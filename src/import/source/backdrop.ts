import { InputError } from "../../base/problem.ts";
import { tally } from "../../base/statistics.ts";
import { alphaOf, type Rgba, rgbaToHex } from "../../pixels/color.ts";
import type { Image } from "../../pixels/image.ts";
import { oklchOf } from "../../pixels/oklab.ts";
import { regionsOf, rimOf, touchesRim } from "../../pixels/regions.ts";

/** A flat backdrop fills at least this share of a sheet's border. */
const BORDER_SHARE = 0.6;
/** A picture with less transparency than this has a backdrop. */
const CLEAR_SHARE = 0.01;

/** The picture with a flat opaque backdrop made transparent. One that has transparency is returned as it is. */
export function withoutBackdrop(file: string, picture: Image, decisions: string[]): Image {
  const clearCount = picture.pixels.reduce((count, color) => count + Number(alphaOf(color) < 255), 0);
  if (clearCount > picture.pixels.length * CLEAR_SHARE) return picture;

  const border = rimOf(picture);
  const [[backdrop, count]] = tally(border.map((index) => picture.pixels[index]));
  if (count < border.length * BORDER_SHARE) {
    const message =
      "the picture has no transparency and no flat background colour, so the figure cannot be told from " +
      "its background; hide the background layer, or save it as a PNG with transparency";
    throw new InputError({ file, message });
  }
  decisions.push(`the background colour ${rgbaToHex(backdrop)} was made transparent`);
  if (mayBeInFigure(backdrop)) return clearedFromRim(picture, backdrop);
  return { ...picture, pixels: picture.pixels.map((color) => (color === backdrop ? 0 : color)) };
}

/** White and black are also the colours of eyes, so enclosed patches of them stay. */
function mayBeInFigure(color: Rgba): boolean {
  const { lightness, chroma } = oklchOf(color);
  return chroma < 0.03 && (lightness > 0.9 || lightness < 0.25);
}

function clearedFromRim(picture: Image, backdrop: Rgba): Image {
  const pixels = picture.pixels.slice();
  const mask = Uint8Array.from(pixels, (color) => Number(color === backdrop));
  for (const patch of regionsOf(mask, picture, false)) {
    if (touchesRim(patch, picture)) for (const index of patch.indices) pixels[index] = 0;
  }
  return { ...picture, pixels };
}
