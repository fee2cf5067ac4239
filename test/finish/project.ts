import { existsSync, readdirSync } from "node:fs";
import { findRecipe, Loader, loadSubject, readImage, writePng } from "../../src/hosts/node/index.ts";
import { frameImage, stepsOf } from "../../src/index.ts";
import { hexToRgba, rgbaToHex } from "../../src/pixels/color.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { labelFile } from "../support/dressing.ts";

const HEAD = [
  "  ######  ",
  " #......# ",
  " #......# ",
  " #....#.# ",
  " #....#.# ",
  " #......# ",
  "  ######  ",
];
const BODY = ["  #....#  ", "  #..s.#  ", "  #..s.#  ", "  #....#  ", "  #....#  ", "   ####   "];
const LABELS = [..."HHHHHHHTTTTPP"];

function figure(lift) {
  const rows = [...HEAD, ...BODY].map(
    (row, y) => `  ${row}  |..${row.replace(/\S/g, LABELS[y]).replaceAll(" ", ".")}..`,
  );
  const blank = `${" ".repeat(14)}|${".".repeat(14)}`;
  return labelFile(
    [...Array(3 - lift).fill(blank), ...rows, ...Array(lift + 2).fill(blank)],
    `side@3,${3 - lift}`,
  );
}

export const HERO = `template = "../figure"
emissive = ["neon"]
[palette]
skin = "#e8b48c"
coat = "#3f4d78"
gold = "#e8b84a"
neon = "#3ff0ff"
[parts]
head = "skin"
body = "coat"
[eyes]
color = "#204080"
`;

/** A scratch project: `hero` on a small template whose `walk/side` bobs through three frames, the head's top at y 3, 2, 1. */
export function project(files = {}) {
  const path = scratch({
    "figure/template.toml":
      'cell = [14, 18]\nhead.side = [8, 7]\n[[animations]]\nname = "walk"\nfacings.side = { frames = [0, 1, 2], ms = 100 }',
    ...Object.fromEntries([0, 1, 2].map((lift) => [`figure/labels/00${lift}.txt`, figure(lift)])),
    "hero/recipe.toml": HERO,
    ...files,
  });
  return Object.assign(path, {
    stored: (folder = "hero/paintings") => (existsSync(path(folder)) ? readdirSync(path(folder)) : []),
    /** Exports an address, sets some pixels (null erases), and imports it. */
    async paint(address, pixels, { recipe = "hero", flags = [] } = {}) {
      const file = path(`${address.replaceAll("/", "--")}.png`);
      await spriteskin("paint", "export", path(recipe), address, "--out", file, "--force");
      const image = await readImage(file);
      for (const [x, y, hex] of pixels) image.pixels[y * image.width + x] = hex ? hexToRgba(hex) : 0;
      writePng(file, image);
      return spriteskin("paint", "import", path(recipe), file, ...flags);
    },
    subject: (recipe = "hero") => loadSubject(findRecipe(path(recipe)), new Loader()),
    async colorAt(address, x, y, recipe = "hero") {
      const { character } = await this.subject(recipe);
      const { pixels, width } = frameImage(character, frameOf(character, address));
      return pixels[y * width + x] ? rgbaToHex(pixels[y * width + x]) : null;
    },
  });
}

export const frameOf = (character, address) =>
  stepsOf(character).find((placed) => placed.address === address).step.frame;
