import { blueOf, greenOf, type Rgba, redOf } from "../../src/pixels/color.ts";
import { roundHalfEven } from "../../src/pixels/geometry.ts";
import type { Image } from "../../src/pixels/image.ts";

interface Dot {
  readonly x: number;
  readonly y: number;
  readonly color: Rgba;
}

/** Similarity as the manual states it, over lists of pixels and with no thought for speed. */
export function plainSimilarity(render: Image, view: Image): number {
  const drawn = dotsOf(render);
  const moved = (dots: Dot[], dx: number, dy: number): Dot[] =>
    dots
      .map(({ x, y, color }) => ({ x: x + dx, y: y + dy, color }))
      .filter(({ x, y }) => x >= 0 && y >= 0 && x < render.width && y < render.height);
  const columns = drawn.map(({ x }) => x);
  const left = roundHalfEven((Math.min(...columns) + Math.max(...columns)) / 2 - view.width / 2) + 1;
  const placed = moved(dotsOf(view), left, Math.max(...drawn.map(({ y }) => y)) - view.height + 1);
  const scores = [-1, 0, 1].flatMap((dy) =>
    [-1, 0, 1].map((dx) => {
      const shifted = moved(placed, dx, dy);
      return 1 - (costs(drawn, shifted) + costs(shifted, drawn)) / (drawn.length + shifted.length);
    }),
  );
  return Math.max(...scores);
}

function dotsOf({ width, pixels }: Image): Dot[] {
  return [...pixels].flatMap((color, index) =>
    color ? { x: index % width, y: Math.floor(index / width), color } : [],
  );
}

function costs(dots: Dot[], others: Dot[]): number {
  return dots.reduce((sum, dot) => {
    const near = others.filter(({ x, y }) => Math.abs(x - dot.x) <= 1 && Math.abs(y - dot.y) <= 1);
    return sum + Math.min(1, ...near.map(({ color }) => distance(dot.color, color) / 150));
  }, 0);
}

function distance(first: Rgba, second: Rgba): number {
  const red = (redOf(first) + redOf(second)) / 2;
  const [r, g, b] = [redOf, greenOf, blueOf].map((channel) => (channel(first) - channel(second)) ** 2);
  return Math.sqrt((2 + red / 256) * r + 4 * g + (2 + (255 - red) / 256) * b);
}
