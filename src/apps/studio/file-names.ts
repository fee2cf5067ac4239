/** What some system forbids in a file's name. It is global, for `replace`. */
export const FORBIDDEN_IN_NAMES = /[\p{Cc}\\/:*?"<>|]+/gu;

export function hasForbiddenCharacter(name: string): boolean {
  return name.search(FORBIDDEN_IN_NAMES) >= 0;
}

/** The stem, with a number if it is taken. Names that differ only in case are one file on Windows and macOS. */
export function freeName(stem: string, taken: readonly string[], joint = "-"): string {
  const folded = new Set(taken.map((name) => name.toLowerCase()));
  let name = stem;
  for (let number = 2; folded.has(name.toLowerCase()); number++) name = `${stem}${joint}${number}`;
  return name;
}
