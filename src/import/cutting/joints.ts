import { sum } from "../../base/statistics.ts";
import { alphaOf, type Rgba } from "../../pixels/color.ts";
import type { Box } from "../../pixels/geometry.ts";
import { colorAt, type Image } from "../../pixels/image.ts";
import { regionsOf } from "../../pixels/regions.ts";

/** For each column, or each row. */
export interface Profile {
  /** How many pixels are drawn in it. */
  readonly mass: Float64Array;
  /** How much a cut just before it would sever. */
  readonly joint: Float64Array;
}

/** Two outlines that meet may belong to two figures. */
const OUTLINES_MEETING = 0.2;

/** Where a sheet's drawing holds together, and so where it may be cut. */
export class Joints {
  private readonly picture: Image;
  private readonly outline: Rgba;

  constructor(picture: Image) {
    this.picture = picture;
    const edges = new Map<Rgba, number>([[0, 0]]);
    for (let index = 0; index < picture.pixels.length; index++) {
      const color = picture.pixels[index];
      if (alphaOf(color) === 255 && alphaOf(picture.pixels[index - 1] ?? 0) < 255)
        edges.set(color, (edges.get(color) ?? 0) + 1);
    }
    [[this.outline]] = [...edges].sort(([, first], [, second]) => second - first);
  }

  /** Across, and down. */
  profiles(): [Profile, Profile] {
    const { width, height, pixels } = this.picture;
    const [across, down] = [width, height].map((size) => ({
      mass: new Float64Array(size),
      joint: new Float64Array(size),
    }));
    for (let y = 0, index = 0; y < height; y++) {
      for (let x = 0; x < width; x++, index++) {
        if (pixels[index] === 0) continue;
        across.mass[x]++;
        down.mass[y]++;
        if (x > 0) across.joint[x] += this.between(pixels[index], pixels[index - 1]);
        if (y > 0) down.joint[y] += this.between(pixels[index], pixels[index - width]);
      }
    }
    return [across, down];
  }

  /** How many pixels' worth of drawing the edges of a box run through. */
  severedBy({ x, y, width, height }: Box): number {
    const at = (column: number, row: number): Rgba => colorAt(this.picture, column, row);
    let severed = 0;
    for (let row = y; row < y + height; row++) {
      for (const column of [x, x + width]) severed += this.between(at(column - 1, row), at(column, row));
    }
    for (let column = x; column < x + width; column++) {
      for (const row of [y, y + height]) severed += this.between(at(column, row - 1), at(column, row));
    }
    return severed;
  }

  private between(one: Rgba, other: Rgba): number {
    if (alphaOf(one) < 255 || alphaOf(other) < 255) return 0;
    return one === this.outline && other === this.outline ? OUTLINES_MEETING : 1;
  }
}

/** Whether a cell holds several things of about one size, as two figures are and a figure with its arrow is not. */
export function isCrowded(cell: Image): boolean {
  const mask = new Uint8Array(cell.pixels.length);
  for (let index = 0; index < mask.length; index++) mask[index] = Number(alphaOf(cell.pixels[index]) === 255);
  const areas = regionsOf(mask, cell, true).map(({ indices }) => indices.length);
  return areas.reduce((largest, area) => Math.max(largest, area), 0) < sum(areas) * 0.6;
}
