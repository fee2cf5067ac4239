import { readFileSync } from "node:fs";
import { readImage } from "../../src/hosts/node/index.ts";
import { rgbaToHex } from "../../src/pixels/color.ts";
import { scratch } from "./cli.ts";
import { templateFiles } from "./dressing.ts";

const FIGURE = [" .. |.HH.", "....|RTTL", " s. |.PQ.", "  . |..X."];

/** A scratch folder with `files` and a small template, drawn facing `side`, in `figure/`. */
export function project(files) {
  const template = Object.entries(
    templateFiles(FIGURE, { facing: "side", head: "side@1,0", headSize: [2, 1] }),
  );
  return scratch({
    ...Object.fromEntries(template.map(([name, text]) => [`figure/${name}`, text])),
    ...files,
  });
}

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Returns a function from a position to its colour as hex, or null where the picture is transparent. */
export async function pixelsOf(path) {
  const { width, pixels } = await readImage(path);
  return (x, y) => (pixels[y * width + x] ? rgbaToHex(pixels[y * width + x]) : null);
}
