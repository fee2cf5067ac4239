import { clamp, type Point, type Size } from "../../pixels/geometry.ts";
import { Light, type UprightFigure } from "./figure.ts";

/** How many steps over the body one step over a gap is worth. */
const GAP_COST = 6;
/** Walking distances are whole numbers, and this is a body's length in them. */
export const BODY_LENGTH = 4096;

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

/** The steps in one direction from a pixel to the first that is no lighter than `darkest`. */
export function rayLength(figure: UprightFigure, x: number, y: number, step: Point, darkest: number): number {
  let length = 1;
  while (valueAt(figure, figure.light, x + step.x * length, y + step.y * length) > darkest) length++;
  return length;
}

/** 0 beyond the edges. */
export function valueAt({ width, height }: Size, plane: Uint8Array, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? 0 : plane[y * width + x];
}

/**
 * How far each pixel is from a point when walking over the figure, in parts of `BODY_LENGTH`. A hand is far from
 * the chin even when it is held beside it.
 * @param inkCost how many steps over fill one step onto ink is worth.
 */
export function walkingDistances(figure: UprightFigure, from: Point, inkCost: number): Int32Array {
  const { width, height, light, stature } = figure;
  const down = Math.round(BODY_LENGTH / stature.length);
  const across = Math.round((0.65 * BODY_LENGTH) / stature.width);
  const distances = new Int32Array(light.length);
  const costs = new Uint8Array(light.length);
  for (let y = 0, index = 0; y < height; y++) {
    for (let x = 0; x < width; x++, index++) {
      distances[index] = GAP_COST * (Math.abs(x - from.x) * across + Math.abs(y - from.y) * down);
      costs[index] = light[index] === Light.none ? GAP_COST : light[index] < Light.darkestFill ? inkCost : 1;
    }
  }
  const relax = (first: number, count: number, step: number, back: number, unit: number): void => {
    for (let index = first, left = count; left > 0; index += step, left--) {
      const distance = distances[index - back] + costs[index] * unit;
      if (distance < distances[index]) distances[index] = distance;
    }
  };
  // Down from the chin and then up again, which reaches a limb that bends back on itself.
  for (const sign of [1, -1]) {
    const top = clamp(from.y, 0, height - 1);
    for (let y = sign > 0 ? top : height - 2; y >= 0 && y < height; y += sign) {
      const start = y * width;
      if (y - sign >= 0) relax(start, width, 1, sign * width, down);
      relax(start + 1, width - 1, 1, 1, across);
      relax(start + width - 2, width - 1, -1, -1, across);
    }
  }
  return distances;
}
