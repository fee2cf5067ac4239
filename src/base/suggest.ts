const MOST_LISTED = 24;
const LONGEST_COMPARED = 64;
/** Steps of comparing for one name, so that thousands of errors among thousands of names stay quick. */
const MOST_EFFORT = 40_000;

/** The known name that `found` is most likely a slip for, if any is near enough. */
export function closestName(found: string, known: Iterable<string>): string | undefined {
  if (found.length > LONGEST_COMPARED) return undefined;
  const slip = found.toLowerCase();
  const letters = lettersIn(slip);
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(found.length / 3)) + 1;
  let effort = 0;
  for (const name of known) {
    effort += found.length + 1;
    if (effort > MOST_EFFORT) break;
    if (Math.abs(name.length - found.length) >= bestDistance) continue;
    const lower = name.toLowerCase();
    if (bitCount(letters & ~lettersIn(lower)) >= bestDistance) continue;
    const [from, to] = withoutSharedEnds(slip, lower);
    effort += from.length * to.length;
    const distance = editDistance(from, to);
    if (distance < bestDistance) {
      best = name;
      bestDistance = distance;
    }
  }
  return best;
}

/**
 * A message for a name that does not exist, with the likely fix.
 * @example unknownName("ramp", "jakcet", ["jacket"]) // "unknown ramp `jakcet`; did you mean `jacket`?"
 */
export function unknownName(kind: string, found: string, known: Iterable<string>): string {
  const names = [...known];
  const start = `unknown ${kind} \`${shortened(found)}\``;
  const closest = closestName(found, names);
  if (closest !== undefined) return `${start}; did you mean \`${closest}\`?`;
  if (names.length === 0) return `${start}; there are none to choose from`;
  const more = names.length > MOST_LISTED ? `, and ${names.length - MOST_LISTED} more` : "";
  return `${start}; choose from ${names.slice(0, MOST_LISTED).map(shortened).join(", ")}${more}`;
}

function shortened(name: string): string {
  return name.length > LONGEST_COMPARED ? `${name.slice(0, LONGEST_COMPARED)}…` : name;
}

/** A bit for each letter. Each that one word has and another lacks takes an edit. */
function lettersIn(word: string): number {
  let bits = 0;
  for (let index = 0; index < word.length; index++) bits |= 1 << word.charCodeAt(index);
  return bits;
}

function bitCount(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

function withoutSharedEnds(first: string, second: string): [string, string] {
  const shortest = Math.min(first.length, second.length);
  let start = 0;
  while (start < shortest && first[start] === second[start]) start++;
  let end = 0;
  while (start + end < shortest && first.at(-1 - end) === second.at(-1 - end)) end++;
  return [first.slice(start, first.length - end), second.slice(start, second.length - end)];
}

/** Edits from one word to the other, where swapping two neighbouring letters is one edit. */
function editDistance(from: string, to: string): number {
  let earlier: number[] = [];
  let above: number[] = [];
  let row: number[] = [];
  for (let j = 0; j <= to.length; j++) row[j] = j;
  for (let i = 1; i <= from.length; i++) {
    [earlier, above, row] = [above, row, earlier];
    row[0] = i;
    for (let j = 1; j <= to.length; j++) {
      const replaced = above[j - 1] + (from[i - 1] === to[j - 1] ? 0 : 1);
      row[j] = Math.min(replaced, above[j] + 1, row[j - 1] + 1);
      const swapped = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      if (swapped) row[j] = Math.min(row[j], earlier[j - 2] + 1);
    }
  }
  return row[to.length];
}

/** A message for each of `names` that is not known. */
export function unknownNames(
  kind: string,
  names: readonly string[] | undefined,
  known: readonly string[],
): string[] {
  return (names ?? [])
    .filter((name) => !known.includes(name))
    .map((name) => unknownName(kind, String(name), known));
}

/** The names, with any that is not known but is several that are, as PowerShell makes of `a,b`, taken as those. */
export function asMeant(
  names: readonly string[] | undefined,
  known: readonly string[],
): string[] | undefined {
  return names?.flatMap((name) => {
    const words = name.split(/\s+/);
    return !known.includes(name) && words.every((word) => known.includes(word)) ? words : name;
  });
}
