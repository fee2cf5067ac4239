import { remembered } from "../base/remembered.ts";

/** Members get their random numbers in batches of this many. */
export const BATCH = 64;

/** Gives a member's roll, from 0 up to 1, for whatever is named. */
export type Rolls = (what: string) => number;

/** Every member of a batch is ranked among the same draws. */
let lastBatch = { seed: "", first: 0, draws: new Map<string, number[]>() };

/**
 * A member's rolls depend on the seed and its own number alone, so any part of a crowd can be made apart from
 * the rest. Within a batch they are spread evenly rather than drawn freely, so no choice bunches up by chance.
 */
export function rollsOf(seed: string, member: number): Rolls {
  const first = member - (member % BATCH);
  if (lastBatch.seed !== seed || lastBatch.first !== first) lastBatch = { seed, first, draws: new Map() };
  const { draws } = lastBatch;
  return (what) => {
    const batch = remembered(draws, what, () =>
      Array.from({ length: BATCH }, (_, place) => hash(`${seed}/${what}/${first + place}`)),
    );
    const own = batch[member - first];
    const rank = batch.reduce((lower, other) => (other < own ? lower + 1 : lower), 0);
    return (rank + hash(`${seed}/${member}/${what}`)) / BATCH;
  };
}

export function pick<T>(options: readonly T[], roll: number): T {
  return options[Math.floor(roll * options.length)];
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
