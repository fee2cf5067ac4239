import { median } from "../../base/statistics.ts";
import type { Image } from "../../pixels/image.ts";
import { type Backdrop, findBackdrop, isDark } from "./backdrop.ts";
import { exactCells } from "./cells.ts";
import { hasSinglePixelDetail, type Reduction, undoEnlargement } from "./crisp.ts";
import { type Cutout, type Cutouts, extentOf, sceneOf } from "./cutouts.ts";
import { edgeProfiles, type Profiles } from "./edges.ts";
import { clearBackdrop } from "./matte.ts";
import { readFigure } from "./off-grid.ts";
import { mergeColors } from "./palette.ts";
import { CLEAR_GRID, FAINT_GRID, findPitch, type Pitch } from "./pitch.ts";
import { soften } from "./soften.ts";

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

/** A pitch, with each figure's edges as they were when it was found. */
interface Grid extends Pitch {
  readonly profiles: Profiles[];
}

/** A figure with no grid is taken for pixel art at its own size if it is no larger than this. */
const LARGEST_SPRITE = 128;
/** The same, for one that has the fine detail of pixel art. */
const LARGEST_DETAILED_SPRITE = 512;
const SOFTENING_PASSES = [1, 4];

/** The figures of a picture without noise, or undefined if it is not pixel art. */
export function snapClean(
  picture: Image,
  { cutouts }: Cutouts,
  backdrop: Backdrop | undefined,
  options: SnapOptions,
): Snapped | undefined {
  const isExact = cutouts.every((cutout) => cutout.backdrop.tolerance === 0);
  const exact = isExact ? snapExactly(cutouts, options) : undefined;
  if (exact) return exact;
  // Without noise there may still be soft edges, which an exact backdrop would count as the figure's.
  const soft = backdrop ? sceneOf(picture, findBackdrop(picture, false)).cutouts : cutouts;
  const snapped = snapToGrid(soft, options, CLEAR_GRID);
  return snapped ?? (extentOf(cutouts) <= LARGEST_SPRITE ? atOwnSize(cutouts) : undefined);
}

/** The same for a picture with noise or very many colours. */
export function snapNoisy(
  { cutouts }: Cutouts,
  backdrop: Backdrop | undefined,
  options: SnapOptions,
): Snapped | undefined {
  // A small cut-out figure is more likely a sprite of many colours than an enlargement with a faint grid.
  const mayBeSprite = backdrop?.color === 0 && extentOf(cutouts) <= LARGEST_SPRITE;
  const snapped = snapToGrid(cutouts, options, backdrop && !mayBeSprite ? FAINT_GRID : CLEAR_GRID);
  return snapped ?? (mayBeSprite ? atOwnSize(cutouts) : undefined);
}

function atOwnSize(cutouts: readonly Cutout[]): Snapped {
  const notes = ["took each pixel as a cell"];
  return { figures: cutouts.map(withoutBackdrop), pitch: 1, notes };
}

/** True pixel art keeps every colour, and its shadow too. */
function snapExactly(cutouts: readonly Cutout[], { pitch }: SnapOptions): Snapped | undefined {
  const asItIs: Reduction = { pitch: 1, images: [...cutouts] };
  const isOwnSize = (): boolean =>
    extentOf(cutouts) <= LARGEST_DETAILED_SPRITE && hasSinglePixelDetail(cutouts);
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
  if (cutouts.length === 0) return undefined;
  if (options.pitch === 1) return atOwnSize(cutouts);
  const { profiles, size, regularity } = options.pitch
    ? { profiles: cutouts.map(edgeProfiles), size: options.pitch, regularity: 1 }
    : findGrid(cutouts);
  if (regularity < leastRegularity) return undefined;

  const readings = cutouts.map((cutout, index) => readFigure(cutout, profiles[index], size));
  const images = readings.map(({ image }) => image);
  const noise = median(readings.map((reading) => reading.noise));
  const notes = [
    ...(readings.some(({ hadShadow }) => hadShadow) ? ["left out a ground shadow"] : []),
    ...(isDark(cutouts[0].backdrop.color) ? ["dark outlines may be lost in so dark a background"] : []),
    ...(regularity < CLEAR_GRID * 0.6 ? ["the grid is faint; if the cells look wrong, give --pitch"] : []),
  ];
  return { figures: noise > 0 ? mergeColors(images, noise) : images, pitch: size, notes };
}

/** Where no grid is clear, looks again through a blur, as one squints at a noisy or soft picture. */
function findGrid(cutouts: readonly Cutout[]): Grid {
  const gridOf = (images: readonly Image[]): Grid => {
    const profiles = images.map(edgeProfiles);
    const sides = profiles.flatMap(({ across, down }) => [across, down]);
    return { ...findPitch(sides, extentOf(cutouts)), profiles };
  };
  const plain = gridOf(cutouts);
  if (plain.regularity >= CLEAR_GRID) return plain;
  for (const passes of SOFTENING_PASSES) {
    const grid = gridOf(cutouts.map((cutout) => soften(cutout, passes)));
    // Blurred noise has a rhythm of its own, so a faint grid is not believed here.
    if (grid.regularity >= CLEAR_GRID) return grid;
  }
  return plain;
}

function withoutBackdrop(cutout: Cutout): Image {
  return clearBackdrop(exactCells(cutout, cutout.backdrop.color), cutout.backdrop).figure;
}
