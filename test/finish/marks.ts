// test/stored/painted has one hero with six marks, painted by the release of each version of the format.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { expect } from "vitest";
import { emptyReport } from "../../src/base/problem.ts";
import { Loader, readImage, writePng } from "../../src/hosts/node/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { indexIn, pointIn } from "../../src/pixels/geometry.ts";
import { dress } from "../../src/skin/dress.ts";
import { Dresser } from "../../src/skin/dresser.ts";
import { labelAt } from "../../src/skin/landmarks.ts";
import { partOf } from "../../src/template/body-plan.ts";
import { STORED } from "../safety/formats.ts";
import { scratch, spriteskin } from "../support/cli.ts";

export const PAINTING = "hero/paintings/idle--down--0.toml";

/** What each mark was painted on, and the plume off the figure. */
export const AS_PAINTED = {
  badge: Array(4).fill("torso"),
  scar: Array(2).fill("head"),
  stripe: Array(2).fill("arm_l"),
  rune: Array(2).fill("sword:metal"),
  pin: Array(2).fill("wide-hat:main"),
};

export const MARKS = {
  badge: "#ff30c0",
  scar: "#c02060",
  stripe: "#30f0ff",
  rune: "#8040ff",
  plume: "#ff8020",
};
export const MARK_COLORS = Object.values(MARKS).map(hexToRgba);

/** Each is a list of marks, and a mark a list of places. */
export function expectWithinAPixel(marks, others) {
  expect(marks.map(({ length }) => length)).toEqual(others.map(({ length }) => length));
  const wanted = others.flat(2);
  expect(Math.max(...marks.flat(2).map((value, at) => Math.abs(value - wanted[at])))).toBeLessThanOrEqual(1);
}

/** It keeps the templates, which take long to compose. */
const loader = new Loader();

/** A copy of the hero. `change` puts lines at the top of its recipe, and tables at the end. */
export function markedHero(version, files = {}) {
  const path = scratch(files);
  cpSync(`${STORED}/painted/version-${version}`, path("hero"), { recursive: true });
  const recipe = path("hero/recipe.toml");
  const text = readFileSync(recipe, "utf8");
  const change = (top, end = "") => writeFileSync(recipe, `${top}\n${text}\n${end}`);
  return Object.assign(path, { recipe, change });
}

/** Exports a frame of the folder's hero, sets some pixels counted from the pivot, and imports it. */
export async function paint(path, address, points, hex) {
  const file = path(`${address.replaceAll("/", "--")}.png`);
  await spriteskin("paint", "export", path("hero"), address, "--out", file);
  const { pivot } = dress(await loader.load(path("hero/recipe.toml")), { name: "hero" });
  const image = await readImage(file);
  for (const { x, y } of points) image.pixels[(y + pivot.y) * image.width + x + pivot.x] = hexToRgba(hex);
  writePng(file, image);
  await spriteskin("paint", "import", path("hero"), file);
}

/** The first frame of a strip, with the places and the ground of the pixels in any ramp. */
export async function looking(recipe, strip = "idle/down") {
  const report = emptyReport();
  return { ...lookingAt(await loader.load(recipe, report), strip), warnings: report.warnings };
}

export function lookingAt(outfit, strip = "idle/down") {
  const { template, materials } = outfit;
  const animation = template.animations.find(({ name }) => strip.startsWith(`${name}/`));
  const steps = animation.strips.find(({ direction }) => strip.endsWith(`/${direction}`));
  const [{ frame }] = new Dresser(outfit, false).dressStrip(animation, steps);
  const { unpainted = frame } = frame;
  const placesOf = (ramp) =>
    [...frame.material.keys()]
      .filter((index) => materials.list[frame.material[index]].name === `${ramp}.base`)
      .map((index) => pointIn(frame, index));
  const groundAt = ({ x, y }) => {
    const index = indexIn(unpainted, x, y);
    const part = partOf(template.plan, labelAt(unpainted, index))?.name;
    return part ?? materials.list[unpainted.material[index] ?? 0].name.split(".")[0];
  };
  const groundOf = (ramp) => placesOf(ramp).map(groundAt);
  const from = (origin, ramp) => placesOf(ramp).map(({ x, y }) => [x - origin.x, y - origin.y]);
  return {
    outfit,
    frame,
    groundOf,
    grounds: Object.fromEntries(Object.keys(AS_PAINTED).map((mark) => [mark, groundOf(mark)])),
    fromHead: (ramp) => from(frame.base.head, ramp),
    fromPivot: (ramp) => from(template.pivot, ramp),
  };
}

/** Where some colours lie in the first cell of a sheet, from its pivot. */
export function colorsIn({ width, pixels }, { frame_w, frame_h, pivot }, colors) {
  const cell = { x: -pivot[0], y: -pivot[1], width: frame_w, height: frame_h };
  const all = Array.from({ length: frame_w * frame_h }, (_, index) => pointIn(cell, index));
  return colors.map((color) =>
    all.filter(({ x, y }) => pixels[(y - cell.y) * width + x - cell.x] === color).map(({ x, y }) => [x, y]),
  );
}
