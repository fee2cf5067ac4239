import { sum } from "../../../../base/statistics.ts";
import type { Offer } from "../../jobs/wardrobe.ts";

/** The items that have every word of a query in their name, description, slot or themes. Names come first. */
export function searchItems(items: readonly Offer[], query: string): Offer[] {
  const wanted = wordsIn(query);
  const found = items.flatMap((item) => {
    const ranks = wanted.map((word) => rankOf(item, word));
    return ranks.includes(-1) ? [] : { item, rank: sum(ranks) };
  });
  const isExact = ({ name }: Offer): number => Number(String(wordsIn(name)) === String(wanted));
  return found.sort((a, b) => isExact(b.item) - isExact(a.item) || a.rank - b.rank).map(({ item }) => item);
}

/** Only a name is searched inside its words: `sword` should find a greatsword, but `hat` not every "that". */
function rankOf({ name, slot, about = "", themes }: Offer, word: string): number {
  const startsOneOf = (text: string): boolean => wordsIn(text).some((other) => other.startsWith(word));
  return [
    startsOneOf(name),
    wordsIn(name).join("").includes(word),
    startsOneOf([slot, ...themes].join(" ")),
    startsOneOf(about),
  ].indexOf(true);
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
