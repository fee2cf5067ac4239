import { randomAt } from "../../../../base/random.ts";

/** Rolling values from 0 to 1, with a hill or a hollow about every whole step. It repeats in x every `period`. */
export function smoothNoise(seed: number, x: number, y: number, period = 4096): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const ease = (share: number): number => share * share * (3 - 2 * share);
  const between = (from: number, to: number, share: number): number => from + (to - from) * ease(share);
  const alongRow = (atRow: number): number =>
    between(randomAt(seed, column % period, atRow), randomAt(seed, (column + 1) % period, atRow), x - column);
  return between(alongRow(row), alongRow(row + 1), y - row);
}
