import { InputError } from "../../input/problem.ts";
import { rgbaToHex } from "../color.ts";
import { boundsOf } from "../geometry.ts";
import { cropImage, type Image } from "../image.ts";
import { type Backdrop, findBackdrop, TRANSPARENT } from "./backdrop.ts";
import { exactCells } from "./cells.ts";
import { clearCheckerboard } from "./checkerboard.ts";
import { hasSinglePixelDetail, isClean, type Reduction, undoEnlargement } from "./crisp.ts";
import { type Cutout, cutOutFigures, type Scene, wholePicture } from "./cutouts.ts";
import { edgeProfiles } from "./edges.ts";
import { clearBackdrop } from "./matte.ts";
import { quantile } from "./measures.ts";
import { readFigure } from "./off-grid.ts";
import { mergeColors } from "./palette.ts";
import { CLEAR_GRID, FAINT_GRID, findPitch } from "./pitch.ts";

export interface SnapOptions {
  /** Picture pixels to one cell, in place of the size that would be found. */
  readonly pitch?: number;
}

export interface Snapped {
  /** Cropped and transparent, in reading order. */
  readonly figures: Image[];
  /** Picture pixels to one cell. */
  readonly pitch: number;
  /** What was left out or assumed, in words for the user. */
  readonly notes: string[];
}

/** A figure with no grid is taken for pixel art at its own size if it is no larger than this. */
const LARGEST_SPRITE = 96;
const LARGEST_CLEAN_SPRITE = 512;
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
  const extent = extentOf(scene.cutouts);
  if (extent < (clean ? 1 : SMALLEST_FIGURE)) throw blank();

  const isExact = clean && scene.cutouts.every((cutout) => cutout.backdrop.tolerance === 0);
  let snapped = isExact ? snapExactly(scene.cutouts, options) : undefined;
  if (!snapped) {
    // Without noise there may still be soft edges, which an exact backdrop would count as the figure's.
    const soft = clean && backdrop ? sceneOf(picture, findBackdrop(picture, false)) : scene;
    snapped = snapToGrid(soft.cutouts, options, backdrop && !clean ? FAINT_GRID : CLEAR_GRID);
  }
  if (!snapped && backdrop && extent <= (clean ? LARGEST_CLEAN_SPRITE : LARGEST_SPRITE)) {
    const notes = ["found no larger grid, so each pixel was taken as a cell"];
    snapped = { figures: scene.cutouts.map(withoutBackdrop), pitch: 1, notes };
  }
  if (!snapped) throw new InputError({ file, message: whyNoGrid(picture, backdrop, scene) });

  const figures = snapped.figures.flatMap(cropped);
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

function sceneOf(picture: Image, backdrop: Backdrop | undefined): Scene {
  if (backdrop) return cutOutFigures(picture, backdrop);
  return { cutouts: [wholePicture(picture, { ...TRANSPARENT, tolerance: 0 })], borders: 0, marks: 0 };
}

/** True pixel art keeps every colour, and its shadow too. */
function snapExactly(cutouts: readonly Cutout[], { pitch }: SnapOptions): Snapped | undefined {
  const asItIs: Reduction = { pitch: 1, images: [...cutouts] };
  const isOwnSize = (): boolean => extentOf(cutouts) <= LARGEST_CLEAN_SPRITE && hasSinglePixelDetail(cutouts);
  const reduction = pitch === 1 ? asItIs : (undoEnlargement(cutouts) ?? (isOwnSize() ? asItIs : undefined));
  if (!reduction || Math.abs((pitch ?? reduction.pitch) / reduction.pitch - 1) > 0.02) return undefined;
  const figures = reduction.images.map((image, index) => withoutBackdrop({ ...cutouts[index], ...image }));
  return { figures, pitch: reduction.pitch, notes: [] };
}

function snapToGrid(
  cutouts: readonly Cutout[],
  options: SnapOptions,
  leastRegularity: number,
): Snapped | undefined {
  if (options.pitch === 1) return { figures: cutouts.map(withoutBackdrop), pitch: 1, notes: [] };
  const profiles = cutouts.map(edgeProfiles);
  const sides = profiles.flatMap(({ across, down }) => [across, down]);
  const { size, regularity } = options.pitch
    ? { size: options.pitch, regularity: 1 }
    : findPitch(sides, extentOf(cutouts));
  if (regularity < leastRegularity) return undefined;

  const readings = cutouts.map((cutout, index) => readFigure(cutout, profiles[index], size));
  const images = readings.map(({ image }) => image);
  const noise = quantile(
    readings.map((reading) => reading.noise),
    0.5,
  );
  const notes = [
    ...(readings.some(({ hadShadow }) => hadShadow) ? ["left out a ground shadow"] : []),
    ...(regularity < CLEAR_GRID * 0.6 ? ["the grid is faint; if the cells look wrong, give --pitch"] : []),
  ];
  return { figures: noise > 0 ? mergeColors(images, noise) : images, pitch: size, notes };
}

function withoutBackdrop(cutout: Cutout): Image {
  return clearBackdrop(exactCells(cutout, cutout.backdrop.color), cutout.backdrop);
}

function extentOf(cutouts: readonly Cutout[]): number {
  return Math.max(0, ...cutouts.map(({ box }) => Math.max(box.width, box.height)));
}

function cropped(figure: Image): Image[] {
  const box = boundsOf(figure, (index) => figure.pixels[index] !== 0);
  return box ? [cropImage(figure, box)] : [];
}

function whyBlank({ width, height }: Image, backdrop: Backdrop | undefined): string {
  const fill = backdrop?.color ? `plain ${rgbaToHex(backdrop.color)}` : "transparency";
  return `is blank: found ${width}×${height} pixels of ${fill}, and no figure`;
}

function whyNoGrid({ width, height, pixels }: Image, backdrop: Backdrop | undefined, scene: Scene): string {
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
