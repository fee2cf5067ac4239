import { describe, expect, test } from "vitest";
import { dress } from "../../src/index.ts";
import { outfitOf, pixelsAt } from "../support/wearing.ts";

const RED = "#ff0000";
const BLUE = "#0000ff";
const TORSO = `type = "surface", part = "torso", color = "${RED}"`;

const recipe = (rule, build) => `template = "${build}"
palette = { cloth = "#7f93b8", own = { base = "#808080", darker = "${BLUE}" } }
parts."head+body+fx" = "cloth"
rules = [{ ${rule} }]`;

/** Gives the pixels at an address, of one colour if that is given. */
async function drawn(rule, build = "mannequin-tall") {
  const outfit = await outfitOf(recipe(rule, build));
  const character = dress(outfit, { name: "test" });
  return (address, color) => pixelsAt(character, address).filter((pixel) => !color || pixel.color === color);
}

const rowsOf = (pixels) =>
  [...new Set(pixels.map(({ y }) => y))].map((row) => pixels.filter(({ y }) => y === row).map(({ x }) => x));

describe("sizes", () => {
  const colorsOn = async (rule, build) =>
    [...new Set((await drawn(rule, build))("idle/down/0").map(({ color }) => color))].filter((color) =>
      [RED, BLUE].includes(color),
    );

  test.each([
    ["mannequin-small", []],
    ["mannequin", [RED]],
    ["mannequin-tall", [BLUE]],
  ])("a rule keeps to its sizes, and takes the keys for each: %s", async (build, colors) => {
    const rule = `${TORSO}, sizes = ["usual", "tall", "giant"], per_size."tall+giant" = { color = "${BLUE}" }`;
    expect(await colorsOn(rule, build)).toEqual(colors);
  });

  test("a grid for a named size is used as drawn, and one for every size is enlarged", async () => {
    const stamp = `type = "stamp", on = "hip", offset = [0, 0, 12], outline = "none", legend.o = "${RED}", grids."*" = "oooo\\noooo"`;
    expect((await drawn(`${stamp}, sizes = ["tall"]`))("idle/down/0", RED)).toHaveLength(8);
    expect((await drawn(stamp))("idle/down/0", RED).length).toBeGreaterThan(8);
  });

  test.each([
    [`${TORSO}, sizes = ["huge"]`, /huge/],
    [`${TORSO}, per_size.usual = { along = 0.5 }`, /`per_size` has no `usual`/],
    [`${TORSO}, sizes = ["tall"], per_size.giant = { along = 0.5 }`, /`giant` is not among/],
    [`${TORSO}, per_size = { tall = {}, "tall+giant" = {} }`, /`tall` is in `per_size` twice/],
    [`${TORSO}, per_size.giant = { along = 7 }`, /recipe.toml:4:.*along/],
    [`${TORSO}, width = 2`, /`width` is for a line/],
    [`${TORSO}, along = 0.5, count = 3`, /`count` needs a range/],
    [`${TORSO}, around = 0, around_end = [0, 40]`, /`around_end` must be one number/],
    [`type = "fold", part = "torso", color = "cloth"`, /`torso` has no elbow or knee/],
  ])("%s is refused", async (rule, message) => {
    await expect(outfitOf(recipe(rule, "mannequin"))).rejects.toThrow(message);
  });
});

describe("cutting a surface", () => {
  test("a tapered patch narrows to a V, and its rim runs down both sides", async () => {
    const at = await drawn(
      `${TORSO}, along = [0.2, 0.8], around = [-50, 50], around_end = [-8, 8], rim = "${BLUE}"`,
    );
    const rows = rowsOf(at("idle/down/0").filter(({ color }) => color === RED || color === BLUE));
    const widths = rows.map(({ length }) => length);
    expect(widths).toEqual(widths.toSorted((a, b) => b - a));
    expect(widths[0] - widths.at(-1)).toBeGreaterThanOrEqual(4);
    expect(rowsOf(at("idle/down/0", BLUE))[2]).toEqual([rows[2][0], rows[2].at(-1)]);
  });

  test.each([2, 3])("a seam stays %i pixels wide as the chest turns in a walk", async (width) => {
    const at = await drawn(`${TORSO}, along = [0.3, 0.7], around = 0, width = ${width}`);
    const rows = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((frame) => rowsOf(at(`walk/down/${frame}`, RED)));
    expect(new Set(rows.map(({ length }) => length))).toEqual(new Set([width]));
  });

  test("a count on a mirrored seam is two rows of buttons", async () => {
    const at = await drawn(`${TORSO}, along = [0.3, 0.8], around = 20, count = 3, mirror = true`);
    const rows = rowsOf(at("idle/down/0", RED));
    expect(rows.map(({ length }) => length)).toEqual([2, 2, 2]);
  });
});

test("a fold shows behind a bent knee, and not on a straight leg", async () => {
  const at = await drawn(`type = "fold", part = "leg_r", color = "${RED}", bend = 40`);
  expect(at("idle/down/0", RED)).toEqual([]);
  const creases = [0, 1, 2, 3, 4, 5, 6, 7].map((frame) => at(`run/side/${frame}`, RED).length);
  expect(creases.filter((count) => count > 0).length).toBeGreaterThanOrEqual(3);
  expect(Math.max(...creases)).toBeLessThanOrEqual(6);
});

test("a sole by contour has one pixel in every column of a tilted foot", async () => {
  const at = await drawn(`type = "rows", part = "foot_r", color = "${RED}", contour = true`);
  const soles = [0, 1, 2, 3, 4, 5, 6, 7].map((frame) => at(`walk/side/${frame}`, RED));
  for (const sole of soles) expect(new Set(sole.map(({ x }) => x)).size).toBe(sole.length);
  expect(soles.some((sole) => rowsOf(sole).length > 1)).toBe(true);
});

describe("a stepped colour", () => {
  const torsoIn = async (color) =>
    (await drawn(`type = "all", part = "torso", color = "${color}"`))("idle/down/0")
      .filter(({ part }) => part === "torso")
      .map(({ material }) => material.replace("cloth.", ""));

  test.each([
    ["darker", ["highlight>base", "base>shade", "shade>deep"]],
    ["dimmer", ["highlight>base", "base>light", "shade>deep"]],
    ["lighter", ["base>highlight", "shade>base"]],
  ])("%s moves each tone along the ramp", async (step, moves) => {
    const [before, after] = [await torsoIn("cloth"), await torsoIn(`cloth.${step}`)];
    const seen = before.flatMap((slot, index) => (slot === after[index] ? [] : `${slot}>${after[index]}`));
    expect(new Set(seen)).toEqual(new Set(moves));
  });

  test("yields to a slot of that name, and stays put on a ramp with nowhere to go", async () => {
    expect(await torsoIn("own.darker")).toContain("own.darker");
    expect(await torsoIn("own.lighter")).toContain("own.base");
  });
});
