import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FORMATS } from "../../src/export/formats.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { exposed, filesIn, game, succeeds } from "./game.ts";

/** A chunk's keyword, or a key that any recipe, item or painting in `game` has. */
const RECIPE_TEXT = /iTXtspriteskin|palette =|legend|rules =|wear =|hair\.shade|\.toml/;

function carriersIn(folder: string): string[] {
  return [...filesIn(folder)].filter(([, bytes]) => RECIPE_TEXT.test(exposed(bytes))).map(([name]) => name);
}

test("the project's key leaves the recipe and its palette out of every format, and the flags overrule it", async () => {
  const path = game('anims = ["idle"]\nfacings = ["down"]\nrecipe = false\nzip = true', {
    "few.hex": "101018\n804030\ne0b090\nffffff\n",
  });
  const formats = Object.keys(FORMATS).filter((name) => name !== "source");
  const flags = ["--project", path(), "--format", formats.join(), "--palette", path("few.hex")];
  await succeeds("build", ...flags);
  expect(carriersIn(path("out"))).toEqual([]);
  expect((await spriteskin("preview", path("out/hero/sheet.png"))).stderr).toContain("--no-recipe");

  await succeeds("build", ...flags, "--recipe");
  expect(carriersIn(path("out"))).toEqual(["hero.zip", "hero/sheet.png"]);
  await succeeds("build", ...flags, "--no-recipe");
  expect(carriersIn(path("out"))).toEqual([]);
});

test("nor is it in the layout of an imported template", async () => {
  const path = scratch({ "hero.toml": 'palette.skin = "#e8b48c"\nparts.figure = "skin"' });
  const flags = ["--template", packagePath("test", "stored", "imported"), "--format", "source"];
  await succeeds("build", path("hero.toml"), ...flags, "--no-recipe", "--out", path("out"));
  expect(existsSync(path("out/hero/source.png"))).toBe(true);
  expect(carriersIn(path("out"))).toEqual([]);
});

test("such a folder is checked, rebuilt and pruned like any other", async () => {
  const path = scratch({
    "spriteskin.toml": 'recipes = ["cast/*.toml"]\nexport = { anims = ["idle"], recipe = false }',
    "cast/one.toml": 'extends = "green-slime"',
    "cast/two.toml": 'extends = "pink-slime"',
  });
  const build = (...flags) => spriteskin("build", "--project", path(), ...flags);
  await build();
  expect((await build("--check")).code).toBe(0);
  expect((await build("--check", "--recipe")).stderr).toMatch(/one.sheet\.png: stale/);

  const before = readFileSync(path("out/one/sheet.png"));
  writeFileSync(path("cast/one.toml"), 'extends = "blue-slime"');
  rmSync(path("cast/two.toml"));
  expect((await build("--check")).code).toBe(1);
  expect(await build("--prune")).toMatchObject({ code: 0, stderr: "" });
  expect(readFileSync(path("out/one/sheet.png")).equals(before)).toBe(false);
  expect(existsSync(path("out/two/sheet.png"))).toBe(false);
  expect((await build("--check")).code).toBe(0);
});

test("a crowd follows the project's key and the flags, and is made again when they change", async () => {
  const path = scratch({ "spriteskin.toml": 'template = "mannequin-small"\nexport.recipe = false' });
  const sheetsCarrying = async (...flags) => {
    await succeeds("crowd", "--count", "1", "--project", path(), "--out", path("crowd"), ...flags);
    return carriersIn(path("crowd")).filter((name) => !name.endsWith("recipe.toml"));
  };
  expect(await sheetsCarrying()).toEqual([]);
  expect(await sheetsCarrying("--recipe")).toEqual(["member-0001/sheet.png"]);
  expect(await sheetsCarrying("--no-recipe")).toEqual([]);
});
