import { lineBetween, type Point } from "../../pixels/geometry.ts";
import { Tone } from "../../template/tone.ts";

/** In pixels at the mannequin's size: how far a line hangs when the pose does not say. */
const REELED_IN = 6;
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
  return {
    line: lineBetween(tip, end).slice(1),
    bob: FLOAT.map((pixel) => ({ ...pixel, x: end.x + pixel.x, y: end.y + pixel.y })),
  };
}
