// Input as people on Windows type and save it.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readPaletteFile } from "../../src/hosts/node/index.ts";
import { rgbaToHex } from "../../src/pixels/color.ts";
import { scratch, spriteskin } from "../support/cli.ts";

const FEW = ["--anims", "idle", "--facings", "down"];
const PLAIN = '[palette]\nskin = "#c98a5e"\n[parts]\n"figure+fx" = "skin"\n';

async function sheetOf(path, recipe) {
  const { code, stderr } = await spriteskin(
    "build",
    path(recipe),
    "--out",
    path("out"),
    "--no-recipe",
    ...FEW,
  );
  expect([code, stderr]).toEqual([0, ""]);
  return readFileSync(path("out", recipe.replace(".toml", ""), "sheet.png"));
}

describe("a list that PowerShell has joined with spaces", () => {
  test.each([
    ["build courier --out OUT", { anims: "idle,walk", facings: "down,side", format: "pixi,phaser" }],
    ["pack courier --out OUT", { anims: "idle,walk", wear: "cap,belt" }],
    ["query courier", { anims: "idle,walk", facings: "down,up", label: "arms,torso", item: "visor,bomber" }],
  ])("is the list: %s", async (line, lists) => {
    const path = scratch();
    const run = async (between) => {
      const flags = Object.entries(lists).flatMap(([name, list]) => [
        `--${name}`,
        list.replace(",", between),
      ]);
      const words = line.split(" ").map((word) => (word === "OUT" ? path("out") : word));
      const { code, stdout } = await spriteskin(...words, ...flags, "--json");
      return [code, JSON.parse(stdout, (key, value) => (key === "changed" ? undefined : value))];
    };
    expect(await run(" ")).toEqual([0, (await run(","))[1]]);
  });

  test("unless it is one name", async () => {
    const path = scratch({ "items/cap belt.toml": 'slot = "neck"\n[parts]\nneck = "#123456"\n' });
    const flags = ["--items", path("items"), "--wear", "cap belt", "--anims", "idle", "--out", path("pack")];
    const [{ items }] = (await spriteskin("pack", "courier", ...flags, "--json")).json().characters;
    expect(items.filter((name) => /^cap/.test(name))).toEqual(["cap belt"]);
  });
});

describe("a path with backslashes", () => {
  test("leads where the one with slashes does", async () => {
    const recipe = (slash) => `extends = 'art${slash}base.toml'\ntemplate = 'art${slash}rig'\n`;
    const path = scratch({ "art/base.toml": PLAIN, "a.toml": recipe("/"), "b.toml": recipe("\\") });
    await spriteskin("rig", "copy", path("art/rig"), "--from", "slime");
    expect(await sheetOf(path, "b.toml")).toEqual(await sheetOf(path, "a.toml"));
  });

  test("that TOML has read as escapes is told so", async () => {
    const path = scratch({ "a.toml": 'extends = "art\\base.toml"' });
    expect((await spriteskin("check", path("a.toml"))).stderr).toMatch(/a.toml:1:.*write \/ in its place/);
  });
});

describe("a colour", () => {
  test.each([
    ["[palette]\nskin = #c98a5e\n\n# hers\nhair = '#000'\n", "2:8"],
    ["[palette]\nskin = #c98a5e", "2:8"],
    ["[palette]\nskin = { shade = '#fff', base = #c98a5e }\n[parts]\n", "2:33"],
  ])("without quotes is named where it stands: %j", async (text, place) => {
    const { stderr } = await spriteskin("check", scratch({ "a.toml": text })("a.toml"));
    expect(stderr).toMatch(new RegExp(`a.toml:${place}: .*in quotes, as in "#c98a5e"`));
  });

  test("in a comment is not blamed for the next line's mistake", async () => {
    const path = scratch({ "a.toml": "name = 'a' # was = #c98a5e\n= 1\n" });
    expect((await spriteskin("check", path("a.toml"))).stderr).toMatch(/a.toml:2:/);
  });

  test("may end in an opaque alpha, and in no other", async () => {
    const ending = (alpha) => PLAIN.replace("5e", `5e${alpha}`);
    const path = scratch({ "a.toml": PLAIN, "b.toml": ending("FF"), "c.toml": ending("80") });
    expect(await sheetOf(path, "b.toml")).toEqual(await sheetOf(path, "a.toml"));
    expect((await spriteskin("check", path("c.toml"))).code).toBe(1);
  });
});

test.each([
  ["a.hex", ";paint.net Palette File\r\n;Colors: 2\r\nFF102030\r\nFFff8000\r\n"],
  ["a.txt", "FF102030\nFFFF8000\n"],
  ["a.hex", "102030ff\nff8000ff\n"],
])("a palette's alpha is found at either end: %s %j", async (name, text) => {
  const colors = await readPaletteFile(scratch({ [name]: text })(name));
  expect(colors.map(rgbaToHex)).toEqual(["#102030", "#ff8000"]);
});
