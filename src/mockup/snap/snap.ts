import { InputError } from "../../base/problem.ts";
import { rgbaToHex } from "../../pixels/color.ts";
import type { Image } from "../../pixels/image.ts";
import { opaqueBounds } from "../../pixels/image.ts";
import { trimmed } from "../score/overlay.ts";
import { type Backdrop, findBackdrop } from "./backdrop.ts";
import { clearCheckerboard } from "./checkerboard.ts";
import { isClean } from "./crisp.ts";
import { type Cutouts, extentOf, sceneOf } from "./cutouts.ts";
import { type SnapOptions, type Snapped, snapClean, snapNoisy } from "./reduce.ts";

/** Anything smaller in a noisy picture is a speck. */
const SMALLEST_FIGURE = 8;

/**
 * Turns a picture of pixel art, as an image generator draws one, into true pixels. `file` is for messages.
 * @throws InputError that says what was found, for a blank picture or one with no pixel grid.
 * @example const { figures, pitch } = snapPicture(await readImage(path), path);
 */
export function snapPicture(image: Image, file: string, options: SnapOptions = {}): Snapped {
  const unchecked = clearCheckerboard(image);
  const picture = unchecked ?? image;
  const clean = isClean(picture);
  const backdrop = findBackdrop(picture, clean);
  const scene = sceneOf(picture, backdrop);
  const blank = (): InputError => new InputError({ file, message: whyBlank(picture, backdrop) });
  if (extentOf(scene.cutouts) < (clean ? 1 : SMALLEST_FIGURE)) throw blank();

  const snapped = clean ? snapClean(picture, scene, backdrop, options) : snapNoisy(scene, backdrop, options);
  if (!snapped) throw new InputError({ file, message: whyNoGrid(picture, backdrop, scene) });

  const figures = snapped.figures.filter(opaqueBounds).map(trimmed);
  if (figures.length === 0) throw blank();
  const notes = [
    ...(unchecked ? ["took the painted checkerboard for transparency"] : []),
    ...(backdrop ? [] : ["found no plain background, so the whole picture is one figure"]),
    ...(scene.borders > 0 ? ["left out panel borders or ruled lines"] : []),
    ...(scene.marks > 0 ? ["left out captions or stray marks"] : []),
    ...snapped.notes,
  ];
  return { figures, pitch: snapped.pitch, notes };
}

function whyBlank({ width, height }: Image, backdrop: Backdrop | undefined): string {
  const fill = backdrop?.color ? `plain ${rgbaToHex(backdrop.color)}` : "transparency";
  return `is blank: found ${width}×${height} pixels of ${fill}, and no figure`;
}

function whyNoGrid({ width, height, pixels }: Image, backdrop: Backdrop | undefined, scene: Cutouts): string {
  const stride = Math.ceil(pixels.length / 1_000_000);
  const colors = new Set(pixels.filter((_, index) => index % stride === 0)).size;
  const shapes = scene.cutouts.length === 1 ? "one shape" : `${scene.cutouts.length} shapes`;
  const subject = backdrop ? `${shapes} on a plain background` : "no plain background";
  return (
    `looks like a photograph or a painting, not pixel art: found ${width}×${height} pixels in ` +
    `${stride > 1 ? "over " : ""}${colors} colours, ${subject} and no pixel grid; ` +
    "to cut it into cells anyway, run `spriteskin snap` with --pitch"
  );
}
