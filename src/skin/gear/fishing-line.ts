import { range } from "../../base/lists.ts";
import { lineBetween, type Point } from "../../pixels/geometry.ts";
import { Tone } from "../../template/tone.ts";

/** In pixels at the mannequin's size: how far a line hangs when the pose does not say. */
const REELED_IN = 6;
/** Likewise: a line that hangs further than this has reached the water. */
const LET_OUT = 10;
/** Likewise: so has one that runs further than this up the screen, away from the viewer. It sags by `SAG`. */
const CAST_AWAY = 14;
const SAG = 4;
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
  const isBelow = y > Math.max(LET_OUT * scale, 1.5 * Math.abs(x));
  const isBeyond = y < 0 && Math.hypot(x, y) > CAST_AWAY * scale;
  const slack = isBelow ? slackBetween(tip, end) : isBeyond && sagBetween(tip, end, SAG * scale);
  const ripples = (scale < 1 ? SMALL_RIPPLES : RIPPLES).map((at) => ({ x: end.x + at.x, y: end.y + at.y }));
  return {
    line: slack ? [...slack, ...ripples] : lineBetween(tip, end).slice(1),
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

/** It droops from the tip, and rises to a float that is higher on the screen. */
function sagBetween(tip: Point, end: Point, sag: number): Point[] {
  const steps = Math.max(1, Math.abs(end.x - tip.x));
  const at = (share: number): Point => ({
    x: Math.round(tip.x + (end.x - tip.x) * share),
    y: Math.round(tip.y + (end.y - tip.y) * share + 4 * sag * share * (1 - share)),
  });
  return range(1, steps).flatMap((step) => lineBetween(at((step - 1) / steps), at(step / steps)).slice(1));
}
