import type { Facing } from "../../template/facing.ts";

/** What a tag's name says. `name` is empty when it gives only a direction. */
export interface TagReading {
  readonly name: string;
  readonly facing?: Facing;
}

type Vertical = "down" | "up";
/** `side` yields to an explicit left, as in `side_l`. */
type Horizontal = "right" | "left" | "side";

const VERTICALS = new Map<string, Vertical>([
  ...meaning("down", "down south s d front bottom"),
  ...meaning("up", "up north n u back rear top"),
]);
const HORIZONTALS = new Map<string, Horizontal>([
  ...meaning("right", "right east e r"),
  ...meaning("left", "left west w l"),
  ...meaning("side", "side sideways profile diagonal diag"),
]);
const FILLERS = ["facing", "dir", "view", "anim", "animation"];
const GLUED_ENDING = /^(.{3,}|up)(down|up|left|right|side|front|back|north|south|east|west)$/;
const COMPASS_PAIR = /^[ns][ew]$|^[ud][lr]$/;

/** Actions whose second word only looks like a direction. */
const PHRASES = [
  "pick up",
  "get up",
  "wake up",
  "level up",
  "power up",
  "wind up",
  "knock back",
  "knock down",
];

/**
 * Reads a file's tag names together, since `Pick_Up` is a direction only beside a `Pick_Down`.
 * @example readTagNames(["walkNorthEast"]) // [{ name: "walk", facing: "up_side" }]
 */
export function readTagNames(names: readonly string[]): TagReading[] {
  const wordLists = names.map(wordsOf);
  const phrases = PHRASES.map((phrase) => phrase.split(" ")).filter(([first, second]) =>
    wordLists.every((words) => !words.includes(first) || words[words.indexOf(first) + 1] === second),
  );
  return wordLists.map((words) => readWords(joinPhrases(words, phrases)));
}

/** A name that reads as this does. */
export function tagNameOf({ name, facing }: TagReading): string {
  return `${name} ${facing?.replace(/_l$/, "_left") ?? ""}`.trim();
}

function meaning<T extends string>(value: T, words: string): [string, T][] {
  return words.split(" ").map((word) => [word, value]);
}

export function wordsOf(name: string): string[] {
  const spaced = name.replace(/([\p{Ll}\d])(\p{Lu})/gu, "$1 $2").replace(/(\p{Lu})(\p{Lu}\p{Ll})/gu, "$1 $2");
  const words = spaced.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? [];
  return words.flatMap(unglue).filter((word) => !FILLERS.includes(word));
}

/** `walkdown` and `ne` are two words each, and so is `left2`. */
function unglue(word: string): string[] {
  if (COMPASS_PAIR.test(word)) return [...word];
  const numbered = /^(\D{2,})(\d+)$/.exec(word);
  if (numbered && isDirection(numbered[1])) return numbered.slice(1);
  const glued = GLUED_ENDING.exec(word);
  return glued ? [...unglue(glued[1]), glued[2]] : [word];
}

export function isDirection(word: string): boolean {
  return VERTICALS.has(word) || HORIZONTALS.has(word);
}

function joinPhrases(words: readonly string[], phrases: readonly string[][]): string[] {
  const start = words.findIndex((word, index) =>
    phrases.some(([first, second]) => word === first && words[index + 1] === second),
  );
  return start < 0 ? [...words] : words.toSpliced(start, 2, words[start] + words[start + 1]);
}

/** Where two words give the same axis, the last is the direction: `sit_down_up` is sitting down, facing up. */
function readWords(words: readonly string[]): TagReading {
  const verticalAt = words.findLastIndex((word) => VERTICALS.has(word));
  const horizontalAt = words.findLastIndex(
    (word) => HORIZONTALS.has(word) && HORIZONTALS.get(word) !== "side",
  );
  const isSide = (word: string): boolean => HORIZONTALS.get(word) === "side";
  const name = words
    .filter((word, index) => index !== verticalAt && index !== horizontalAt && !isSide(word))
    .join("_");

  const horizontal = HORIZONTALS.get(words[horizontalAt]) ?? (words.some(isSide) ? "right" : undefined);
  const vertical = VERTICALS.get(words[verticalAt]);
  if (!horizontal) return { name, facing: vertical };
  const side = vertical ? (`${vertical}_side` as const) : "side";
  return { name, facing: horizontal === "left" ? `${side}_l` : side };
}
