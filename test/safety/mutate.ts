import type { Random } from "../../src/base/random.ts";

const NUMBERS = [
  "0",
  "1",
  "2",
  "3",
  "-1",
  "-3",
  "0.5",
  "-0.0",
  "1e-9",
  "8",
  "45",
  "-48",
  "48",
  "180",
  "512",
  "1e9",
  "nan",
  "inf",
];
const WORDS = [
  "constructor",
  "__proto__",
  "toString",
  "length",
  "all",
  "figure",
  "none",
  "fx",
  "head",
  "side_l",
  "é",
  "😀",
  "",
];
const VALUES = ["[]", "{}", '""', "true", "[0, 0, 0]", "[[]]", "1979-05-27", '"""\n\n"""'];
const CHARACTERS = [..." \t\n\r.,|#@\"'=[]{}\\+-09xKHTos\0\u2028\ud83d"];
const BYTES = [0, 1, 2, 3, 4, 8, 16, 32, 127, 128, 255];

export function oneOf<T>(random: Random, choices: readonly T[]): T {
  return choices[random.below(choices.length)];
}

/** Mostly changes that keep a file well formed, since those get the furthest. */
export function mutateText(text: string, random: Random): string {
  const replaceOne = (pattern: RegExp, replacement: (found: string) => string): string => {
    const match = oneOf(random, [...text.matchAll(pattern)]);
    if (!match) return text;
    return text.slice(0, match.index) + replacement(match[0]) + text.slice(match.index + match[0].length);
  };
  const ownPiece = (pattern: RegExp): string => oneOf(random, text.match(pattern) ?? [""]);
  const LINE = /.*\n/g;
  const mutations = [
    () => replaceOne(/-?\b\d[\d.]*\b/g, () => oneOf(random, NUMBERS)),
    () => replaceOne(/\b\d\b/g, () => String(random.below(10))),
    () => replaceOne(/\w+/g, () => (random.chance(0.5) ? oneOf(random, WORDS) : ownPiece(/\w+/g))),
    () => replaceOne(/"[^"\n]*"|\[[^[\]\n]*\]|\{[^{}\n]*\}/g, () => oneOf(random, VALUES)),
    () => replaceOne(/./g, () => ownPiece(/./g)),
    () => replaceOne(/./gs, (found) => oneOf(random, ["", found]) + oneOf(random, ["", ...CHARACTERS])),
    () => replaceOne(LINE, (line) => oneOf(random, ["", "", line + line, ownPiece(LINE)])),
    () =>
      random.chance(0.5)
        ? text.slice(0, random.below(text.length))
        : replaceOne(/./g, (one) => one.repeat(600)),
  ];
  const mutated = oneOf(random, mutations)();
  return random.chance(0.5) ? mutateText(mutated, random) : mutated;
}

export function mutateBytes(bytes: Uint8Array, random: Random): Uint8Array {
  const at = random.below(bytes.length);
  const end = at + 1 + random.below(8);
  const mutated = random.chance(0.1)
    ? Buffer.concat([bytes.subarray(0, at), bytes.subarray(oneOf(random, [end, 2 * at - end, bytes.length]))])
    : Uint8Array.from(bytes).fill(
        random.chance(0.7) ? oneOf(random, BYTES) : random.below(256),
        at,
        random.chance(0.85) ? at + 1 : end,
      );
  return random.chance(0.6) ? mutateBytes(mutated, random) : mutated;
}
