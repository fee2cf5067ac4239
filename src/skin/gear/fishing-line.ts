import { range } from "../../base/lists.ts";
import { lineBetween, type Point } from "../../pixels/geometry.ts";
import { Tone } from "../../template/tone.ts";

/** In pixels at the mannequin's size: how far a line hangs when the pose does not say. */
const REELED_IN = 6;
/** In the same: a line that hangs further than this has reached the water. */
const LET_OUT = 10;
/** From the float's top left. They touch it, or they would count as loose pieces. */
const RIPPLES = [
  ...[-4, -3, -2, 3, 4, 5].map((x) => ({ x, y: 1 })),
  ...[-5, 6].map((x) => ({ x, y: 2 })),
  ...[-4, -3, -2, 3, 4, 5].map((x) => ({ x, y: 3 })),
];
const SMALL_RIPPLES = [-3, -2, 3, 4].map((x) => ({ x, y: 1 }));
const FLOAT = [
  { x: 0, y: 0, tone: Tone.highlight },
  { x: 1, y: 0, tone: Tone.base },
  { x: 0, y: 1, tone: Tone.base },
  { x: 1, y: 1, tone: Tone.shade },
];

/** A line from a rod's tip, and the float on its end. @param run from the tip to that end. */
export function lineFrom(
  tip: Point,
  run: Point | undefined,
  scale: number,
): { line: Point[]; bob: (Point & { tone: number })[] } {
  const { x, y } = run ?? { x: 0, y: REELED_IN * scale };
  const end = { x: tip.x + Math.round(x), y: tip.y + Math.round(y) };
  const isAfloat = y > Math.max(LET_OUT * scale, 2 * Math.abs(x));
  const ripples = (scale < 1 ? SMALL_RIPPLES : RIPPLES).map((at) => ({ x: end.x + at.x, y: end.y + at.y }));
  return {
    line: isAfloat ? [...slackBetween(tip, end), ...ripples] : lineBetween(tip, end).slice(1),
    bob: FLOAT.map((pixel) => ({ ...pixel, x: end.x + pixel.x, y: end.y + pixel.y })),
  };
}

/** It falls straight from the tip, and curves out to the float. */
function slackBetween(tip: Point, end: Point): Point[] {
  const drop = end.y - tip.y;
  return range(1, drop).map((row) => ({
    x: tip.x + Math.round((end.x - tip.x) * (row / drop) ** 2),
    y: tip.y + row,
  }));
}
