import type { Worn } from "../../recipe/model.ts";
import { liesUnder, MARKS, type Position, SLOTS } from "../../recipe/slots.ts";

/**
 * The order in which a figure's pixels are stacked, from the back. An item's pixels are worked out on the bare
 * body alone and then only stacked by this order, which is what lets a game swap gear by swapping layers.
 * The items of one stratum count up from its number, by `orderOf`.
 */
export const Stratum = {
  shadow: 0,
  /** What it hides of its rider is left out of the strata above. */
  mount: 50,
  /** Gear behind the body. */
  back: 100,
  body: 200,
  /** Clothes, which lie on the body. */
  worn: 300,
  /** What the recipe's own rules and head grids draw. */
  details: 400,
  /** Gear in front of the body. */
  front: 500,
  painted: 600,
} as const;

/** `flat` gear is stacked among the clothes, as the arm of a pair of glasses goes under hair. */
export const GearKind = { loose: 0, flat: 1, onTheHead: 2 } as const;

/** In pixels of depth: gear beside the body counts as behind it from here back. A held thing must be clearly near. */
const BEHIND = -1.5;
const HELD_BEHIND = 1.5;

/** From 1 to 99: by slot, and in a slot what lies under, then the right side, then the left. */
export function orderOf(worn: Position): number {
  const isLeft = worn.side === "left" && worn.slot !== MARKS;
  return 1 + SLOTS.indexOf(worn.slot) * 3 + (liesUnder(worn) ? 0 : 1 + Number(isLeft));
}

/** The depth under which gear is behind the body. */
export function behindFrom(worn?: Pick<Worn, "slot">): number {
  return worn?.slot === "held" ? HELD_BEHIND : BEHIND;
}
