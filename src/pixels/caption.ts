import type { Rgba } from "./color.ts";
import type { Point } from "./geometry.ts";
import { fillBox, type Image } from "./image.ts";

export const CAPTION_HEIGHT = 5;

/** All of printable ASCII, in one case, and a few more. Each is five rows. */
const GLYPHS: Record<string, string> = {
  a: ".#. #.# ### #.# #.#",
  b: "##. #.# ##. #.# ##.",
  c: ".## #.. #.. #.. .##",
  d: "##. #.# #.# #.# ##.",
  e: "### #.. ##. #.. ###",
  f: "### #.. ##. #.. #..",
  g: ".## #.. #.# #.# .##",
  h: "#.# #.# ### #.# #.#",
  i: "### .#. .#. .#. ###",
  j: "..# ..# ..# #.# .#.",
  k: "#.# #.# ##. #.# #.#",
  l: "#.. #.. #.. #.. ###",
  m: "#...# ##.## #.#.# #...# #...#",
  n: "#..# ##.# #.## #..# #..#",
  o: ".#. #.# #.# #.# .#.",
  p: "##. #.# ##. #.. #..",
  q: ".#. #.# #.# ##. .##",
  r: "##. #.# ##. #.# #.#",
  s: ".## #.. .#. ..# ##.",
  t: "### .#. .#. .#. .#.",
  u: "#.# #.# #.# #.# ###",
  v: "#...# #...# .#.#. .#.#. ..#..",
  w: "#...# #...# #.#.# ##.## #...#",
  x: "#.# #.# .#. #.# #.#",
  y: "#.# #.# .#. .#. .#.",
  z: "### ..# .#. #.. ###",
  "0": "### #.# #.# #.# ###",
  "1": ".#. ##. .#. .#. ###",
  "2": "##. ..# .#. #.. ###",
  "3": "##. ..# .#. ..# ##.",
  "4": "#.# #.# ### ..# ..#",
  "5": "### #.. ##. ..# ##.",
  "6": ".## #.. ### #.# ###",
  "7": "### ..# .#. .#. .#.",
  "8": "### #.# ### #.# ###",
  "9": "### #.# ### ..# ##.",
  " ": ".. .. .. .. ..",
  _: "... ... ... ... ###",
  "-": "... ... ### ... ...",
  "+": "... .#. ### .#. ...",
  "/": "..# ..# .#. #.. #..",
  ".": ". . . . #",
  ",": ".. .. .. .# #.",
  ":": ". # . # .",
  "%": "#.# ..# .#. #.. #.#",
  "?": "##. ..# .#. ... .#.",
  "!": "# # # . #",
  "'": "# # . . .",
  '"': "#.# #.# ... ... ...",
  "`": "#. .# .. .. ..",
  ";": ".. .# .. .# #.",
  "(": ".# #. #. #. .#",
  ")": "#. .# .# .# #.",
  "[": "## #. #. #. ##",
  "]": "## .# .# .# ##",
  "{": ".## .#. #.. .#. .##",
  "}": "##. .#. ..# .#. ##.",
  "<": "..# .#. #.. .#. ..#",
  ">": "#.. .#. ..# .#. #..",
  "=": "... ### ... ### ...",
  "*": "#.# .#. #.# ... ...",
  "^": ".#. #.# ... ... ...",
  "~": "..... .#... #.#.# ...#. .....",
  "|": "# # # # #",
  "\\": "#.. #.. .#. ..# ..#",
  "#": ".#.#. ##### .#.#. ##### .#.#.",
  $: ".## ##. .## ##. .#.",
  "&": ".#... #.#.. .#..# #.##. .##.#",
  "@": ".###. #...# #.### #.##. .#...",
  "¡": "# . # # #",
  "¿": ".#. ... .#. #.. .##",
  "°": ".#. #.# .#. ... ...",
  "·": ". . # . .",
  "€": "..## .#.. ###. .#.. ..##",
  "£": "..## .#.. ###. .#.. ####",
};

/** What stands for a character that there is no way to spell. */
const MISSING = "##### #...# #.#.# #...# #####";

/** A spelling in the font → the characters that it stands in for. */
const STAND_INS: Record<string, string> = {
  "'": "‘’‚′ʼ",
  '"': "“”„",
  "-": "‐–—−",
  "<<": "«",
  ">>": "»",
  "<-": "←",
  "->": "→",
  "·": "•",
  "/": "⁄÷",
  x: "×",
  ss: "ß",
  ae: "æ",
  oe: "œ",
  o: "ø",
  l: "ł",
  d: "đð",
  th: "þ",
  i: "ı",
};
const SPELLINGS = new Map(
  Object.entries(STAND_INS).flatMap(([spelling, letters]) =>
    [...letters].map((letter) => [letter, spelling]),
  ),
);

/** Whether the font has every character of a text, or a stand-in for it. */
export function canCaption(text: string): boolean {
  return lettersOf(text).every((letter) => letter in GLYPHS);
}

export function captionWidth(text: string): number {
  return glyphsOf(text).reduce((width, rows) => width + rows[0].length + 1, 0);
}

export function drawCaption(target: Image, text: string, at: Point, color: Rgba, scale = 1): void {
  let left = at.x;
  for (const rows of glyphsOf(text)) {
    for (const [y, row] of rows.entries()) {
      for (const [x, cell] of [...row].entries()) {
        if (cell !== "#") continue;
        fillBox(target, { x: left + x * scale, y: at.y + y * scale, width: scale, height: scale }, color);
      }
    }
    left += (rows[0].length + 1) * scale;
  }
}

function glyphsOf(text: string): string[][] {
  return lettersOf(text).map((letter) => (GLYPHS[letter] ?? MISSING).split(" "));
}

/** Accents are dropped, and ligatures and ellipses are taken apart. */
function lettersOf(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .replace(/\s/g, " ")
    .toLowerCase();
  return [...plain].flatMap((letter) => [...(SPELLINGS.get(letter) ?? letter)]);
}
