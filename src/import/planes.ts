import type { Box, Size } from "../pixels/geometry.ts";

/** One byte a pixel, row-major, with 0 for nothing. */
export interface BytePlane extends Size {
  readonly values: Uint8Array;
}

/** Both ends are inside it. */
export interface Span {
  readonly left: number;
  readonly right: number;
}

/** The indices of a pixel's 4-neighbours that lie inside the frame, in reading order, on which labels depend. */
export function neighboursOf({ width, height }: Size, index: number): number[] {
  const neighbours: number[] = [];
  if (index >= width) neighbours.push(index - width);
  if (index % width > 0) neighbours.push(index - 1);
  if (index % width < width - 1) neighbours.push(index + 1);
  if (index < width * (height - 1)) neighbours.push(index + width);
  return neighbours;
}

/** From a row's first filled pixel to its last. */
export function spanOfRow({ width, values }: BytePlane, y: number): Span | undefined {
  const row = values.subarray(y * width, (y + 1) * width);
  const left = row.findIndex((value) => value !== 0);
  return left < 0 ? undefined : { left, right: row.findLastIndex((value) => value !== 0) };
}

export function widthOfRow(plane: BytePlane, y: number): number {
  const span = spanOfRow(plane, y);
  return span ? span.right - span.left + 1 : 0;
}

/** Whatever of `box` lies outside the plane is 0. */
export function cropPlane({ width, height, values }: BytePlane, box: Box): BytePlane {
  const cropped = new Uint8Array(box.width * box.height);
  const left = Math.max(0, box.x);
  const right = Math.min(width, box.x + box.width);
  for (let y = Math.max(0, box.y); y < Math.min(height, box.y + box.height) && left < right; y++) {
    cropped.set(values.subarray(y * width + left, y * width + right), (y - box.y) * box.width + left - box.x);
  }
  return { width: box.width, height: box.height, values: cropped };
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
