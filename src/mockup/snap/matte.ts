import { median, quantile } from "../../base/statistics.ts";
import type { Image } from "../../pixels/image.ts";
import { neighborsOf, outlineOf, type Region, regionsOf, touchesRim } from "../../pixels/regions.ts";
import { type Backdrop, isKey } from "./backdrop.ts";
import type { Cells } from "./cells.ts";
import { channelGap, lumaOf, mixtureOf } from "./measures.ts";

/** The share of a hole's shore that must look like the figure's outline. */
const OUTLINED = 0.75;
/** Eyes and glints are no larger than this many cells, and lie in this top share of a figure. */
const EYE_CELLS = 6;
const HEAD_SHARE = 0.45;
/** The share of backdrop in a blend with the outline, from which the cell is not the figure's. */
const HALO_SHARE = 0.68;

/**
 * Makes the backdrop's cells transparent: those that the outside reaches, and holes between limbs. An enclosed
 * patch that only resembles the backdrop, such as a pale shirt or the white of an eye, is kept.
 */
export function clearBackdrop(cells: Cells, backdrop: Backdrop): Image {
  const { width, height } = cells;
  const figure = { width, height, pixels: cells.pixels.slice() };
  if (backdrop.color === 0) return figure;

  const gaps = cells.pixels.map((color, cell) => channelGap(color, cells.behind[cell]));
  const alike = Uint8Array.from(gaps, (gap, cell) =>
    Number(gap <= backdrop.tolerance || cells.pixels[cell] === 0),
  );
  const enclosed: Region[] = [];
  for (const patch of regionsOf(alike, cells, false)) {
    if (touchesRim(patch, cells)) clear(figure, patch);
    else enclosed.push(patch);
  }

  const outline = outlineOf(figure);
  const outlineColors = [...new Set(outline.map((cell) => figure.pixels[cell]))];
  const inkLuma = quantile(
    outline.map((cell) => lumaOf(figure.pixels[cell])),
    0.9,
  );
  const isInk = (cell: number): boolean =>
    lumaOf(cells.pixels[cell]) <= inkLuma + 12 &&
    outlineColors.some((color) => channelGap(color, cells.pixels[cell]) <= 32);
  const top = Math.floor(outline[0] / width);
  const chin = top + (Math.floor(outline[outline.length - 1] / width) - top) * HEAD_SHARE;
  const luma = lumaOf(backdrop.color);
  const isPaintColor = luma > 235 || luma < 12;

  for (const patch of enclosed) {
    const shore = [...patch.indices]
      .flatMap((cell) => neighborsOf(cell, cells))
      .filter((cell) => !alike[cell]);
    const inked = shore.filter(isInk).length / shore.length;
    const gap = median([...patch.indices].map((cell) => gaps[cell]));
    const isSmall = patch.indices.length <= EYE_CELLS;
    const isOutlined = inked >= OUTLINED;
    const isClose = gap <= backdrop.tolerance * 0.4;
    // No artist uses the key colour, nor the exact colour of a backdrop unless it is white or black.
    const isUnmistakable = isKey(backdrop.color) || (backdrop.tolerance === 0 && !isPaintColor);
    const mayBeEye = isSmall && patch.y < chin && isPaintColor;
    // A small hole takes on some of its shore's colour.
    const matches = isSmall ? gap <= backdrop.tolerance * 0.65 : isClose;
    const isHole = isUnmistakable ? isClose || isOutlined : matches && isOutlined && !mayBeEye;
    if (isHole) clear(figure, patch);
  }
  return figure;
}

/** Clears cells that barely differ from the backdrop and lie outside the outline: blur and ringing. */
export function clearSmudges(figure: Image, cells: Cells, backdrop: Backdrop): void {
  const { pixels } = figure;
  const gapOf = (cell: number): number => channelGap(pixels[cell], cells.behind[cell]);
  const outline = new Set(outlineOf(figure));
  const isHalo = (cell: number): boolean => {
    const around = neighborsOf(cell, figure).filter((next) => pixels[next] !== 0);
    const continuesInside = around.some(
      (next) => !outline.has(next) && channelGap(pixels[next], pixels[cell]) <= backdrop.tolerance,
    );
    if (continuesInside || gapOf(cell) > backdrop.tolerance * 3) return false;
    return around.some((next) => {
      const { share, error } = mixtureOf(pixels[cell], pixels[next], cells.behind[cell]);
      return share >= HALO_SHARE && share < 1.2 && error <= backdrop.tolerance;
    });
  };
  for (const cell of [...outline].filter(isHalo)) pixels[cell] = 0;

  const drawn = Uint8Array.from(pixels, (color) => Number(color !== 0));
  for (const region of regionsOf(drawn, figure, false)) {
    const isFaint = region.indices.every((cell) => gapOf(cell) < backdrop.tolerance * 1.6);
    if (isFaint && region.indices.length <= 3) clear(figure, region);
  }
}

function clear(figure: Image, { indices }: Region): void {
  for (const cell of indices) figure.pixels[cell] = 0;
}
