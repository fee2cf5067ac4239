import type { Point, Size } from "../../pixels/geometry.ts";
import { type Figure, Light } from "./figure.ts";

/** How many steps over the body one step over a gap is worth. */
const GAP_COST = 6;

/** A box blur, with nothing beyond the edges. */
export function blurred({ width, height }: Size, plane: Uint8Array, radius: number): Uint8Array {
  const pass = (
    from: Uint8Array,
    lines: number,
    lineStep: number,
    length: number,
    step: number,
  ): Uint8Array => {
    const to = new Uint8Array(from.length);
    for (let line = 0; line < lines; line++) {
      const start = line * lineStep;
      let sum = 0;
      for (let at = -radius; at < length; at++) {
        if (at + radius < length) sum += from[start + (at + radius) * step];
        if (at > radius) sum -= from[start + (at - radius - 1) * step];
        if (at >= 0) to[start + at * step] = sum / (2 * radius + 1);
      }
    }
    return to;
  };
  return pass(pass(plane, height, width, width, 1), width, 1, height, width);
}

/** For each pixel, the steps in one direction to the first pixel that is no lighter than `darkest`. */
export function rayLengths(figure: Figure, stepX: number, stepY: number, darkest: number): Uint8Array {
  const { width, height, light, pixels } = figure;
  const lengths = new Uint8Array(light.length);
  const step = stepY * width + stepX;
  for (let count = 0; count < pixels.length; count++) {
    const index = pixels[step > 0 ? pixels.length - 1 - count : count];
    const x = (index % width) + stepX;
    const next = index + step;
    const goesOn = x >= 0 && x < width && next >= 0 && next < width * height && light[next] > darkest;
    lengths[index] = goesOn ? Math.min(255, lengths[next] + 1) : 1;
  }
  return lengths;
}

/**
 * How far each pixel is from a point when walking over the figure, in body lengths. A hand is far from
 * the chin even when it is held beside it.
 * @param inkCost how many steps over fill one step onto ink is worth.
 */
export function walkingDistances(figure: Figure, from: Point, inkCost: number): Float32Array {
  const { width, height, light, stature } = figure;
  const down = 1 / stature.length;
  const across = 0.65 / stature.width;
  const distances = new Float32Array(light.length);
  const costs = new Float32Array(light.length);
  for (let index = 0; index < light.length; index++) {
    const x = index % width;
    distances[index] =
      GAP_COST * (Math.abs(x - from.x) * across + Math.abs((index - x) / width - from.y) * down);
    costs[index] = light[index] === Light.none ? GAP_COST : light[index] < Light.darkestFill ? inkCost : 1;
  }
  // Sweeps down and up in turn: three are enough for a limb that bends back on itself.
  for (const sign of [1, -1, 1]) {
    for (let row = 0; row < height; row++) {
      const y = sign > 0 ? row : height - 1 - row;
      for (let column = 0; column < width; column++) {
        const index = y * width + (sign > 0 ? column : width - 1 - column);
        let least = distances[index];
        if (column > 0) least = Math.min(least, distances[index - sign] + costs[index] * across);
        if (row > 0) least = Math.min(least, distances[index - sign * width] + costs[index] * down);
        distances[index] = least;
      }
      for (let column = width - 2; column >= 0; column--) {
        const index = y * width + (sign > 0 ? column : width - 1 - column);
        distances[index] = Math.min(distances[index], distances[index + sign] + costs[index] * across);
      }
    }
  }
  return distances;
}
