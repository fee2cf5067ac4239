import { readFileSync, writeFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { Loader, pack } from "../../src/hosts/node/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { fillBox } from "../../src/pixels/image.ts";
import { dressAnimations } from "../../src/runtime/dressing.ts";
import { type Figure, loadPack } from "../../src/runtime/index.ts";
import { answeringAnimations } from "../../src/template/choice.ts";
import { HERO, project } from "../finish/project.ts";
import { figure, png, sheetOf } from "../import/figures.ts";
import { runImport } from "../import/run-import.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { labelFile } from "../support/dressing.ts";
import { type BuiltSheet, built, expectSameSheet, framesOf, packed } from "./sheets.ts";

const PARENT = `template = "mannequin-slim"
[palette]
team = "#3f4d78"
[[wear]]
item = "ponytail"
[[wear]]
item = "cap"
[[wear]]
item = "bomber"
colors = { main = "team", trim = "#f67a26" }
[[wear]]
item = "sword"
`;

const CHILD = `extends = "parent"
[palette]
team = "#b03040"
skin = "#8a5a3c"
[[wear]]
item = "none"
slot = "headwear"
[[wear]]
item = "bomber"
colors = { trim = "#40c080" }
[[wear]]
item = "energy-blade"
colors = { glow = "#ff40c0" }
[[wear]]
item = "cape"
colors = { main = "team" }
[[wear]]
item = "dagger"
side = "left"
`;

describe("on the rig, the runtime's pixels equal the command's", () => {
  const path = scratch({ "parent.toml": PARENT, "child.toml": CHILD });
  const loader = new Loader();
  let parent: Figure;
  let child: Figure;
  let expected: BuiltSheet;

  beforeAll(async () => {
    parent = (await loadPack((await pack([path("parent.toml")], { wear: ["all"] }, loader)).bytes)).figure();
    child = parent
      .takeOff("headwear")
      .wear("energy-blade")
      .wear("cape", { colors: { main: "team" } })
      .wear("dagger", { side: "left" })
      .recolor({
        team: "#b03040",
        skin: "#8a5a3c",
        "bomber:trim": "#40c080",
        "energy-blade:glow": "#ff40c0",
      });
    expected = await built(path("child.toml"));
  });

  test("in every frame, after gear and colours have changed", () => {
    expectSameSheet(child.sheet(), expected);
  });

  test("in a few chosen frames", () => {
    const sheet = child.sheet({ anims: ["run", "sit"], facings: ["side_l", "up"] });
    expect(Object.entries(sheet.json.anims).map(([name, strips]) => [name, Object.keys(strips)])).toEqual([
      ["run", ["side_l", "up"]],
      ["sit", ["side_l", "up"]],
    ]);
    expect(framesOf(expected.json, expected.color)).toMatchObject(framesOf(sheet.json, sheet.colorImage()));
  });

  test("from a pack of a few animations", async () => {
    const { bytes } = await pack([path("child.toml")], { anims: ["run"] }, loader);
    const sheet = (await loadPack(bytes)).figure().sheet();
    expect(Object.keys(sheet.json.anims)).toEqual(["idle", "run"]);
    expect(framesOf(expected.json, expected.color)).toMatchObject(framesOf(sheet.json, sheet.colorImage()));
  });

  test("for every bundled item, as packed and as read from its file", async () => {
    const bare = parent.worn.reduce((dressed, { item }) => dressed.takeOff(item), parent);
    const choice = { anims: ["hurt"], facings: ["down_side_l"] } as const;
    expect(bare.wardrobe).toHaveLength(loader.wardrobe.all().length);
    for (const { name } of bare.wardrobe) {
      const text = `template = "mannequin-slim"\n[[wear]]\nitem = "${name}"`;
      const outfit = await loader.load({ path: path("one.toml"), text });
      const { sheet } = dressAnimations(outfit, name, answeringAnimations({ name, ...outfit }, choice));
      const colors = Buffer.from(Uint32Array.from(sheet.indices, (index) => sheet.palette[index]).buffer);
      expect(colors.equals(Buffer.from(bare.wear(name).sheet(choice).colorImage().pixels.buffer)), name).toBe(
        true,
      );
    }
  });
});

test("on an imported template, with what its artist drew and its credit", async () => {
  const shadow = hexToRgba("#00000060");
  const cells = (["down", "side"] as const).map((view) => {
    const cell = figure(view);
    fillBox(cell, { x: 6, y: 24, width: 12, height: 2 }, shadow);
    return [cell, figure(view, { y: 4 })];
  });
  const path = scratch({
    "sheet.png": png(sheetOf(cells)),
    "layout.toml":
      'cell = [24, 28]\n[[animations]]\nname = "walk"\nms = 120\nrows = { down = 0, side = 1 }\ncolumns = [0, 1]',
    "hero.toml": 'template = "figure"\n[[wear]]\nitem = "tunic"\n[[wear]]\nitem = "cape"',
  });
  const [source, layout, out] = ["sheet.png", "layout.toml", "figure"].map((name) => path(name));
  await runImport({ source, layout, out, credit: "Drawn by Ana" });

  const hero = (await packed(path("hero.toml"))).figure();
  expectSameSheet(hero.sheet(), await built(path("hero.toml")));
  expect(hero.sheet().json.credit).toBe("Drawn by Ana");
  expect(hero.sheet().colorImage().pixels).toContain(shadow);
});

test("when the chosen frames are of another height than the standing figure, which sizes gear", async () => {
  const crouching = ["  ####  |..HHHH..", "  #..#  |..HHHH..", "  #..#  |..TTTT..", "  ####  |..PPPP.."];
  const blank = `${" ".repeat(14)}|${".".repeat(14)}`;
  const rows = crouching.map((row) => `   ${row.replace("|", "   |...")}...`);
  const path = project({
    "figure/labels/003.txt": labelFile([...Array(12).fill(blank), ...rows, blank, blank], "side@3,9"),
    "figure/template.toml": `cell = [14, 18]
      head.side = [8, 7]
      [[animations]]
      name = "idle"
      facings.side = { frames = [0], ms = 100 }
      [[animations]]
      name = "sneak"
      speed = 12
      facings.side = { frames = [3, 0, 2], ms = 100 }`,
    "hero/recipe.toml": `${HERO}[[wear]]\nitem = "cape"\n[[wear]]\nitem = "ponytail"`,
  });
  const sheet = (await packed(path("hero"))).figure().sheet({ anims: ["sneak"] });
  const { json, color } = await built(path("hero"));
  expect(framesOf(json, color)).toMatchObject(framesOf(sheet.json, sheet.colorImage()));
});

test("for a recipe that a sheet carries, with its painting", async () => {
  const path = project();
  await path.paint("walk/side/1", [[6, 11, "#e8b84a"]]);
  await spriteskin("build", path("hero"), "--out", path("out"));
  const carried = await packed(path("out/hero/sheet.png"), "--template", path("figure"));
  expectSameSheet(carried.figure().sheet(), await built(path("hero")));
});

describe("a recolouring", () => {
  /** Gives what the command builds with some of the recipe's text changed. */
  function builtWith(recipe: string, from: string, to: string): Promise<BuiltSheet> {
    writeFileSync(recipe, readFileSync(recipe, "utf8").replace(from, to));
    return built(recipe);
  }

  test("reuses the dressed frames, and reaches paintings, glow and light", async () => {
    const path = project({ "hero/recipe.toml": `${HERO}[light]\ncolor = "neon"\n` });
    await path.paint("walk/side/1", [[6, 11, "#3ff0ff"]]);
    const hero = (await packed(path("hero"))).figure();
    const [before, after] = [hero.sheet(), hero.recolor({ neon: "#ff50a0" }).sheet()];

    expect(after.indexed.indices).toBe(before.indexed.indices);
    expect(before.colorImage().pixels).toContain(hexToRgba("#3ff0ff"));
    expectSameSheet(after, await builtWith(path("hero/recipe.toml"), "#3ff0ff", "#ff50a0"));
  });

  test("dresses again when a ramp gains slots", async () => {
    const flat = '{ base = "#3f4d78" }';
    const path = project({ "hero/recipe.toml": HERO.replace('"#3f4d78"', flat) });
    const hero = (await packed(path("hero"))).figure();
    hero.sheet();
    const expected = await builtWith(path("hero/recipe.toml"), flat, '"#a03030"');
    expectSameSheet(hero.recolor({ coat: "#a03030" }).sheet(), expected);
  });

  test("dresses again when a painted pixel turns too dark to be outlined", async () => {
    const path = project();
    await path.paint("walk/side/1", [[12, 11, "#e8b84a"]]);
    const hero = (await packed(path("hero"))).figure();
    hero.sheet();
    const expected = await builtWith(path("hero/recipe.toml"), "#e8b84a", "#100c04");
    expectSameSheet(hero.recolor({ gold: "#100c04" }).sheet(), expected);
  });
});
