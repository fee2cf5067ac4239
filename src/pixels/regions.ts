import type { Box, Size } from "./geometry.ts";
import type { Image } from "./image.ts";

/** Pixels that touch, by their row-major indices. */
export interface Region extends Box {
  readonly indices: Int32Array;
}

/** The connected regions of a mask. Pixels that meet only at a corner are connected if `diagonals` is set. */
export function regionsOf(mask: Uint8Array, { width, height }: Size, diagonals: boolean): Region[] {
  const waiting = mask.slice();
  const queue = new Int32Array(mask.length);
  const regions: Region[] = [];
  let end = 0;
  for (let seed = 0; seed < waiting.length; seed++) {
    if (!waiting[seed]) continue;
    const start = end;
    waiting[seed] = 0;
    queue[end++] = seed;
    for (let next = start; next < end; next++) {
      const x = queue[next] % width;
      const y = (queue[next] - x) / width;
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
        for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
          const index = row * width + column;
          if (!waiting[index] || (!diagonals && row !== y && column !== x)) continue;
          waiting[index] = 0;
          queue[end++] = index;
        }
      }
    }
    regions.push(regionOf(queue.subarray(start, end), width));
  }
  return regions;
}

/** The pixels that pass `test`, as the indices of each group that is connected side to side. */
export function patchesOf(size: Size, test: (index: number) => boolean): number[][] {
  const mask = new Uint8Array(size.width * size.height);
  for (let index = 0; index < mask.length; index++) if (test(index)) mask[index] = 1;
  return regionsOf(mask, size, false).map(({ indices }) => Array.from(indices));
}

/** The pieces that some pixels belong to, where the whole plane is not worth searching. @param steps between neighbours. */
export function piecesAt(
  seeds: Iterable<number>,
  steps: readonly number[],
  test: (index: number) => boolean,
): number[][] {
  const seen = new Set<number>();
  const isNew = (index: number): boolean => !seen.has(index) && test(index) && Boolean(seen.add(index));
  return [...seeds].flatMap((seed) => {
    if (!isNew(seed)) return [];
    const piece = [seed];
    for (const index of piece) for (const step of steps) if (isNew(index + step)) piece.push(index + step);
    return [piece];
  });
}

export function regionOf(indices: Int32Array, width: number): Region {
  let left = width;
  let right = 0;
  let first = indices[0];
  let last = indices[0];
  for (const index of indices) {
    left = Math.min(left, index % width);
    right = Math.max(right, index % width);
    first = Math.min(first, index);
    last = Math.max(last, index);
  }
  const top = Math.floor(first / width);
  return { x: left, y: top, width: right - left + 1, height: Math.floor(last / width) - top + 1, indices };
}

/** The indices of the pixels to the left, to the right, above and below, where there are any. */
export function neighborsOf(index: number, { width, height }: Size): number[] {
  const neighbors: number[] = [];
  if (index % width > 0) neighbors.push(index - 1);
  if (index % width < width - 1) neighbors.push(index + 1);
  if (index >= width) neighbors.push(index - width);
  if (index < width * (height - 1)) neighbors.push(index + width);
  return neighbors;
}

/** The indices of the outermost pixels. */
export function rimOf({ width, height }: Size): number[] {
  const rim: number[] = [];
  for (let x = 0; x < width; x++) rim.push(x, (height - 1) * width + x);
  for (let y = 1; y < height - 1; y++) rim.push(y * width, y * width + width - 1);
  return rim;
}

export function touchesRim({ x, y, width, height }: Box, whole: Size): boolean {
  return x === 0 || y === 0 || x + width === whole.width || y + height === whole.height;
}

/** The empty space between two boxes across and down; negative where they overlap. */
export function gapsBetween(a: Box, b: Box): { across: number; down: number } {
  return {
    across: Math.max(a.x, b.x) - Math.min(a.x + a.width, b.x + b.width),
    down: Math.max(a.y, b.y) - Math.min(a.y + a.height, b.y + b.height),
  };
}

/** The indices of the pixels within `radius` steps across and down, without the one in the middle. */
export function squareAround(index: number, { width, height }: Size, radius: number): number[] {
  const x = index % width;
  const y = (index - x) / width;
  const square: number[] = [];
  for (let row = Math.max(0, y - radius); row <= Math.min(height - 1, y + radius); row++) {
    for (let column = Math.max(0, x - radius); column <= Math.min(width - 1, x + radius); column++) {
      if (row !== y || column !== x) square.push(row * width + column);
    }
  }
  return square;
}

/** The drawn pixels that have a transparent one beside them. */
export function outlineOf(image: Image): number[] {
  const { pixels } = image;
  return [...pixels.keys()].filter(
    (index) => pixels[index] !== 0 && neighborsOf(index, image).some((next) => pixels[next] === 0),
  );
}
