import { hexToRgba } from "../../src/pixels/color.ts";
import { createImage, drawImage, type Image } from "../../src/pixels/image.ts";

const ROWS = [
  "....######....",
  "...#hhhhhh#...",
  "..#hhhhhhhh#..",
  "..#hssssssh#..",
  "..#ss#ss#ss#..",
  "..#ss#ss#ss#..",
  "..#ssssssss#..",
  "...#ssssss#...",
  "..##########..",
  ".#aaaaaaaaaa#.",
  "#aaaaaaaaaaaa#",
  "#aaaaaaaaaaaa#",
  "#aaaaaaaaaaaa#",
  "#bbbbbbbbbbbb#",
  "#bbbbbbbbbbbb#",
  "#bbbbbbbbbbbb#",
  ".#bbbbbbbbbb#.",
  ".#tttttttttt#.",
  ".#tttt||tttt#.",
  ".#tttt||tttt#.",
  ".#tttt||tttt#.",
  ".#tttt||tttt#.",
  ".#tttt||tttt#.",
  ".#tttt||tttt#.",
  ".#ffff##ffff#.",
  "..####..####..",
];

export const COLORS = {
  "#": "#201828",
  h: "#7a4020",
  s: "#e8b48c",
  a: "#c83838",
  b: "#f0e8d8",
  t: "#5070b0",
  "|": "#304478",
  f: "#a06030",
};

const CELL = 32;
const CORNER = { x: 9, y: 4 };

/** A figure in a two-coloured shirt, in a cell. `|` is the line between its legs. */
export function figure(changes: Partial<typeof COLORS> = {}): Image {
  const colors: Record<string, string> = { ...COLORS, ...changes };
  const pixels = Uint32Array.from(ROWS.join(""), (letter) =>
    letter === "." ? 0 : hexToRgba(colors[letter]),
  );
  const cell = createImage(CELL, CELL);
  drawImage(cell, { width: ROWS[0].length, height: ROWS.length, pixels }, CORNER);
  return cell;
}

/** Where some of the figure's letters lie in its cell. */
export function areaOf(letters: string): number[] {
  return ROWS.flatMap((row, y) =>
    [...row].flatMap((letter, x) => (letters.includes(letter) ? (CORNER.y + y) * CELL + CORNER.x + x : [])),
  );
}
