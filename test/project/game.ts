import { readFileSync, statSync } from "node:fs";
import { readImage } from "../../src/hosts/node/index.ts";
import { rgbaToHex, withAlpha } from "../../src/pixels/color.ts";
import { project as withFigure } from "../finish/project.ts";
import { spriteskin } from "../support/cli.ts";
import { filesIn } from "../support/files.ts";

export const VILLAGE = "examples/village";
export const VILLAGE_PALETTE = `${VILLAGE}/village.gpl`;

export const plainRecipe = (coat = "#3f4d78") =>
  `[palette]\nskin = "#e8b48c"\ncoat = "${coat}"\n[parts]\nhead = "skin"\nbody = "coat"\n`;

/** A project of `ann` and `bo` on a small template. `run` is a command line in it. */
export function game(keys = "", files = {}) {
  const path = withFigure({
    "spriteskin.toml": `template = "figure"\n${keys}`,
    "characters/ann.toml": plainRecipe(),
    "characters/bo/recipe.toml": plainRecipe("#b03040"),
    ...files,
  });
  return Object.assign(path, { run: (...args) => spriteskin(...args, "--project", path()) });
}

/** File → what would differ if it were written again, even with the same bytes. */
export function stampsOf(folder) {
  const stampOf = ({ ino, mtimeMs }) => `${ino} ${mtimeMs}`;
  return new Map(filesIn(folder).map((name) => [name, stampOf(statSync(`${folder}/${name}`))]));
}

export const touchedSince = (before, folder) =>
  [...stampsOf(folder)].filter(([name, stamp]) => before.get(name) !== stamp).map(([name]) => name);

/** The colours of a picture's visible pixels, without their alpha. */
export async function colorsIn(file) {
  const colors = new Set((await readImage(file)).pixels);
  return [...new Set([...colors].filter(Boolean).map((color) => rgbaToHex(withAlpha(color, 255))))];
}

/** Read here by other means than the product's. */
export const VILLAGE_COLORS = [
  ...readFileSync(VILLAGE_PALETTE, "utf8").matchAll(/^ *(\d+) +(\d+) +(\d+)/gm),
].map((match) => `#${Buffer.from(match.slice(1).map(Number)).toString("hex")}`);

export const offPalette = (colors) => colors.filter((color) => !VILLAGE_COLORS.includes(color));
