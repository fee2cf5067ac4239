import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readImage } from "../../src/hosts/node/index.ts";
import { scratch, spriteskin } from "../support/cli.ts";

async function recipesOf(path, ...flags) {
  expect((await spriteskin("crowd", "--out", path("out"), ...flags)).stderr).toBe("");
  const members = readdirSync(path("out")).filter((name) => name.startsWith("member"));
  return members.map((name) => readFileSync(path("out", name, "recipe.toml"), "utf8"));
}
const parentsIn = (recipes) => [...new Set(recipes.map((text) => /extends = "(.*)"/.exec(text)[1]))].sort();

test("a creature's template gives a herd in its own coats, with young among them and no two alike", async () => {
  const recipes = await recipesOf(scratch(), "--template", "horse", "--count", "16", "--recipes-only");
  expect(parentsIn(recipes)).toEqual(["bay-horse", "black-horse", "pinto-horse", "white-horse"]);
  expect(new Set(recipes.map((text) => text.replace(/name = .*/, ""))).size).toBe(16);
  expect(recipes.some((text) => text.includes("size = 0.7"))).toBe(true);
});

test("rules name a pack's coats, the user's own among them, and its members build", async () => {
  const path = scratch({
    "ooze.toml": 'extends = "green-slime"',
    "rules.toml": 'herd = { "ooze.toml" = 1, blue-slime = 1 }\nsizes = [2]',
  });
  const recipes = await recipesOf(path, "--rules", path("rules.toml"), "--count", "6", "--anims", "idle");
  expect(parentsIn(recipes)).toEqual(["../../ooze.toml", "blue-slime"]);
  expect(recipes.every((text) => text.includes("size = 2"))).toBe(true);
  expect((await readImage(path("out/member-0006/sheet.png"))).pixels.some(Boolean)).toBe(true);
});

test("an unknown coat, or people among the animals, is refused with the reason", async () => {
  const path = scratch({ "mixed.toml": "templates = { cat = 1, mannequin = 1 }" });
  const errorOf = async (...flags) => (await spriteskin("crowd", "--out", path("out"), ...flags)).stderr;
  expect(await errorOf("--herd", "wolf,hsuky")).toContain("did you mean `husky`?");
  expect(await errorOf("--rules", path("mixed.toml"))).toMatch(/mixed.toml:1:24: .*two crowds/);
});
