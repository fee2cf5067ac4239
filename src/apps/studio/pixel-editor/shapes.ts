import { indexIn, type Point, pointIn } from "../../../pixels/geometry.ts";
import { patchesOf } from "../../../pixels/regions.ts";
import { type InkLayer, inkAt } from "./layer.ts";

/** The pixels of a line one pixel thick, with both ends and no gaps. */
export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number): number =>
    start + Math.round(((end - start) * step) / Math.max(1, steps));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

/** The pixels of one ink that join `start` by their sides, so that a diagonal line holds a fill in. */
export function regionAt(layer: InkLayer, start: Point): Point[] {
  const ink = inkAt(layer, start);
  if (ink === undefined) return [];
  const patches = patchesOf(layer, (index) => layer.inks[index] === ink);
  const at = indexIn(layer, start.x, start.y);
  return (patches.find((patch) => patch.includes(at)) ?? []).map((index) => pointIn(layer, index));
}
