import { quantile } from "../../base/statistics.ts";
import type { Rgba } from "../../pixels/color.ts";
import { medianColor } from "../../pixels/color.ts";
import { createImage, type Image } from "../../pixels/image.ts";
import type { Cutout } from "./cutouts.ts";
import { channelGap } from "./measures.ts";

/** Where a grid's lines lie, in pixels. */
export interface GridLines {
  readonly across: readonly number[];
  readonly down: readonly number[];
}

/** A cutout with one pixel for each cell, backdrop and all. */
export interface Cells extends Image {
  /** The backdrop's colour behind each cell. */
  readonly behind: Uint32Array;
  /** The share of each cell's middle that is surely the figure's. */
  readonly cover: Float32Array;
  /** The usual `channelGap` between a pixel in the middle of a cell and the cell's colour. */
  readonly noise: number;
}

/** The share of a cell's side that is read; the rest is blurred with its neighbours. */
const MIDDLE = 0.45;
const MOST_SAMPLES = 7;
/** Cells with one pixel in the middle show no noise, so with too few larger ones it is assumed. */
const FEWEST_GAPS = 200;
const USUAL_NOISE = 4;

export function readCells(cutout: Cutout, lines: GridLines): Cells {
  const columns = middlesOf(lines.across);
  const rows = middlesOf(lines.down);
  const cells = createImage(columns.length, rows.length);
  const behind = new Uint32Array(cells.pixels.length);
  const cover = new Float32Array(cells.pixels.length);
  const gaps: number[] = [];
  for (let cell = 0; cell < cells.pixels.length; cell++) {
    const xs = columns[cell % cells.width];
    const ys = rows[Math.floor(cell / cells.width)];
    const colors: Rgba[] = [];
    let covered = 0;
    for (const y of ys) {
      for (const x of xs) {
        const index = y * cutout.width + x;
        if (cutout.pixels[index] !== 0) colors.push(cutout.pixels[index]);
        covered += cutout.mask[index];
      }
    }
    behind[cell] = cutout.backdrop.colorAt(xs[0], ys[0]);
    cover[cell] = covered / (xs.length * ys.length);
    if (colors.length * 2 >= xs.length * ys.length) cells.pixels[cell] = medianColor(colors);
    if (cover[cell] < 1 || colors.length === 1) continue;
    for (const color of colors) gaps.push(channelGap(color, cells.pixels[cell]));
  }
  return { ...cells, behind, cover, noise: gaps.length < FEWEST_GAPS ? USUAL_NOISE : quantile(gaps, 0.75) };
}

/** For each cell, some of the pixels in its middle. */
function middlesOf(lines: readonly number[]): number[][] {
  return lines.slice(1).map((end, cell) => {
    const middle = (lines[cell] + end) / 2;
    const reach = Math.max(0.5, ((end - lines[cell]) * MIDDLE) / 2);
    const first = Math.ceil(middle - reach - 0.5);
    const count = Math.floor(middle + reach - 0.5) - first + 1;
    const stride = Math.ceil(count / MOST_SAMPLES);
    return Array.from({ length: Math.ceil(count / stride) }, (_, sample) => first + sample * stride);
  });
}

/** A picture that already has one pixel for each cell, in front of one colour. */
export function exactCells({ width, height, pixels }: Image, backdrop: Rgba): Cells {
  const behind = new Uint32Array(pixels.length).fill(backdrop);
  const cover = Float32Array.from(pixels, (color) => Number(color !== backdrop));
  return { width, height, pixels, behind, cover, noise: 0 };
}
