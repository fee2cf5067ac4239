import { type Box, boxAround, type Point } from "../../pixels/geometry.ts";
import { labelOf } from "../../template/body-plan.ts";
import type { Vector } from "../../template/model.ts";
import { Feature } from "../../template/tone.ts";
import { FEATURE_OF_LETTER, TONE_OF_LETTER } from "../stamps.ts";
import { cosine, dot, sine, unit } from "../vector.ts";
import { firstPixel, toScreen } from "./camera.ts";
import { aroundOf, type Dot } from "./dots.ts";
import type { Cell, Drawing } from "./drawings.ts";
import type { Axes, CreatureSkeleton } from "./model.ts";

export interface PlacedDrawing {
  readonly drawing: Drawing;
  /** Where its middle lies on screen. */
  readonly at: Vector;
  /** For cells that name none. */
  readonly part: string;
  readonly yaw: number;
}

const UPRIGHT: Axes = { along: [0, -1, 0], front: [0, 0, 1] };

export function placedCells({ width, height, cells }: Drawing, at: Vector): (Cell & Point)[] {
  const [left, top] = [firstPixel(at[0], width), firstPixel(at[1], height)];
  return cells.flatMap((cell, index) =>
    cell ? [{ ...cell, x: left + (index % width), y: top + Math.floor(index / width) }] : [],
  );
}

/** Each part in a drawing has the surface of a ball that fills it. */
export function stampDots(placed: PlacedDrawing, { plan, axes }: CreatureSkeleton): Dot[] {
  const cells = placedCells(placed.drawing, placed.at);
  const parts = new Set(cells.map(({ part = placed.part }) => part));
  return [...parts].flatMap((name) => {
    const own = cells.filter(({ part = placed.part }) => part === name);
    const { along, front } = axes[name] ?? axes[name.replace(/_[rl]$/, "")] ?? UPRIGHT;
    const directions: Vector[] = [unit(along, along), unit(front, front), [1, 0, 0]];
    const [axis, forward, right] = directions.map((direction) => toScreen(placed, direction));
    const box = boxAround(own);
    return own.map(({ x, y, tone }) => {
      const ball = onBall(box, x, y);
      // Drawn faces spread evenly across the head, where a true ball would crowd them toward its edge.
      const outward: Vector = [sine(ball[0] * 90), ball[1], cosine(ball[0] * 90)];
      return {
        x,
        y,
        label: labelOf(plan, name),
        tone: TONE_OF_LETTER[tone],
        feature: FEATURE_OF_LETTER[tone] ?? Feature.none,
        along: (1 + dot(ball, axis)) / 2,
        around: aroundOf(outward, forward, right),
        depth: placed.at[2] + (ball[2] * Math.min(box.width, box.height)) / 2,
        normal: unit(ball, [0, 0, 1]),
      };
    });
  });
}

function onBall(box: Box, x: number, y: number): Vector {
  const across = (2 * (x - box.x) + 1) / box.width - 1;
  const down = (2 * (y - box.y) + 1) / box.height - 1;
  return [across, down, Math.sqrt(Math.max(0, 1 - across * across - down * down))];
}
