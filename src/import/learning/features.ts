import { clamp, NEIGHBOR_STEPS, type Point } from "../../pixels/geometry.ts";
import { FACINGS } from "../../template/facing.ts";
import { chinOf, headTurnOf, Light, type UprightFigure } from "../labels/figure.ts";
import { BODY_LENGTH, blurred, rayLength, valueAt, walkingDistances } from "../labels/measures.ts";

const WEST: Point = { x: -1, y: 0 };
const EAST: Point = { x: 1, y: 0 };
/** In body widths across and body lengths down. */
const ringOf = (radius: number): Point[] =>
  NEIGHBOR_STEPS.map(({ x, y }) => ({ x: x * radius * 1.5, y: y * radius }));
/** Where the light is sampled around a pixel: sharply close by, and blurred farther off. */
const NEAR_PROBES = [0.05, 0.1].flatMap(ringOf);
const FAR_PROBES = [0.12, 0.22, 0.38].flatMap(ringOf);
/** Places under the chin whose light tells of the pose as a whole. */
const POSE_PROBES = [0.1, 0.35, 0.6, 0.85].flatMap((y) =>
  [-0.8, -0.4, 0, 0.4, 0.8].map((x): Point => ({ x, y })),
);
const PLACE_FEATURES = 20;

/** How far the figure has turned away, which decides on which side of the screen its right limbs are. */
export const TURN_FEATURE = 0;

export const FEATURE_COUNT =
  PLACE_FEATURES + 2 * NEIGHBOR_STEPS.length + NEAR_PROBES.length + FAR_PROBES.length + POSE_PROBES.length;

/** `FEATURE_COUNT` bytes for each of some pixels: where it lies on the figure, and what is drawn around it. */
export function featuresOf(
  figure: UprightFigure,
  pixels: ArrayLike<number> = figure.pixels,
): Uint8ClampedArray {
  const { width, height, light, head, stature } = figure;
  const chin = chinOf(figure);
  const soft = blurred(figure, light, Math.max(1, Math.round(stature.length / 16)));
  const inPixels = ({ x, y }: Point): Point => ({
    x: (Math.sign(x) * Math.max(1, Math.round(Math.abs(x) * stature.width))) | 0,
    y: (Math.sign(y) * Math.max(1, Math.round(Math.abs(y) * stature.length))) | 0,
  });
  const near = NEAR_PROBES.map(inPixels);
  const far = FAR_PROBES.map(inPixels);
  const pose = Uint8Array.from(POSE_PROBES.map(inPixels), ({ x, y }) =>
    valueAt(figure, soft, Math.round(chin.x) + x, chin.y + y),
  );
  const fromChin = walkingDistances(figure, chin, 1);
  const fromChinAroundLines = walkingDistances(figure, chin, 4);
  const { rowMiddles, rowLights } = rowsOf(figure);
  const hipX = rowMiddles[clamp(Math.round(chin.y + (height - chin.y) * 0.65), 0, height - 1)];
  const headEighths = FACINGS.indexOf(figure.headFacing);
  const headTurn = 4 + headTurnOf(figure);
  const across = 48 / stature.width;
  const down = 80 / stature.length;

  const features = new Uint8ClampedArray(pixels.length * FEATURE_COUNT);
  let at = 0;
  for (let position = 0; position < pixels.length; position++) {
    const index = pixels[position];
    const x = index % width;
    const y = Math.floor(index / width);
    const headX = (x - chin.x) / head.width;
    const headY = (y + 0.5 - chin.y) / head.height + 0.5;
    const descent = (y + 0.5 - chin.y) / Math.max(1, height - chin.y);
    const fromSpine = x - chin.x - (hipX - chin.x) * clamp(descent / 0.65, 0, 1);

    features[at++] = Math.min(headEighths, FACINGS.length - headEighths);
    features[at++] = 128 + (x - chin.x) * across;
    features[at++] = 128 + fromSpine * across;
    features[at++] = 128 + (x - rowMiddles[y]) * across;
    features[at++] = Math.abs(fromSpine) * across;
    features[at++] = Math.abs(x - rowMiddles[y]) * across;
    features[at++] = 128 + (y + 0.5 - chin.y) * down;
    features[at++] = 128 + descent * 100;
    features[at++] = (height - y - 0.5) * down;
    features[at++] = Math.sqrt(headX * headX + headY * headY) * 100;
    features[at++] = (fromChin[index] * 80) / BODY_LENGTH;
    features[at++] = (fromChinAroundLines[index] * 60) / BODY_LENGTH;
    features[at++] = light[index];
    features[at++] = soft[index];
    features[at++] = 128 + (light[index] - rowLights[y]) / 2;
    features[at++] =
      (rayLength(figure, x, y, WEST, Light.none) + rayLength(figure, x, y, EAST, Light.none) - 1) * across;
    features[at++] = FACINGS.indexOf(figure.facing);
    features[at++] = headTurn;
    features[at++] = (height - chin.y) * down;
    features[at++] = 128 + (hipX - chin.x) * across;
    for (const step of NEIGHBOR_STEPS) {
      const unit = step.y === 0 ? across : down;
      features[at++] = (rayLength(figure, x, y, step, Light.none) - 0.5) * unit;
      features[at++] = (rayLength(figure, x, y, step, Light.darkestFill) - 0.5) * unit;
    }
    for (const probe of near) features[at++] = valueAt(figure, light, x + probe.x, y + probe.y);
    for (const probe of far) features[at++] = valueAt(figure, soft, x + probe.x, y + probe.y);
    features.set(pose, at);
    at += pose.length;
  }
  return features;
}

/** Each row's centre of mass, and the mean light of its fill. */
function rowsOf({ width, height, light }: UprightFigure): {
  rowMiddles: Float32Array;
  rowLights: Float32Array;
} {
  const rowMiddles = new Float32Array(height);
  const rowLights = new Float32Array(height);
  for (let y = 0; y < height; y++) {
    let drawn = 0;
    let filled = 0;
    for (let x = 0; x < width; x++) {
      const value = light[y * width + x];
      if (value === Light.none) continue;
      drawn++;
      rowMiddles[y] += x;
      if (value < Light.darkestFill) continue;
      filled++;
      rowLights[y] += value;
    }
    rowMiddles[y] = drawn > 0 ? rowMiddles[y] / drawn : width / 2;
    rowLights[y] /= Math.max(1, filled);
  }
  return { rowMiddles, rowLights };
}
