import { remembered } from "../../base/remembered.ts";
import { alphaOf, type Rgba } from "../../pixels/color.ts";
import { angleBetween, boundsOf } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import type { Oklch } from "../../pixels/oklab.ts";
import { oklchOf } from "../../pixels/oklab.ts";
import { neighborsOf } from "../../pixels/regions.ts";
import type { Facing } from "../../template/facing.ts";

/** Anything fainter is a ground shadow or a glow. */
const FIGURE_ALPHA = 192;

/** How the standing figure uses one colour. */
export interface ColorUse extends Oklch {
  readonly color: Rgba;
  count: number;
  /** How many of its pixels lie on the figure's edge. */
  exposed: number;
  /** Its highest and lowest places, from 0 at the figure's top to 1 at its soles. */
  top: number;
  bottom: number;
  isSeenFromBehind: boolean;
}

const UNUSED = { count: 0, exposed: 0, top: 1, bottom: 0, isSeenFromBehind: false };

export function isFigure(color: Rgba): boolean {
  return alphaOf(color) >= FIGURE_ALPHA;
}

export function hueDistance(first: number, second: number): number {
  return Math.abs(angleBetween(first, second));
}

export function colorUsesOf(standing: ReadonlyMap<Facing, Image>): ColorUse[] {
  const uses = new Map<Rgba, ColorUse>();
  for (const [facing, cell] of standing) {
    const { pixels } = cell;
    const bounds = boundsOf(cell, (index) => isFigure(pixels[index]));
    if (!bounds) continue;
    for (const [index, color] of pixels.entries()) {
      if (!isFigure(color)) continue;
      const use = remembered(uses, color, () => ({ color, ...oklchOf(color), ...UNUSED }));
      const place = (Math.floor(index / cell.width) - bounds.y) / bounds.height;
      use.count++;
      if (neighborsOf(index, cell).some((neighbour) => !isFigure(pixels[neighbour]))) use.exposed++;
      use.top = Math.min(use.top, place);
      use.bottom = Math.max(use.bottom, place);
      use.isSeenFromBehind ||= facing === "up";
    }
  }
  return [...uses.values()];
}
