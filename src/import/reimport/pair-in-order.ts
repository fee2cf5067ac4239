/** Past this many pairings, the table would take too long to fill. */
const MOST_PAIRINGS = 4_000_000;

/**
 * Pairs members of two lists without crossing, for the highest total score: a weighted longest common subsequence.
 * A score of 0 means that two do not pair. Lists that are too long are paired position by position.
 */
export function pairInOrder<T>(
  first: readonly T[],
  second: readonly T[],
  scoreOf: (a: T, b: T) => number,
): [T, T][] {
  if (first.length * second.length > MOST_PAIRINGS) {
    const pairs = first.slice(0, second.length).map((a, index): [T, T] => [a, second[index]]);
    return pairs.filter(([a, b]) => scoreOf(a, b) > 0);
  }
  // best[i][j] is the total for the lists from i and j on.
  const best = Array.from({ length: first.length + 1 }, () => new Float64Array(second.length + 1));
  for (let i = first.length - 1; i >= 0; i--) {
    for (let j = second.length - 1; j >= 0; j--)
      best[i][j] = Math.max(
        best[i + 1][j],
        best[i][j + 1],
        best[i + 1][j + 1] + scoreOf(first[i], second[j]),
      );
  }
  const pairs: [T, T][] = [];
  for (let i = 0, j = 0; i < first.length && j < second.length; ) {
    const score = scoreOf(first[i], second[j]);
    if (score > 0 && best[i][j] === best[i + 1][j + 1] + score) pairs.push([first[i++], second[j++]]);
    else if (best[i][j] === best[i + 1][j]) i++;
    else j++;
  }
  return pairs;
}
