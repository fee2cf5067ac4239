import { range } from "../base/lists.ts";
import { pairInOrder } from "../import/reimport/pair-in-order.ts";
import { channelDistance } from "../pixels/color.ts";
import type { Image } from "../pixels/image.ts";

/** Over red, green and blue: colours this far apart are wholly different, and nearer ones may be noise. */
const WHOLLY_DIFFERENT = 48;

/** About how many pixels differ between two pictures of one size. */
export function pixelsApart(a: Image, b: Image, ignored?: ReadonlySet<number>): number {
  let sum = 0;
  for (let index = 0; index < a.pixels.length; index++) {
    if (a.pixels[index] !== b.pixels[index] && !ignored?.has(index))
      sum += Math.min(1, channelDistance(a.pixels[index], b.pixels[index]) / WHOLLY_DIFFERENT);
  }
  return sum;
}

/** More than any pair costs, so that one more pair always outweighs cheaper ones. */
const WORTH_OF_A_PAIR = 2 ** 32;

/**
 * Pairs two lists' members without changing their order: as many as can be, and then as cheaply as can be.
 * @param costOf is infinite for two that cannot be a pair.
 * @returns for each of the first list, its partner's position in the second.
 */
export function alignLists(
  firsts: number,
  seconds: number,
  costOf: (first: number, second: number) => number,
): (number | undefined)[] {
  const [first, second] = [range(0, firsts - 1), range(0, seconds - 1)];
  const partners = new Map(pairInOrder(first, second, (a, b) => Math.max(0, WORTH_OF_A_PAIR - costOf(a, b))));
  return first.map((position) => partners.get(position));
}
