import { cheapest } from "../../base/lists.ts";
import { sum } from "../../base/statistics.ts";
import type { Image } from "../../pixels/image.ts";
import { opaqueBounds } from "../../pixels/image.ts";

const LONGEST_CYCLE = 32;
const SHIFTS = [0, -1, 1, -2, 2];

/**
 * How alike two figures' upper halves are, from 0 to 1, once their tops are brought together.
 * The head tells a facing best, and moves least within the figure.
 */
export function upperLikeness(first: Image, second: Image): number {
  const a = opaqueBounds(first);
  const b = opaqueBounds(second);
  if (!a || !b) return 0;
  const rows = Math.ceil(Math.min(a.height, b.height) / 2);
  const centring = Math.round(b.x + b.width / 2 - (a.x + a.width / 2));
  const { width } = first;

  const scoreAt = (shift: number): number => {
    let drawn = 0;
    let equal = 0;
    for (let y = 0; y < rows; y++) {
      for (let x = 0; x < width; x++) {
        const mine = first.pixels[(a.y + y) * width + x];
        const theirs = x + shift >= 0 && x + shift < width ? second.pixels[(b.y + y) * width + x + shift] : 0;
        if (mine === 0 && theirs === 0) continue;
        drawn++;
        if (mine === theirs) equal++;
      }
    }
    return equal / drawn;
  };
  return Math.max(...SHIFTS.map((shift) => scoreAt(centring + shift)));
}

/** Standing lies between the two steps, so it is the frame of a walk that differs least from all the others. */
export function standingAmong(walk: readonly number[], frameOf: (number: number) => Image): number {
  const cycle = walk.slice(0, LONGEST_CYCLE);
  return cheapest(cycle, (one) => sum(cycle.map((other) => differenceOf(frameOf(one), frameOf(other)))));
}

/** How many pixels differ between two frames as they stand. */
function differenceOf(first: Image, second: Image): number {
  return first.pixels.reduce((count, color, index) => count + Number(color !== second.pixels[index]), 0);
}
