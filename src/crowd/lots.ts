import { remembered } from "../pixels/remembered.ts";

/** Members are dealt their lots in hands of this many. */
export const HAND = 64;

/** Gives a member's lot, from 0 up to 1, for whatever is named. */
export type Lots = (what: string) => number;

/** Every member of a hand is ranked among the same draws. */
let lastHand = { seed: "", first: 0, draws: new Map<string, number[]>() };

/**
 * A member's lots depend on the seed and its own number alone, so any part of a crowd can be made apart from
 * the rest. Within a hand they are spread evenly rather than drawn freely, so no choice bunches up by chance.
 */
export function lotsOf(seed: string, member: number): Lots {
  const first = member - (member % HAND);
  if (lastHand.seed !== seed || lastHand.first !== first) lastHand = { seed, first, draws: new Map() };
  const { draws } = lastHand;
  return (what) => {
    const hand = remembered(draws, what, () =>
      Array.from({ length: HAND }, (_, place) => hash(`${seed}/${what}/${first + place}`)),
    );
    const own = hand[member - first];
    const rank = hand.reduce((lower, other) => (other < own ? lower + 1 : lower), 0);
    return (rank + hash(`${seed}/${member}/${what}`)) / HAND;
  };
}

export function pick<T>(options: readonly T[], lot: number): T {
  return options[Math.floor(lot * options.length)];
}

/** FNV-1a with a final stir, from 0 up to 1. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return ((value ^ (value >>> 16)) >>> 0) / 2 ** 32;
}
