import { encodePng } from "../../src/codecs/png.ts";
import { nodeZlib } from "../../src/hosts/node/zlib.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { createImage, drawImage, flipPlane, type Image } from "../../src/pixels/image.ts";

export const CELL = { width: 24, height: 28 } as const;

export const COLORS: Readonly<Record<string, string>> = {
  "#": "#201820",
  ".": "#e8b890",
  s: "#a87058",
};

const FRONT_HEAD = [
  "   ######   ",
  "  #......#  ",
  " #........# ",
  " #........# ",
  " #..#..#..# ",
  " #..#..#..# ",
  "  #......#  ",
];
const BACK_HEAD = [
  "   ######   ",
  "  #......#  ",
  " #........# ",
  " #........# ",
  " #s......s# ",
  " #ss....ss# ",
  "  #ssssss#  ",
];
const SIDE_HEAD = [
  "   #####    ",
  "  #.....#   ",
  " #.......#  ",
  " #.......#  ",
  " #s....#..# ",
  " #ss...#..# ",
  "  #s.....#  ",
];
const FRONT_BODY = [
  "   ##ss##   ",
  " ##......## ",
  "#..........#",
  "#..#....#..#",
  "#..#....#..#",
  "#..#....#..#",
  " ###....### ",
  "  #..##..#  ",
  "  #..##..#  ",
  "  #..##..#  ",
  "  #ss##ss#  ",
  "  ########  ",
];
const SIDE_BODY = [
  "   ##ss##   ",
  "   #....#   ",
  "   #..s.#   ",
  "   #..s.#   ",
  "   #..s.#   ",
  "   #..#.#   ",
  "   ###..#   ",
  "   #..#s#   ",
  "   #..#s#   ",
  "   #..#s#   ",
  "   #...#s#  ",
  "   #######  ",
];

export const VIEWS = {
  down: [...FRONT_HEAD, ...FRONT_BODY],
  side: [...SIDE_HEAD, ...SIDE_BODY],
  up: [...BACK_HEAD, ...FRONT_BODY],
} as const;

interface FigureOptions {
  readonly x?: number;
  readonly y?: number;
  readonly colors?: Readonly<Record<string, string>>;
}

/** Text rows drawn into a cell. By default a view's head box starts at 7,5. */
export function drawRows(rows: readonly string[], options: FigureOptions = {}): Image {
  const { x = 6, y = 5 } = options;
  const colors = { ...COLORS, ...options.colors };
  const cell = createImage(CELL.width, CELL.height);
  for (const [row, text] of rows.entries()) {
    for (const [column, letter] of [...text].entries()) {
      if (letter !== " ") cell.pixels[(y + row) * CELL.width + x + column] = hexToRgba(colors[letter]);
    }
  }
  return cell;
}

export function figure(view: keyof typeof VIEWS | "side_l", options: FigureOptions = {}): Image {
  if (view !== "side_l") return drawRows(VIEWS[view], options);
  const right = drawRows(VIEWS.side, options);
  return { ...right, pixels: flipPlane(right.pixels, right.width) };
}

export function sheetOf(rows: readonly (readonly Image[])[], background = 0): Image {
  const { width, height } = rows[0][0];
  const sheet = createImage(width * rows[0].length, height * rows.length, background);
  for (const [row, cells] of rows.entries()) {
    for (const [column, cell] of cells.entries())
      drawImage(sheet, cell, { x: column * width, y: row * height });
  }
  return sheet;
}

export function png(image: Image): Uint8Array {
  return encodePng(image, nodeZlib);
}
