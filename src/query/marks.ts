import { hexToRgba, over, withAlpha } from "../pixels/color.ts";
import { contactSheet, REVIEW_GROUND } from "../pixels/contact-sheet.ts";
import type { Point } from "../pixels/geometry.ts";
import type { Image } from "../pixels/image.ts";
import type { Character } from "../skin/character.ts";
import { frameImage } from "../skin/picture.ts";
import type { FoundFrame } from "./pixels.ts";

/** A picture shows no more frames than this, which is as many as can be looked at. */
export const MOST_DRAWN = 96;

const MARK = hexToRgba("#ffe92f");
const FADED = 90;

/** A picture faded back, with some of its pixels marked brightly. */
export function marked(image: Image, points: readonly Point[]): Image {
  const pixels = image.pixels.map((color) =>
    color === 0 ? 0 : over(withAlpha(color, FADED), REVIEW_GROUND),
  );
  for (const { x, y } of points) pixels[y * image.width + x] = MARK;
  return { ...image, pixels };
}

/** Each frame beside a copy with the found pixels marked. */
export function drawFound(character: Character, found: readonly FoundFrame[], scale: number): Image {
  const rows = found.slice(0, MOST_DRAWN).map(({ address, frame, pixels }) => {
    const image = frameImage(character, frame);
    return { caption: address, images: [image, marked(image, pixels)] };
  });
  return contactSheet(rows.length > 0 ? rows : [{ caption: "nothing found", images: [] }], {
    scale,
    columns: 6,
  });
}
