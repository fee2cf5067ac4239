import type { Point } from "../../pixels/geometry.ts";

/** For each cell of one level, `count` cells of another that it reads. −1 is where nothing is drawn. */
export interface Taps {
  readonly count: number;
  readonly cells: Int32Array;
}

/** The drawn cells at one grain. Each level's cells are twice as wide as those of the one before. */
export interface Level {
  readonly size: number;
  /** The three by three around each cell, row by row. */
  readonly around: Taps;
  /** The four that it covers in the level before, and the one that covers it in the next. */
  readonly finer: Taps;
  readonly coarser: Taps;
}

export const LEVELS = 4;

/** Only drawn pixels have cells, so empty space costs nothing. @param pixels none of them left of or above 0. */
export function pyramidOf(pixels: readonly Point[]): Level[] {
  const stride = pixels.reduce((most, { x }) => Math.max(most, x), 0) + 4;
  const rows = pixels.reduce((most, { y }) => Math.max(most, y), 0) + 4;
  const grids = Array.from({ length: LEVELS }, (_, level) => {
    const numbers = new Int32Array(stride * rows).fill(-1);
    const cells: Point[] = [];
    for (const pixel of pixels) {
      const [x, y] = [pixel.x >> level, pixel.y >> level];
      const index = (y + 1) * stride + x + 1;
      if (numbers[index] < 0) numbers[index] = cells.push({ x, y }) - 1;
    }
    return { numbers, cells };
  });
  return grids.map(({ cells }, level) => {
    const tapsOf = (other: number, side: number, cornerOf: (place: number) => number): Taps => {
      const numbers = grids[other]?.numbers;
      const found = new Int32Array(numbers ? cells.length * side * side : 0);
      for (let at = 0; at < found.length; ) {
        const { x, y } = cells[at / (side * side)];
        const corner = (cornerOf(y) + 1) * stride + cornerOf(x) + 1;
        for (let down = 0; down < side; down++)
          for (let across = 0; across < side; across++)
            found[at++] = numbers[corner + down * stride + across];
      }
      return { count: side * side, cells: found };
    };
    return {
      size: cells.length,
      around: tapsOf(level, 3, (place) => place - 1),
      finer: tapsOf(level - 1, 2, (place) => place * 2),
      coarser: tapsOf(level + 1, 1, (place) => place >> 1),
    };
  });
}
