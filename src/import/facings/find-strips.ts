import { cheapest, range } from "../../base/lists.ts";
import { mean, sum } from "../../base/statistics.ts";
import { type Direction, FACINGS, facingAtYaw } from "../../template/facing.ts";
import type { FacingCosts, FacingJudge } from "./judge.ts";
import { bestOrder, costOfOrder, facingsOfStrips, type Order, totalCosts, usualOrders } from "./orders.ts";

/** Cell numbers, row by row. */
export type Block = readonly (readonly number[])[];

/** Some cells that play one after another. */
export interface FoundStrip {
  /** Which of the blocks it is in. */
  readonly block: number;
  readonly cells: readonly number[];
  readonly direction: Direction;
}

type Line = Omit<FoundStrip, "direction"> & { readonly turns?: boolean };

interface Reading {
  readonly strips: readonly Line[];
  readonly cost: number;
}

const LONGEST_STRIP = 32;
/** A line is cut into facings only where that suits each frame this much better, and pays for the cut. */
const GAIN = 0.45;
const CUT_COST = 1.5;

/** Finds whether the frames run across or down, where each strip ends, and which way it faces. */
export function findStrips(
  blocks: readonly Block[],
  isDrawn: (cell: number) => boolean,
  judge: FacingJudge,
): FoundStrip[] {
  const turned = blocks.map((rows) => rows[0].map((_, x) => rows.map((row) => row[x])));
  const [across, down] = [blocks, turned].map((each) =>
    readLines(
      each.flatMap((lines, block) => runsIn(lines, isDrawn, judge).map((cells) => ({ block, cells }))),
      judge,
    ),
  );
  const frames = blocks.flat(2).filter(isDrawn).length;
  const stills = ({ strips }: Reading): number =>
    strips.filter(({ cells }) => cells.length === 1).length / frames;
  const indents = (some: readonly Block[]): number =>
    some.flat().filter((line) => line.some((cell, at) => at > 0 && isDrawn(cell) && !isDrawn(line[at - 1])))
      .length;
  const runsDown =
    Math.abs(down.cost - across.cost) > GAIN * frames * 1.2
      ? down.cost < across.cost
      : stills(across) > 0.5 !== stills(down) > 0.5
        ? stills(across) > 0.5
        : indents(blocks) > 1 && indents(turned) === 0;
  const { strips } = runsDown && !(stills(down) > 0.5 && stills(across) <= 0.5) ? down : across;

  const steady = strips.filter(({ turns }) => !turns);
  const facings =
    steady.length > 0
      ? facingsOfStrips(
          steady.map(({ cells }) => cells),
          judge,
        )
      : [];
  return strips.map((strip) => ({ ...strip, direction: facings[steady.indexOf(strip)] ?? "all" }));
}

/** An empty cell ends a strip if it runs right across the sheet or the facing changes there. Otherwise it is a frame. */
function runsIn(lines: Block, isDrawn: (cell: number) => boolean, judge: FacingJudge): number[][] {
  const drawnLines = lines.filter((line) => line.some(isDrawn));
  const isAisle = (at: number): boolean =>
    drawnLines.length > 1 && !drawnLines.some((line) => isDrawn(line[at]));
  return drawnLines.flatMap((line) => {
    const places = [...line.keys()].filter((at) => isDrawn(line[at]));
    const runs: number[][] = [];
    for (const [index, at] of places.entries()) {
      const gap = range((places[index - 1] ?? at) + 1, at - 1);
      const [before, after] = [runs.at(-1) ?? [], line.slice(at, at + 2)].map((cells) =>
        gap.length > 0 ? judge.ofStrip(cells) : undefined,
      );
      const turns =
        before && after && leastOf(totalCosts([before, after])) > leastOf(before) + leastOf(after) + 1;
      if (index === 0 || gap.some(isAisle) || turns) runs.push([]);
      else runs.at(-1)?.push(...gap.map((place) => line[place]));
      runs.at(-1)?.push(line[at]);
    }
    return runs;
  });
}

