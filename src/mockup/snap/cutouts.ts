import { sum } from "../../base/statistics.ts";
import { type Rgba, withAlpha } from "../../pixels/color.ts";
import { type Box, boxOf, clamp, movedBy } from "../../pixels/geometry.ts";
import { createImage, cropImage, type Image } from "../../pixels/image.ts";
import { type Region, regionsOf } from "../../pixels/regions.ts";
import { type Backdrop, findBackdrop, foregroundOf, TRANSPARENT } from "./backdrop.ts";
import { type FigureGroup, groupFigures, inReadingOrder } from "./grouping.ts";
import { eraseCorners, eraseRules } from "./rules.ts";
import { separateFigures } from "./touching.ts";

/** One figure, still at the picture's size, with a margin of backdrop around it and nothing else. */
export interface Cutout extends Image {
  /** 1 where a pixel is surely the figure's. */
  readonly mask: Uint8Array;
  /** In the cutout's own coordinates. */
  readonly backdrop: Backdrop;
  /** Where the figure is in the whole picture, without the margin. */
  readonly box: Box;
}

export interface Cutouts {
  readonly cutouts: Cutout[];
  /** How many panels, borders and ruled lines were left out. */
  readonly borders: number;
  /** How many letters and other loose marks were. */
  readonly marks: number;
}

const SMALLEST_PANEL = 48;
const DEEPEST_PANEL = 3;
const PANEL_TOLERANCE = 48;
const LEAST_PANEL_BACKDROP = 0.3;

/** Finds the figures in front of a backdrop, in reading order, looking inside panels where there are any. */
function cutOutFigures(image: Image, backdrop: Backdrop, depth = 0): Cutouts {
  const mask = foregroundOf(image, backdrop);
  const kept = mask.slice();
  if (depth > 0) eraseCorners(kept, image.width, boxOf(image));
  const whole = regionsOf(kept, image, true);

  let panelled = depth < DEEPEST_PANEL ? lookInPanels(image, whole, backdrop, depth) : undefined;
  if (depth === 0 && backdrop.tolerance > 0 && backdrop.tolerance < PANEL_TOLERANCE) {
    // Ringing can join panels to each other and to their captions, so a stricter look may find more.
    const bold = regionsOf(foregroundOf(image, { ...backdrop, tolerance: PANEL_TOLERANCE }), image, true);
    const other = lookInPanels(image, bold, backdrop, depth);
    if (other && other.cutouts.length > (panelled?.cutouts.length ?? 0)) panelled = other;
  }
  if (panelled) return panelled;

  const borders = whole.filter((region) => eraseRules(kept, image, region, backdrop.color)).length;
  const regions = borders > 0 ? regionsOf(kept, image, true) : whole;
  const { groups, leftOut } = groupFigures(regions.flatMap((region) => separateFigures(region, image.width)));
  const cutouts = groups.map((group) => cutOut(image, mask, group, backdrop));
  return { cutouts: inReadingOrder(cutouts), borders, marks: leftOut };
}

/** The figures of a picture. With no backdrop, it is all one figure. */
export function sceneOf(image: Image, backdrop: Backdrop | undefined): Cutouts {
  if (backdrop) return cutOutFigures(image, backdrop);
  const mask = new Uint8Array(image.pixels.length).fill(1);
  const box = boxOf(image);
  const region = { ...box, indices: new Int32Array(mask.length).map((_, index) => index) };
  const whole = cutOut(image, mask, { box, regions: [region] }, { ...TRANSPARENT, tolerance: 0 });
  return { cutouts: [whole], borders: 0, marks: 0 };
}

/** The longest side of any of the figures, in pixels. */
export function extentOf(cutouts: readonly Cutout[]): number {
  return Math.max(0, ...cutouts.map(({ box }) => Math.max(box.width, box.height)));
}

/** The figures inside panels, if panels are the largest things among the regions. */
function lookInPanels(image: Image, regions: Region[], outer: Backdrop, depth: number): Cutouts | undefined {
  const panels = regions.flatMap((region) => {
    const scene = lookInPanel(image, region, outer, depth);
    return scene ? [{ region, scene }] : [];
  });
  const largest = regions.reduce((most, { indices }) => Math.max(most, indices.length), 0);
  if (!panels.some(({ region }) => region.indices.length > largest / 2)) return undefined;
  const scenes = panels.map(({ scene }) => scene);
  return {
    cutouts: inReadingOrder(scenes.flatMap(({ cutouts }) => cutouts)),
    borders: panels.length + sum(scenes.map(({ borders }) => borders)),
    marks: regions.length - panels.length + sum(scenes.map(({ marks }) => marks)),
  };
}

/** The figures in a region, if it is a filled rectangle with a plain backdrop of its own. */
function lookInPanel(image: Image, region: Region, outer: Backdrop, depth: number): Cutouts | undefined {
  const { x, y, width, height, indices } = region;
  if (Math.min(width, height) < SMALLEST_PANEL || indices.length < width * height * 0.9) return undefined;
  const inset = Math.max(3, Math.round(Math.min(width, height) / 60));
  const box = { x: x + inset, y: y + inset, width: width - 2 * inset, height: height - 2 * inset };
  const inside = cropImage(image, box);
  const backdrop = findBackdrop(inside, outer.tolerance === 0);
  if (!backdrop) return undefined;
  const scene = cutOutFigures(inside, backdrop, depth + 1);
  const covered = sum(scene.cutouts.map(({ mask }) => sum(mask)));
  if (covered === 0 || covered > inside.pixels.length * (1 - LEAST_PANEL_BACKDROP)) return undefined;
  const cutouts = scene.cutouts.map((cutout) => ({ ...cutout, box: movedBy(cutout.box, box) }));
  return { ...scene, cutouts };
}

function cutOut(
  image: Image,
  foreground: Uint8Array,
  { box, regions }: FigureGroup,
  backdrop: Backdrop,
): Cutout {
  // Room for a whole cell of backdrop all round, even on a figure of few cells.
  const margin = 4 + Math.ceil(Math.max(box.width, box.height) / 8);
  const left = box.x - margin;
  const top = box.y - margin;
  const { width, height, pixels } = createImage(box.width + 2 * margin, box.height + 2 * margin);
  const mask = new Uint8Array(pixels.length);
  for (const { indices } of regions) {
    for (const index of indices) {
      mask[(Math.floor(index / image.width) - top) * width + (index % image.width) - left] = 1;
    }
  }
  const colorAt = (x: number, y: number): Rgba =>
    backdrop.colorAt(clamp(x + left, 0, image.width - 1), clamp(y + top, 0, image.height - 1));
  const hasSoftAlpha = backdrop.color === 0 && backdrop.tolerance > 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const index = y * width + x;
      const source = (y + top) * image.width + x + left;
      const isInPicture = x + left >= 0 && x + left < image.width && y + top >= 0 && y + top < image.height;
      const color = image.pixels[source];
      if (mask[index]) pixels[index] = hasSoftAlpha ? withAlpha(color, 255) : color;
      else pixels[index] = isInPicture && !foreground[source] && !hasSoftAlpha ? color : colorAt(x, y);
    }
  }
  return { width, height, pixels, mask, box, backdrop: { ...backdrop, colorAt } };
}
