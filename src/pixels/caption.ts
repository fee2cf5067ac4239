import type { Rgba } from "./color.ts";
import type { Point } from "./geometry.ts";
import { fillBox, type Image } from "./image.ts";

export const CAPTION_HEIGHT = 5;

/** The letters that caption review pictures, each as five rows. */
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
};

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
  const letters = text
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();
  return [...letters].map((letter) => (GLYPHS[letter] ?? GLYPHS["?"]).split(" "));
}
