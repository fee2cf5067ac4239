import { mean } from "../../base/statistics.ts";
import type { Facing } from "../../template/facing.ts";
import type { Head } from "../../template/model.ts";
import type { HeadMatch } from "../head/head-tracker.ts";
import { drawnPixelsOf, type Stature } from "../labels/figure.ts";
import type { BytePlane } from "../planes.ts";

/** A creature's height and width, in units of the root of its area. */
const SIZE = { length: 1.3, width: 0.9 } as const;
/** How far above its centre of mass the labeller takes its bearings from, in lengths. */
const RISE = 0.4;

/** By area, since a creature is long from one side and narrow from another. */
export function creatureStature(standing: Iterable<BytePlane>): Stature {
  const side = Math.sqrt(mean([...standing].map(({ values }) => drawnPixelsOf(values).length)));
  return { length: Math.max(3, side * SIZE.length), width: Math.max(3, side * SIZE.width) };
}

/**
 * The labeller lines drawings up by their chins. Where a creature's head is cannot be told before it is
 * labelled, so a point over its centre of mass stands in for it.
 */
export function standInChinOf({ width, values }: BytePlane, facing: Facing, stature: Stature): HeadMatch {
  const pixels = [...drawnPixelsOf(values)];
  const x = Math.round(mean(pixels.map((index) => index % width)));
  const y = Math.round(mean(pixels.map((index) => Math.floor(index / width))) - stature.length * RISE);
  const head: Head = { x, y, width: 1, height: 1, facing };
  return { head, score: 0 };
}
