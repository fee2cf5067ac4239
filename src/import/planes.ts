import type { Box, Size } from "../pixels/geometry.ts";
import { cropValues } from "../pixels/image.ts";
import { neighborsOf } from "../pixels/regions.ts";

/** One byte a pixel, row-major, with 0 for nothing. */
export interface BytePlane extends Size {
  readonly values: Uint8Array;
}

/** The indices of a pixel's 4-neighbours that lie inside the frame, in reading order, on which labels depend. */
export function neighborsInOrder(size: Size, index: number): number[] {
  return neighborsOf(index, size).sort((a, b) => a - b);
}

/** Whatever of `box` lies outside the plane is 0. */
export function cropPlane(plane: BytePlane, box: Box): BytePlane {
  return { width: box.width, height: box.height, values: cropValues(plane.values, plane, box) };
}

/** Turned clockwise by some quarter turns. */
export function turnPlane(plane: BytePlane, turns: number): BytePlane {
  if (turns % 4 === 0) return plane;
  const { width, height, values } = plane;
  const turned = values.map(
    (_, index) => values[(height - 1 - (index % height)) * width + Math.floor(index / height)],
  );
  return turnPlane({ width: height, height: width, values: turned }, turns - 1);
}

/** Where a pixel of a plane of this width lies in its mirror image. */
export function mirroredIndex(index: number, width: number): number {
  return index + width - 1 - 2 * (index % width);
}
