import { cheapest } from "../../base/lists.ts";
import { distance, lineBetween, movedBy, ORIGIN, type Point, stepBetween } from "../../pixels/geometry.ts";
import { hasLabel, type LabelSet } from "../../template/body-plan.ts";
import type { Canvas } from "../canvas/canvas.ts";
import type { HeldPlacing } from "./held-placing.ts";
import type { UprightPose } from "./upright.ts";

/** A thing's outline bridges a gap of one pixel. */
const REACH: readonly Point[] = [ORIGIN, { x: 2, y: 0 }, { x: -2, y: 0 }, { x: 0, y: 2 }, { x: 0, y: -2 }];

/** A stowed thing's pin, moved toward the trunk until the thing touches it: a bent back leaves its usual place in the air. */
export function againstBody(
  { sprite, pin }: HeldPlacing,
  { anchors: { neck, hip }, turns }: UprightPose,
  canvas: Canvas,
  body: LabelSet,
): Point {
  const isBody = (upright: Point): boolean => {
    const { x, y } = onScreen(upright, turns);
    return hasLabel(body, canvas.labelAt(canvas.at(x, y)));
  };
  const touches = (at: Point): boolean =>
    sprite.pixels.some(({ x, y }) =>
      REACH.some((step) => isBody({ x: at.x + step.x + x, y: at.y + step.y + y })),
    );
  if (touches(pin)) return pin;

  const trunk = { x: Math.floor((neck.x + hip.x) / 2), y: Math.floor((neck.y + hip.y) / 2) };
  const nearest = cheapest(sprite.pixels, (pixel) => distance(movedBy(pin, pixel), trunk));
  return lineBetween(pin, movedBy(trunk, stepBetween(nearest, ORIGIN))).find(touches) ?? pin;
}

function onScreen(pixel: Point, turns: number): Point {
  return turns === 0 ? pixel : onScreen({ x: -pixel.y - 1, y: pixel.x }, turns - 1);
}
