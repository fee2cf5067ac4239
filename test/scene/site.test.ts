import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, it } from "vitest";
import { PlaySite } from "../../src/apps/playground/server/site.ts";
import { rgbaToHex } from "../../src/pixels/color.ts";
import { scratch, spriteskin, startSpriteskin } from "../support/cli.ts";
import { decode } from "../support/mockups.ts";
import { YARD_PROPS, yardScene } from "./yard.ts";

const SLIME = 'extends = "blue-slime"';
const HAT = 'slot = "headwear"\nrules = []';
const scene = (settings = ""): string => yardScene(`start = [9, 9]\n${settings}`);

describe("a file that was missing is taken up once it is written", () => {
  const wearing = 'wear = [{ item = "hat" }]';
  it.each<[string, Record<string, string>, string, string]>([
    ["an item, in a new folder", { "hero.toml": wearing }, "items/heads/hat.toml", HAT],
    ["a parent beside it", { "hero.toml": 'extends = "base"' }, "base.toml", SLIME],
    ["a parent down a new path", { "hero.toml": 'extends = "a/b/base.toml"' }, "a/b/base.toml", SLIME],
    [
      "a parent elsewhere in the project",
      { "hero.toml": 'extends = "base"', "spriteskin.toml": "" },
      "characters/old/base/recipe.toml",
      SLIME,
    ],
    [
      "an animal",
      { "yard.toml": scene('animals = [{ recipe = "pets/blob", at = [9, 9] }]') },
      "pets/blob.toml",
      SLIME,
    ],
    [
      "the project's items",
      { "hero.toml": wearing, "spriteskin.toml": 'items = ["gear"]' },
      "gear/hat.toml",
      HAT,
    ],
    ["the project's palette", { "spriteskin.toml": 'palette = "two.hex"' }, "two.hex", "000000\nffffff\n"],
  ])("%s", async (_, files, missing, text) => {
    const path = scratch({ ...YARD_PROPS, "hero.toml": SLIME, "yard.toml": scene(), ...files });
    const places = ["--props", path("props"), "--scene", path("yard.toml"), "--project", path()];
    const server = startSpriteskin("play", path("hero.toml"), ...places, "--port", "0");
    let printed = "";
    server.stdout.on("data", (line) => {
      printed += line;
    });
    try {
      await expect.poll(() => printed, { timeout: 60_000 }).toContain("showing the last good build");
      mkdirSync(dirname(path(missing)), { recursive: true });
      writeFileSync(path(missing), text);
      await expect.poll(() => printed, { timeout: 20_000 }).toContain("playing at");
    } finally {
      server.kill();
    }
  });
});

it("keeps the extras and the bundled cast to the project's palette, as it is edited", async () => {
  const path = scratch({
    ...YARD_PROPS,
    "spriteskin.toml": 'palette = "two.hex"',
    "props/scene.toml": scene("crowd.count = 1"),
  });
  const site = new PlaySite([], { project: path(), scene: path("props/scene.toml") });
  const revisions = new Set<string>();
  for (const light of ["#ffffff", "#ff8000"]) {
    writeFileSync(path("two.hex"), `000000\n${light.slice(1)}\n`);
    expect(await site.parts[0]()).toContain(path("two.hex"));
    const { extras, players } = site.manifest();
    for (const folder of [extras[0], players[0]]) {
      const { pixels } = await decode((await site.find(`${folder.path}/sheet.png`)) as Uint8Array);
      expect([...new Set(pixels)].filter(Boolean).map(rgbaToHex).sort()).toEqual(["#000000", light]);
      revisions.add(folder.revision);
    }
  }
  expect(revisions.size).toBe(4);
});

describe("check", () => {
  const checked = (text: string, ...more: string[]): ReturnType<typeof spriteskin> => {
    const path = scratch({ ...YARD_PROPS, "spriteskin.toml": 'props = ["props"]', "yard.toml": text });
    return spriteskin("check", path("yard.toml"), "--project", path(), ...more);
  };

  it("passes the rooftop, and a scene of the project's props", async () => {
    expect((await spriteskin("check", "assets/scenes/rooftop.toml")).stdout).toBe("0 errors, 0 warnings\n");
    expect((await checked(scene())).stdout).toBe("0 errors, 0 warnings\n");
    expect((await checked(scene(), "--props", "rooftop")).stderr).toContain("unknown tile `plain`");
  });

  it.each([
    [scene('props = [{ prop = "crat", at = [9, 9] }]'), /yard\.toml:6:\d+: unknown prop `crat`/],
    [scene('crowd.theme = "fantsy"'), /yard\.toml:6:\d+: .*`fantasy`/],
    [scene('animals = [{ recipe = "tabbby", at = [9, 9] }]'), /yard\.toml:6:\d+: .*`tabby`/],
    [yardScene(""), /`start`/],
  ])("finds a scene's own error (%#)", async (text, error) => {
    const { stdout, stderr } = await checked(text);
    expect([stdout, stderr]).toEqual(["1 error, 0 warnings\n", expect.stringMatching(error)]);
  });

  it.each([
    [
      scene('props = [{ prop = "crate", at = [9, 9], light.radius = 40 }]'),
      /:6:\d+: this light has no `color`/,
    ],
    [
      scene('props = [{ prop = "crate_blue", at = [9, 9] }]\nevery.crate.light.radius = 40'),
      /:7:\d+: this light has no `color`/,
    ],
    [
      scene().replace("[floor]", '[floor]\nlegend.g.light = { color = "#fff", beam = true }'),
      /only a prop's light/,
    ],
  ])("warns of a light that does not do what it says (%#)", async (text, warning) => {
    const { stdout, stderr } = await checked(text);
    expect([stdout, stderr]).toEqual(["0 errors, 1 warning\n", expect.stringMatching(warning)]);
  });

  it("takes a set's own scene with the set, and no scene for a character", async () => {
    const path = scratch({
      ...YARD_PROPS,
      "props/scene.toml": scene("rain = 2"),
      "spriteskin.toml": 'recipes = ["*"]',
      "yard.toml": scene(),
      "blob.toml": SLIME,
    });
    expect((await spriteskin("check", path("props"))).stderr).toMatch(/scene\.toml:6/);
    expect((await spriteskin("check", "--project", path())).code).toBe(0);
    expect((await spriteskin("play", path("yard.toml"))).stderr).toContain("give it with --scene");
  });
});
