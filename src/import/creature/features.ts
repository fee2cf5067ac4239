import { mean } from "../../base/statistics.ts";
import type { Point } from "../../pixels/geometry.ts";
import { NEIGHBOR_STEPS } from "../../pixels/geometry.ts";
import { FACINGS } from "../../template/facing.ts";
import { Light, type UprightFigure } from "../labels/figure.ts";
import { blurred, rayLength, valueAt } from "../labels/measures.ts";

/** In body lengths: where the light is sampled sharply, and where the silhouette is, blurred. */
const NEAR_RINGS = [0.04, 0.09];
const FAR_RINGS = [0.12, 0.22, 0.36, 0.55];
const PLACE_FEATURES = 16;
/** A feature's steps in one body length. */
const STEPS = 80;

export const CREATURE_FEATURES =
  PLACE_FEATURES + NEIGHBOR_STEPS.length * (2 + NEAR_RINGS.length + FAR_RINGS.length);

/** `CREATURE_FEATURES` bytes for each of some pixels. None of them needs to know where any part is. */
export function creatureFeaturesOf(
  figure: UprightFigure,
  pixels: ArrayLike<number> = figure.pixels,
): Uint8ClampedArray {
  const { width, height, light, stature } = figure;
  const unit = STEPS / stature.length;
  const solid = light.map((value) => (value === Light.none ? 0 : 255));
  const [thin, thick] = [14, 6].map((share) =>
    blurred(figure, solid, Math.max(1, Math.round(stature.length / share))),
  );
  const soft = blurred(figure, light, 1);
  const ring = (radius: number): Point[] => {
    const reach = Math.max(1, Math.round(radius * stature.length));
    return NEIGHBOR_STEPS.map(({ x, y }) => ({ x: x * reach, y: y * reach }));
  };
  const [near, far] = [NEAR_RINGS, FAR_RINGS].map((radii) => radii.flatMap(ring));
  const drawn = [...figure.pixels];
  const centreX = mean(drawn.map((index) => index % width));
  const centreY = mean(drawn.map((index) => Math.floor(index / width)));

  const features = new Uint8ClampedArray(pixels.length * CREATURE_FEATURES);
  let at = 0;
  for (let position = 0; position < pixels.length; position++) {
    const index = pixels[position];
    const x = index % width;
    const y = Math.floor(index / width);
    features[at++] = FACINGS.indexOf(figure.facing);
    features[at++] = 128 + (x - centreX) * unit;
    features[at++] = 128 + (y - centreY) * unit;
    features[at++] = Math.abs(x - centreX) * unit;
    features[at++] = 128 + (x - centreX + y - centreY) * unit * 0.7;
    features[at++] = 128 + (x - centreX - y + centreY) * unit * 0.7;
    features[at++] = (width - x) * unit;
    features[at++] = (height - y) * unit;
    features[at++] = (255 * (x + 0.5)) / width;
    features[at++] = (255 * (y + 0.5)) / height;
    features[at++] = height * unit;
    features[at++] = width * unit;
    features[at++] = light[index];
    features[at++] = soft[index];
    features[at++] = thin[index];
    features[at++] = thick[index];
    for (const step of NEIGHBOR_STEPS) {
      features[at++] = (rayLength(figure, x, y, step, Light.none) - 0.5) * unit;
      features[at++] = (rayLength(figure, x, y, step, Light.darkestFill) - 0.5) * unit;
    }
    for (const probe of near) features[at++] = valueAt(figure, light, x + probe.x, y + probe.y);
    for (const probe of far) features[at++] = valueAt(figure, thin, x + probe.x, y + probe.y);
  }
  return features;
}
