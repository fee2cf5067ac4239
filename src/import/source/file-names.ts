import { isDirection, readTagNames, type TagReading, wordsOf } from "../tags/tag-name.ts";
import { isKnownAction } from "./animation-kinds.ts";

/** What is said of the file, and not of the animation. */
const NOISE =
  /\d+x\d+|top[\W_]?down|sprite[\W_]?sheets?|(?<![a-z])(?:sheet|sprites?|frames?|strip\d*)(?![a-z])/gi;

/** A path without its extension and its last number, and that number. */
export function splitFrameNumber(path: string): { stem: string; number?: number } {
  const bare = withoutExtension(path);
  const [, before, digits, after] = /^(.*?)(?<![\d])(?<!\dx)(\d+)(?!x?\d)([^\d/]*)$/.exec(bare) ?? [];
  return digits === undefined ? { stem: bare } : { stem: `${before} ${after}`, number: Number(digits) };
}

/** Paths without the numbers that end all of them alike, as a version or `@2x` does, where another number precedes. */
export function withoutSharedNumbers(paths: readonly string[]): readonly string[] {
  const split = paths.map(splitFrameNumber);
  const isShared =
    paths.length > 1 &&
    split.every(
      ({ stem, number }) => number === split[0].number && splitFrameNumber(stem).number !== undefined,
    );
  return isShared && split[0].number !== undefined
    ? withoutSharedNumbers(split.map(({ stem }) => stem))
    : paths;
}

export function withoutExtension(path: string): string {
  return path.replace(/\.[a-z]{3,8}$/i, "");
}

/**
 * The animation and the facing that each of some files is named for. What all of the names share is the
 * character's own, unless it is an action or a direction.
 */
export function readFileNames(stems: readonly string[]): TagReading[] {
  const lists = stems.map((stem) => wordsOf(stem.replace(NOISE, " ")));
  const telling = lists.map((words) =>
    words.filter((word, at) => {
      const isShared = lists.every((others) => others.includes(word));
      const isFacing = isDirection(word) && (word.length > 1 || words.slice(0, at).some(isKnownAction));
      return words.lastIndexOf(word) === at && (!isShared || isKnownAction(word) || isFacing);
    }),
  );
  return readTagNames(telling.map((words) => words.join(" ")));
}
