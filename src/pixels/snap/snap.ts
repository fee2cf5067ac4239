import { InputError } from "../../input/problem.ts";
import { boundsOf } from "../geometry.ts";
import { cropImage, type Image } from "../image.ts";
import { findBackdrop } from "./backdrop.ts";
import { readCells } from "./cells.ts";
import { cutOutFigures } from "./cutouts.ts";
import { edgeProfiles } from "./edges.ts";
import { placeLines } from "./lines.ts";
import { findPitch } from "./pitch.ts";

export interface SnapOptions {
  /** Picture pixels to one cell, in place of the size that would be found. */
  readonly pitch?: number;
}

export interface Snapped {
  /** Cropped and transparent, in reading order. */
  readonly figures: Image[];
  readonly pitch: number;
  readonly notes: string[];
}

export function snapPicture(image: Image, file: string, options: SnapOptions = {}): Snapped {
  const exact = new Set(image.pixels).size <= 256;
  const backdrop = findBackdrop(image, exact);
  if (!backdrop)
    throw new InputError({ file, message: "looks like a photograph: it has no plain background" });
  const { cutouts } = cutOutFigures(image, backdrop);
  if (cutouts.length === 0) throw new InputError({ file, message: "is blank: it has no figure" });
  const profiles = cutouts.map(edgeProfiles);
  const extent = Math.max(...cutouts.map(({ box }) => Math.max(box.width, box.height)));
  const all = profiles.flatMap(({ across, down }) => [across, down]);
  const pitch = options.pitch ?? (exact && extent <= 80 ? 1 : findPitch(all, extent).size);
  const figures = cutouts.map((cutout, index) => {
    const { across, down } = profiles[index];
    const lines = { across: placeLines(across, pitch), down: placeLines(down, pitch) };
    const cells = pitch === 1 ? { ...cutout, cover: cutout.mask } : readCells(cutout, lines);
    const figure = {
      ...cells,
      pixels: cells.pixels.map((color, cell) => (cells.cover[cell] > 0.6 ? color : 0)),
    };
    const box = boundsOf(figure, (cell) => figure.pixels[cell] !== 0);
    return box ? cropImage(figure, box) : figure;
  });
  return { figures, pitch, notes: [] };
}
