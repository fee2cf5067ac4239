const MOST_LISTED = 24;
const LONGEST_COMPARED = 64;

/** The known name that `found` is most likely a slip for, if any is near enough. */
export function closestName(found: string, known: Iterable<string>): string | undefined {
  if (found.length > LONGEST_COMPARED) return undefined;
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(found.length / 3)) + 1;
  for (const name of known) {
    const distance = editDistance(found.toLowerCase(), name.slice(0, LONGEST_COMPARED).toLowerCase());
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
  const start = `unknown ${kind} \`${found}\``;
  const closest = closestName(found, names);
  if (closest !== undefined) return `${start}; did you mean \`${closest}\`?`;
  if (names.length === 0) return `${start}; there are none to choose from`;
  const more = names.length > MOST_LISTED ? `, and ${names.length - MOST_LISTED} more` : "";
  return `${start}; choose from ${names.slice(0, MOST_LISTED).join(", ")}${more}`;
}

/** Edits from one word to the other, where swapping two neighbouring letters is one edit. */
function editDistance(from: string, to: string): number {
  const rows: number[][] = [Array.from({ length: to.length + 1 }, (_, column) => column)];
  for (let i = 1; i <= from.length; i++) {
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      const replaced = rows[i - 1][j - 1] + (from[i - 1] === to[j - 1] ? 0 : 1);
      row[j] = Math.min(replaced, rows[i - 1][j] + 1, row[j - 1] + 1);
      const swapped = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      if (swapped) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
    rows.push(row);
  }
  return rows[from.length][to.length];
}
