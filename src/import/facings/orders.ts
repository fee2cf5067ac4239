// Gives a run of strips their facings, by their pictures and by the orders in which sheets tend to hold them.
import { cheapest, range } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { sum } from "../../base/statistics.ts";
import { FACINGS, type Facing, twinOf } from "../../template/facing.ts";
import { costsBy, type FacingCosts, type FacingJudge } from "./judge.ts";

export type Order = readonly Facing[];

const COMPASS: Readonly<Record<string, Facing>> = {
  S: "down",
  SE: "down_side",
  E: "side",
  NE: "up_side",
  N: "up",
  NW: "up_side_l",
  W: "side_l",
  SW: "down_side_l",
};

/** Each with what it costs to assume. The same facings in another order cost `SHUFFLED` more. */
const USUAL = Object.entries({
  S: 0,
  E: 0,
  W: 0.3,
  N: 0,
  SE: 0.6,
  SW: 0.8,
  NE: 0.6,
  NW: 0.8,
  "E W": 0,
  "W E": 0,
  "S N": 0.7,
  "S E": 1,
  "SE NE": 1.5,
  "SE SW": 1.5,
  "S E N": 0,
  "S N E": 0.1,
  "E S N": 0.3,
  "S W N": 0.3,
  "S N W": 0.4,
  "S W E N": 0,
  "S E N W": 0.2,
  "N W S E": 0.2,
  "N E S W": 0.2,
  "S N W E": 0.3,
  "S N E W": 0.3,
  "S W N E": 0.3,
  "S E W N": 0.4,
  "E N W S": 0.4,
  "SE NE NW SW": 2.5,
  "SW SE NW NE": 2.5,
  "S SE E NE N": 0,
  "N NE E SE S": 0.2,
  "S SW W NW N": 0.4,
  "S SW NW N NE SE": 1,
  "S SE E NE N NW W SW": 0,
  "S SW W NW N NE E SE": 0,
  "N NE E SE S SW W NW": 0.1,
  "E SE S SW W NW N NE": 0.2,
  "E NE N NW W SW S SE": 0.2,
}).map(([points, cost]) => ({ order: points.split(" ").map((point) => COMPASS[point]), cost }));
const SHUFFLED = 0.35;
export const UNHEARD_OF = 6;
/** What it costs for a strip to break the order, as a fall that is only drawn from the front does. */
const BREAK = 2;
/** What it costs for two strips of one facing to look nothing alike. */
const UNLIKE = 3;
const STRIPS_TRUSTED = 8;

export function usualOrders(size: number): Order[] {
  return USUAL.flatMap(({ order }) => (order.length === size ? [order] : []));
}

export function costOfOrder(order: Order): number {
  const alike = USUAL.filter(
    (usual) => usual.order.length === order.length && usual.order.every((facing) => order.includes(facing)),
  );
  const costs = alike.map(
    (usual) => usual.cost + (String(usual.order) === String(order) ? 0 : 0.2 + SHUFFLED),
  );
  return Math.min(UNHEARD_OF, ...costs);
}

/** The order that best suits some positions, each with a facing of its own. */
export function bestOrder(positions: readonly FacingCosts[]): Order {
  // For each set of facings, the cheapest way to give it to the first positions.
  let ways = new Map<number, { order: Order; cost: number }>([[0, { order: [], cost: 0 }]]);
  for (const costs of positions) {
    const next: typeof ways = new Map();
    for (const [taken, { order, cost }] of ways) {
      for (const [bit, facing] of FACINGS.entries()) {
        const [set, total] = [taken | (1 << bit), cost + costs[facing]];
        if (set !== taken && total < (next.get(set)?.cost ?? Infinity))
          next.set(set, { order: [...order, facing], cost: total });
      }
    }
    ways = next;
  }
  const orders = [...usualOrders(positions.length), ...[...ways.values()].map(({ order }) => order)];
  return cheapest(
    orders,
    (order) => costOfOrder(order) + sum(order.map((facing, at) => positions[at][facing])),
  );
}

export function totalCosts(all: readonly FacingCosts[]): FacingCosts {
  return costsBy((facing) => sum(all.map((costs) => costs[facing])));
}

/** Sheets either go through the facings for each animation, or through the animations for each facing. */
export function facingsOfStrips(cells: readonly (readonly number[])[], judge: FacingJudge): Facing[] {
  const judged = cells.map((strip) => judge.ofStrip(strip));
  // What misleads in one strip does so in the others, so many strips are not many times as sure.
  const weight = Math.min(1, Math.sqrt(STRIPS_TRUSTED / judged.length));
  const strips = judged.map((costs) => costsBy((facing) => costs[facing] * weight));
  const readings = range(1, Math.min(FACINGS.length, strips.length)).flatMap((size) => {
    const orderBy = (some: readonly FacingCosts[], positionOf: (at: number) => number): Order =>
      bestOrder(
        range(0, size - 1).map((position) => totalCosts(some.filter((_, at) => positionOf(at) === position))),
      );
    const cycles = [strips, strips.slice(0, size), strips.slice(-size)].map((some) =>
      followOrder(
        strips,
        orderBy(some, (at) => at % size),
        BREAK * weight,
      ),
    );
    const run = strips.length / size;
    if (!Number.isInteger(run) || run === 1 || size === 1) return cycles;
    const order = orderBy(strips, (at) => Math.floor(at / run));
    const facings = strips.map((_, at) => order[Math.floor(at / run)]);
    return [
      ...cycles,
      { facings, cost: costOfOrder(order) + SHUFFLED + sum(facings.map((facing, at) => strips[at][facing])) },
    ];
  });
  const known = new Map<number, number>();
  const unlikeness = (facings: readonly Facing[]): number =>
    sum(
      facings.map((facing, at) => {
        const last = at > 0 ? facings.lastIndexOf(facing, at - 1) : -1;
        return last < 0
          ? 0
          : remembered(known, last * cells.length + at, () => judge.unlikenessOf(cells[last], cells[at]));
      }),
    );
  return cheapest(readings, ({ facings, cost }) => cost + UNLIKE * weight * unlikeness(facings)).facings;
}

/** Goes round an order, and breaks it only where the pictures insist. */
function followOrder(
  strips: readonly FacingCosts[],
  order: Order,
  breaking: number,
): { facings: Facing[]; cost: number } {
  let paths = [{ facings: [] as Facing[], cost: costOfOrder(order), next: 0 }];
  for (const costs of strips) {
    paths = order.map((facing, at) => {
      const priceOf = ({ cost, next }: (typeof paths)[number]): number => cost + (next === at ? 0 : breaking);
      const from = cheapest(paths, priceOf);
      return {
        facings: [...from.facings, facing],
        cost: priceOf(from) + costs[facing],
        next: (at + 1) % order.length,
      };
    });
  }
  const ended = paths.map((path) => ({ ...path, cost: path.cost + (path.next === 0 ? 0 : breaking / 2) }));
  return cheapest(ended, ({ cost }) => cost);
}

/** The facing that a strip is most easily taken for: its mirror image, or the view from behind. */
export function rivalOf(facing: Facing): Facing {
  return facing === "down" ? "up" : facing === "up" ? "down" : twinOf(facing);
}
