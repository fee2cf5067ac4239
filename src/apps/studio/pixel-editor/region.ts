import { indexIn, type Point, pointIn } from "../../../pixels/geometry.ts";
import { patchesOf } from "../../../pixels/regions.ts";
import { type InkLayer, inkAt } from "./layer.ts";

/** The pixels of one ink that join `start` by their sides, so that a diagonal line holds a fill in. */
export function regionAt(layer: InkLayer, start: Point): Point[] {
  const ink = inkAt(layer, start);
  if (ink === undefined) return [];
  const patches = patchesOf(layer, (index) => layer.inks[index] === ink);
  const at = indexIn(layer, start.x, start.y);
  return (patches.find((patch) => patch.includes(at)) ?? []).map((index) => pointIn(layer, index));
}
