import { blueOf, greenOf, type Rgba, redOf } from "../../pixels/color.ts";

/** Colours this far apart have nothing in common. */
export const FULL_COST_DISTANCE = 150;

/** Below the first distance two colours read as one; above the second, there is a clear edge between them. */
const FAINT = 45;
const CLEAR = 135;

/** The "redmean" distance, squared: 0 for equal colours, and about 765² from black to white. */
export function squaredDistance(first: Rgba, second: Rgba): number {
  const meanRed = (redOf(first) + redOf(second)) / 2;
  const red = redOf(first) - redOf(second);
  const green = greenOf(first) - greenOf(second);
  const blue = blueOf(first) - blueOf(second);
  return (2 + meanRed / 256) * red * red + 4 * green * green + (2 + (255 - meanRed) / 256) * blue * blue;
}

export function colorDistance(first: Rgba, second: Rgba): number {
  return Math.sqrt(squaredDistance(first, second));
}

/** From 0, for equal colours, to 1, for colours with nothing in common. */
export function colorCost(first: Rgba, second: Rgba): number {
  return Math.min(1, colorDistance(first, second) / FULL_COST_DISTANCE);
}

/** How plainly two pixels differ, from 0 to 1. Any colour differs fully from transparency. */
export function contrast(first: Rgba, second: Rgba): number {
  if (first === second) return 0;
  if (first === 0 || second === 0) return 1;
  const squared = squaredDistance(first, second);
  if (squared >= CLEAR * CLEAR) return 1;
  return squared <= FAINT * FAINT ? 0 : (Math.sqrt(squared) - FAINT) / (CLEAR - FAINT);
}

/** The position of the nearest of some colours, or −1 if there are none. */
export function nearestIndex(color: Rgba, colors: ArrayLike<Rgba>): number {
  let nearest = -1;
  let least = Number.POSITIVE_INFINITY;
  for (let index = 0; index < colors.length; index++) {
    const squared = squaredDistance(color, colors[index]);
    if (squared >= least) continue;
    least = squared;
    nearest = index;
  }
  return nearest;
}
