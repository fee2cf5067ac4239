import { mean } from "../../../base/statistics.ts";
import type { Point } from "../../../pixels/geometry.ts";

/** The size of some pixels along their own axes, at whatever angle they lie. */
export interface Spread {
  readonly length: number;
  readonly breadth: number;
}

/** Some points turned about the middle of others, so that those others lie along the y axis. */
export function stoodUp<P extends Point>(points: readonly P[], axis: readonly Point[]): P[] {
  const { middleX, middleY, across, down, slant } = momentsOf(axis);
  const angle = Math.atan2(2 * slant, across - down) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map((point) => {
    const [x, y] = [point.x - middleX, point.y - middleY];
    return { ...point, x: x * sin - y * cos, y: x * cos + y * sin };
  });
}

/** How far the upper corner of their box on one side is from any of some points: 0 for a square, and 0.3 of a disc's width. */
export function cornerGapOf(points: readonly Point[], side: number): number {
  const top = Math.min(...points.map(({ y }) => y));
  const edge = Math.max(...points.map(({ x }) => x * side));
  return Math.min(...points.map(({ x, y }) => edge - x * side + y - top));
}

function momentsOf(
  points: readonly Point[],
): Record<"middleX" | "middleY" | "across" | "down" | "slant", number> {
  const [middleX, middleY] = [mean(points.map(({ x }) => x)), mean(points.map(({ y }) => y))];
  const across = mean(points.map(({ x }) => (x - middleX) ** 2));
  const down = mean(points.map(({ y }) => (y - middleY) ** 2));
  const slant = mean(points.map(({ x, y }) => (x - middleX) * (y - middleY)));
  return { middleX, middleY, across, down, slant };
}

/** The sides of the rectangle whose pixels would be scattered as widely. */
export function spreadOf(points: readonly Point[]): Spread {
  const { across, down, slant } = momentsOf(points);
  const gap = Math.hypot(across - down, 2 * slant);
  return {
    length: Math.sqrt(6 * (across + down + gap) + 1),
    breadth: Math.sqrt(6 * (across + down - gap) + 1),
  };
}
