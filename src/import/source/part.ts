import { checkImageSize } from "../../base/limits.ts";
import type { Tag } from "../../codecs/aseprite/sprite.ts";
import { createImage, drawImage, type Image } from "../../pixels/image.ts";

/** One of the artist's files, or one entry of an atlas, decoded. */
export interface Part {
  /** Only shown, in messages. */
  readonly file: string;
  /** A path or a name, which may tell the animation, the facing and the frame's number. */
  readonly name: string;
  /** A `picture` may be one frame, or a whole sheet. */
  readonly kind: "picture" | "frame" | "animation";
  readonly frames: readonly Image[];
  readonly durations?: readonly number[];
  readonly tags?: readonly Tag[];
  /** What its reader has to tell the user. */
  readonly notes?: readonly string[];
}

/** Rows of frames of one size, as one picture. */
export function stacked(file: string, rows: readonly (readonly Image[])[]): Image {
  const [[{ width, height }]] = rows;
  const columns = rows.reduce((most, row) => Math.max(most, row.length), 0);
  checkImageSize(file, width * columns, height * rows.length);
  const picture = createImage(width * columns, height * rows.length);
  for (const [y, row] of rows.entries()) {
    for (const [x, frame] of row.entries()) drawImage(picture, frame, { x: x * width, y: y * height });
  }
  return picture;
}
