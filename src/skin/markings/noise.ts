import { randomAt } from "../../base/random.ts";

/** Pixels from one bump of a rough edge to the next. */
const GRAIN = 2;

/**
 * Rolling values from −1 to 1 over a hide, which meet themselves round the back.
 * @param turn from 0 up to 1, the way round.
 */
export function wobbleAt(seed: number, pixelsAlong: number, turn: number, girth: number): number {
  const columns = Math.max(2, Math.round(girth / GRAIN));
  const [down, across] = [pixelsAlong / GRAIN, turn * columns];
  const [row, column] = [Math.floor(down), Math.floor(across)];
  const mix = (from: number, to: number, share: number): number => from + (to - from) * share;
  const onRow = (at: number): number =>
    mix(randomAt(seed, at, column % columns), randomAt(seed, at, (column + 1) % columns), across - column);
  return mix(onRow(row), onRow(row + 1), down - row) * 2 - 1;
}
