import { mean } from "../../../base/statistics.ts";
import type { Point } from "../../../pixels/geometry.ts";

/** The size of some pixels along their own axes, at whatever angle they lie. */
export interface Spread {
  readonly length: number;
  readonly breadth: number;
}

/** The sides of the rectangle whose pixels would be scattered as widely. */
export function spreadOf(points: readonly Point[]): Spread {
  const [middleX, middleY] = [mean(points.map(({ x }) => x)), mean(points.map(({ y }) => y))];
  const across = mean(points.map(({ x }) => (x - middleX) ** 2));
  const down = mean(points.map(({ y }) => (y - middleY) ** 2));
  const slant = mean(points.map(({ x, y }) => (x - middleX) * (y - middleY)));
  const gap = Math.hypot(across - down, 2 * slant);
  return {
    length: Math.sqrt(6 * (across + down + gap) + 1),
    breadth: Math.sqrt(6 * (across + down - gap) + 1),
  };
}
