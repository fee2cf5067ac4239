import {
  compileRecipe,
  dress,
  emptyReport,
  frameImage,
  InputError,
  readRecipe,
  readTemplateFolder,
  stepsOf,
} from "../../src/index.ts";
import { rgbaToHex } from "../../src/pixels/color.ts";
import { readItem } from "../../src/skin/read.ts";

export const INK = "#2f2522";

/** A label file from rows of `tones|labels`. */
export function labelFile(rows, head = "down@0,0") {
  return `# frame 0 head=${head}\n${rows.map((row, y) => `${String(y).padStart(2, "0")} |${row}|`).join("\n")}\n`;
}

/** The files of a template whose `idle` and `punch` both show one frame, drawn facing `facing`. */
export function templateFiles(rows, { facing = "down", head = `${facing}@0,0`, headSize = [2, 2] } = {}) {
  const manifest = `
    cell = [${rows[0].indexOf("|")}, ${rows.length}]
    head = { ${["down", "down_side", "side", "up_side", "up"].map((name) => `${name} = [${headSize}]`)} }
    [[animations]]
    name = "idle"
    facings.${facing} = { frames = [0], ms = 100 }
    [[animations]]
    name = "punch"
    aliases = ["attack"]
    facings.${facing} = { frames = [0], ms = 80 }`;
  return { "template.toml": manifest, "labels/000.txt": labelFile(rows, head) };
}

export function templateOf(rows, options) {
  const files = templateFiles(rows, options);
  const file = (path) => ({ path, text: files[path] });
  return readTemplateFolder({
    name: "test",
    manifest: file("template.toml"),
    labels: [file("labels/000.txt")],
  });
}

/** Dresses a template. `parents` and `items` hold the texts of what it may name. */
export function characterOf(text, template, { parents = {}, items = {}, keepCell = false } = {}) {
  const report = emptyReport();
  const findParent = ({ value }) => ({ path: value, text: parents[value] });
  const findItem = ({ value }) => readItem({ path: value, text: items[value] }, value, report);
  const recipe = readRecipe({ path: "recipe.toml", text }, { findParent, findItem }, report);
  const outfit = compileRecipe(recipe, template, report.errors);
  if (report.errors.length > 0) throw new InputError(report.errors);
  return dress(outfit, { name: "test", keepCell });
}

/** A frame's colours as rows of hex strings, with null where it is transparent. */
export function colorsAt(character, address) {
  const { step } = stepsOf(character).find((placed) => placed.address === address);
  const { width, height, pixels } = frameImage(character, step.frame);
  const row = (y) =>
    [...pixels.subarray(y * width, (y + 1) * width)].map((color) => (color ? rgbaToHex(color) : null));
  return Array.from({ length: height }, (_, y) => row(y));
}

/** A frame as text: `#` is default ink, and a grey `#111111` to `#999999` is its digit. */
export function pictureAt(character, address = "idle/down/0") {
  const letter = (hex) => (hex === INK ? "#" : (/^#(\d)\1{5}$/.exec(hex)?.[1] ?? "?"));
  return colorsAt(character, address).map((row) => row.map((hex) => (hex ? letter(hex) : " ")).join(""));
}
