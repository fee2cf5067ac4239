/** A seeded xorshift generator: the same seed gives the same numbers on every machine. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  }

  /** From 0 up to 1. */
  next(): number {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return (this.state >>> 8) / 0x1000000;
  }

  below(count: number): number {
    return Math.floor(this.next() * count);
  }

  between(lowest: number, highest: number): number {
    return lowest + this.next() * (highest - lowest);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }
}

/** The option on which a roll from 0 up to 1 falls. Undefined if nothing has any weight. */
export function pickWeighted<T>(options: readonly (readonly [T, number])[], roll: number): T | undefined {
  let remaining = roll * options.reduce((sum, [, weight]) => sum + weight, 0);
  for (const [option, weight] of options) {
    remaining -= weight;
    if (remaining < 0) return option;
  }
  return undefined;
}

/** From 0 up to 1: the same for the same whole numbers, on every machine. */
export function randomAt(seed: number, x: number, y: number, draw = 0): number {
  return stir(stir(stir(stir(seed) + x) + y) + draw) / 2 ** 32;
}

function stir(value: number): number {
  const once = Math.imul(value ^ (value >>> 16) ^ 0x9e3779b9, 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
