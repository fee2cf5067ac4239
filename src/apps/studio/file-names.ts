import { freeName } from "../../base/free-name.ts";

/** What some system forbids in a file's name. It is global, for `replace`. */
export const FORBIDDEN_IN_NAMES = /[\p{Cc}\\/:*?"<>|]+/gu;

export function hasForbiddenCharacter(name: string): boolean {
  return name.search(FORBIDDEN_IN_NAMES) >= 0;
}

/** The stem, with a number if it is taken. Names that differ only in case are one file on Windows and macOS. */
export function freeFileName(stem: string, taken: readonly string[], joint = "-"): string {
  const folded = new Set(taken.map((name) => name.toLowerCase()));
  return freeName(stem, (name) => folded.has(name.toLowerCase()), joint);
}
