import { median } from "../../base/statistics.ts";
import type { Image } from "../../pixels/image.ts";
import { neighborsOf, outlineOf, type Region, regionsOf, touchesRim } from "../../pixels/regions.ts";
import type { Backdrop } from "./backdrop.ts";
import type { Cells } from "./cells.ts";
import { HoleFinder } from "./holes.ts";
import { channelGap, mixtureOf } from "./measures.ts";

/** The share of backdrop in a blend with the outline, from which the cell is not the figure's. */
const HALO_SHARE = 0.68;

/** A figure without its backdrop. */
export interface Matte {
  readonly figure: Image;
  /** The cells of the backdrop's colour that were kept, though no outline shows them to be paint. */
  readonly doubtful: ReadonlySet<number>;
}

/**
 * Makes the backdrop's cells transparent: those that the outside reaches, and holes between limbs. An enclosed
 * patch that only resembles the backdrop, such as a pale cap or the white of an eye, is kept.
 * @param shadow the cells of a ground shadow, which go too.
 */
export function clearBackdrop(cells: Cells, backdrop: Backdrop, shadow: readonly number[] = []): Matte {
  const { width, height } = cells;
  const figure = { width, height, pixels: cells.pixels.slice() };
  const gaps = cells.pixels.map((color, cell) => (color === 0 ? 0 : channelGap(color, cells.behind[cell])));
  const inShadow = new Set(shadow);
  const doubtful = new Set<number>();
  if (backdrop.color === 0) {
    for (const cell of shadow) figure.pixels[cell] = 0;
    return { figure, doubtful };
  }

  const alike = Uint8Array.from(gaps, (gap, cell) => Number(gap <= backdrop.tolerance || inShadow.has(cell)));
  const enclosed: Region[] = [];
  for (const patch of regionsOf(alike, cells, false)) {
    if (touchesRim(patch, cells)) clear(figure, patch);
    else enclosed.push(patch);
  }
  if (enclosed.length === 0) return { figure, doubtful };

  const gapOf = ({ indices }: Region): number =>
    median([...indices].map((cell) => (inShadow.has(cell) ? 0 : gaps[cell])));
  for (const [index, kind] of new HoleFinder(figure, backdrop).kindsOf(enclosed, gapOf).entries()) {
    const patch = enclosed[index];
    if (kind === "hole") clear(figure, patch);
    // A patch at the edge is kept whole, since the shading inside a white shoe looks like a shadow.
    for (const cell of kind === "within" ? patch.indices : []) {
      if (inShadow.has(cell)) figure.pixels[cell] = 0;
      else doubtful.add(cell);
    }
  }
  return { figure, doubtful };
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
