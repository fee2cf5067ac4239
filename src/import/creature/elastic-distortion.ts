import type { Random } from "../../base/random.ts";
import { boundsOf, type Point } from "../../pixels/geometry.ts";
import type { TrainingExample } from "../labels/figure.ts";
import { cropExample } from "../labels/figure.ts";

/** The body is pulled about by a net of this many knots a side. */
const KNOTS = 4;
/** The most that a knot moves, in body lengths; and that the whole is stretched and tilted, as shares. */
const PULL = 0.14;
const STRETCH = 0.15;
const TILT = 0.25;

/**
 * The example pulled smoothly out of shape, as a new pose or another breed might be.
 * @param length the body length to redraw it at.
 */
export function distortElastically(
  { figure, label }: TrainingExample,
  length: number,
  random: Random,
): TrainingExample {
  const zoom = length / figure.stature.length;
  const pull = PULL * figure.stature.length;
  const knots = Array.from({ length: KNOTS * KNOTS }, () => ({
    x: random.between(-pull, pull),
    y: random.between(-pull, pull),
  }));
  const [scaleX, scaleY] = [0, 1].map(() => zoom * random.between(1 - STRETCH, 1 + STRETCH));
  const tilt = random.between(-TILT, TILT);
  const margin = 2 * pull + (TILT * Math.max(figure.width, figure.height)) / 2;
  const width = Math.ceil((figure.width + 2 * margin) * scaleX);
  const height = Math.ceil((figure.height + 2 * margin) * scaleY);

  const light = new Uint8Array(width * height);
  const newLabel = new Uint8Array(light.length);
  for (let index = 0; index < light.length; index++) {
    const [across, down] = [((index % width) + 0.5) / width, (Math.floor(index / width) + 0.5) / height];
    const [dx, dy] = [((across - 0.5) * width) / scaleX, ((down - 0.5) * height) / scaleY];
    const x = Math.floor(figure.width / 2 + dx - tilt * dy + pulled(knots, across, down, "x"));
    const y = Math.floor(figure.height / 2 + dy + tilt * dx + pulled(knots, across, down, "y"));
    if (x < 0 || y < 0 || x >= figure.width || y >= figure.height) continue;
    light[index] = figure.light[y * figure.width + x];
    newLabel[index] = label[y * figure.width + x];
  }

  const whole = { x: 0, y: 0, width, height };
  const stature = { length, width: figure.stature.width * zoom };
  const distorted = { figure: { ...figure, width, height, light, stature }, label: newLabel };
  return cropExample(distorted, boundsOf(whole, (index) => light[index] !== 0) ?? whole);
}

/** @param across from 0 up to 1, as is `down`. */
function pulled(knots: readonly Point[], across: number, down: number, axis: keyof Point): number {
  const [x, y] = [across * (KNOTS - 1), down * (KNOTS - 1)];
  const first = Math.floor(y) * KNOTS + Math.floor(x);
  const top = knots[first][axis] + (knots[first + 1][axis] - knots[first][axis]) * (x % 1);
  const bottom =
    knots[first + KNOTS][axis] + (knots[first + KNOTS + 1][axis] - knots[first + KNOTS][axis]) * (x % 1);
  return top + (bottom - top) * (y % 1);
}
