import { sum } from "../../../base/statistics.ts";
import type { Speck } from "../carried/carried.ts";

/** How many times the length of the thing seen an item may be: part of it may be hidden, or its shaft drawn longer. */
const SCALES = [0.55, 0.7, 0.85, 1, 1.2, 1.5];
/** In an item's pixels: a speck this far from any other is wholly unmatched. */
const FAR = 1.5;
const OTHER_SUBSTANCE = 0.5;
const ON_A_LINE = 0.35;
/** All shafts are alike, so what stands out from one counts this many times over. */
const OFF_THE_AXIS = 3;
const MOST_SPECKS = 120;

/**
 * From 0 to about 2: how unlike two long things are, laid tip to tip at the size and turn that suit them best.
 * @param drawn an item's fill, pointing up, with its grip on the y axis.
 */
export function mismatchOf(seen: readonly Speck[], drawn: readonly Speck[]): number {
  const step = Math.ceil(seen.length / MOST_SPECKS / 2);
  const [tip, butt] = endsOf(drawn);
  const ways = [1, -1].flatMap((across) => [1, -1].map((along) => ({ across, along })));
  return Math.min(
    ...ways.flatMap(({ across, along }) => {
      const turned = seen.map((speck) => ({ ...speck, x: speck.x * across, y: speck.y * along }));
      const [first, last] = endsOf(turned.filter(({ isLine }) => !isLine));
      return SCALES.map((scale) => {
        const size = (butt - tip + 1) / (last - first + 1) / scale;
        const laid = turned.map((speck) => ({
          ...speck,
          x: speck.x * size,
          y: Math.min(tip - 0.5 + (speck.y - first + 0.5) * size, Math.max(butt - 1, tip)),
        }));
        const shown = drawn.filter(({ y }) => y <= tip + (last - first + 1) * size);
        const fill = laid.filter(({ isLine }) => !isLine).filter((_, index) => index % step === 0);
        const slack = Math.max(0.5, size / 2);
        return gapFrom(fill, drawn, 0.5) + gapFrom(shown, laid, slack) + 0.1 * Math.abs(Math.log(scale));
      });
    }),
  );
}

function endsOf(specks: readonly Speck[]): [number, number] {
  const places = specks.map(({ y }) => y);
  return [Math.min(...places), Math.max(...places)];
}

/** The mean, from 0 to 1, of how far each of some specks is from its like among others. */
function gapFrom(specks: readonly Speck[], others: readonly Speck[], slack: number): number {
  const weights = specks.map(({ x }) => (Math.abs(x) > 1.2 ? OFF_THE_AXIS : 1));
  const gaps = specks.map(({ x, y, substance }, index) => {
    let least = 1;
    for (const other of others) {
      const gap = Math.max(Math.abs(other.x - x), Math.abs(other.y - y)) - slack;
      if (gap >= FAR) continue;
      const unlike = other.isLine ? ON_A_LINE : other.substance === substance ? 0 : OTHER_SUBSTANCE;
      least = Math.min(least, Math.max(0, gap) / FAR + unlike);
    }
    return least * weights[index];
  });
  return sum(gaps) / sum(weights);
}