function leastOf(costs: FacingCosts): number {
  return Math.min(...Object.values(costs));
}

/** Each line is one strip, or else the lines hold several facings side by side, all in one order. */
function readLines(lines: readonly Line[], judge: FacingJudge): Reading {
  const frames = lines.map(({ cells }) => cells.map((cell) => judge.ofFrame(cell)));
  const plain = lines.map((line, at): Reading => {
    const whole = { strips: [line], cost: leastOf(totalCosts(frames[at])) };
    const turning = { strips: [{ ...line, turns: true }], cost: turnCostOf(frames[at]) };
    const isOddOneOut =
      lines.filter(({ cells }) => cells.length === line.cells.length).length <= lines.length / 2;
    return isOddOneOut && turning.cost < whole.cost ? turning : whole;
  });
  const orders = range(2, FACINGS.length).flatMap((size) => {
    const even = lines.filter(({ cells }) => cells.length % size === 0);
    const partOf = ({ cells }: Line, part: number): FacingCosts =>
      judge.ofStrip(cells.slice((part * cells.length) / size, ((part + 1) * cells.length) / size));
    const own =
      even.length > 0
        ? [bestOrder(range(0, size - 1).map((part) => totalCosts(even.map((line) => partOf(line, part)))))]
        : [];
    return [...own, ...usualOrders(size)];
  });
  const joined = (each: readonly Reading[], cost = 0): Reading => ({
    strips: each.flatMap(({ strips }) => strips),
    cost: cost + sum(each.map((reading) => reading.cost)),
  });
  const cut = orders.map((order) => {
    const cuts = lines.map((line, at) => cutLine(line, frames[at], order));
    const best = cuts.map((each, at) => (each.cost < plain[at].cost ? each : plain[at]));
    const isTheRule = mean(best.map((each, at) => Number(each === cuts[at]))) >= 0.5;
    // Once the sheet is known to be laid out so, a line need only fit as well.
    const ruled = cuts.map((each, at) =>
      each.cost - GAIN * frames[at].length < plain[at].cost && !plain[at].strips[0].turns ? each : best[at],
    );
    return { ...joined(ruled), cost: isTheRule ? joined(best, 2 * costOfOrder(order)).cost : Infinity };
  });
  return cheapest([joined(plain), ...cut], ({ cost }) => cost);
}

function turnCostOf(frames: readonly FacingCosts[]): number {
  const costs = [1, -1].map((way) =>
    sum(frames.map((costs, at) => costs[facingAtYaw((way * 360 * at) / frames.length)] + GAIN)),
  );
  return frames.length >= 4 ? Math.min(...costs) : Infinity;
}

/** A line as one animation after another, each with strips of one length that go through an order. */
function cutLine({ block, cells }: Line, frames: readonly FacingCosts[], order: Order): Reading {
  const before = order.map((facing) => {
    let total = 0;
    return [0, ...frames.map((costs) => (total += costs[facing] + GAIN))];
  });
  const ways = [{ cost: 0, length: 0 }];
  for (let end = order.length; end <= cells.length; end += order.length) {
    const lengths = range(1, Math.min(LONGEST_STRIP, end / order.length));
    const tried = lengths.map((length) => {
      const start = end - length * order.length;
      const own = sum(
        before.map((totals, at) => totals[start + (at + 1) * length] - totals[start + at * length]),
      );
      return { length, cost: ways[start].cost + own + CUT_COST };
    });
    ways[end] = cheapest(tried, ({ cost }) => cost);
  }
  const strips: Line[] = [];
  for (let end = cells.length; end > 0 && ways[cells.length]; end -= ways[end].length * order.length) {
    const { length } = ways[end];
    const start = end - length * order.length;
    strips.unshift(
      ...order.map((_, at) => ({
        block,
        cells: cells.slice(start + at * length, start + (at + 1) * length),
      })),
    );
  }
  return { strips, cost: ways[cells.length]?.cost ?? Infinity };
}
