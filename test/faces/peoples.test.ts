import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundledPeopleNames, findRecipe, Loader } from "../../src/hosts/node/index.ts";
import { stepsOf } from "../../src/index.ts";
import { labelSetOf } from "../../src/template/body-plan.ts";
import { dresserFor } from "../moves/armed.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { outfitOf, pixelsIn, wear } from "../support/wearing.ts";
import { isOnePiece } from "../wardrobe/one-piece.ts";
import { standing } from "./looks.ts";

const PEOPLES = "catfolk demon dwarf elf goblin lizardfolk ogre orc robot skeleton zombie".split(" ");
const loader = new Loader();

test("each people has a head and a silhouette of its own", async () => {
  expect(bundledPeopleNames()).toEqual(PEOPLES);
  const shapes = new Set();
  for (const name of PEOPLES) {
    const outfit = await outfitOf(`face.head = "${name}"`);
    shapes.add(
      ["down", "side"].map((facing) => standing(outfit, facing).images[0].pixels.map(Boolean)).join(),
    );
  }
  expect(shapes.size).toBe(PEOPLES.length);
});

test.each(PEOPLES)("the %s is whole through moves that turn and tumble", async (name) => {
  const report = { errors: [], warnings: [], notes: [] };
  const recipe = loader.readLineage(loader.read(findRecipe(name)), report);
  expect(report).toEqual({ errors: [], warnings: [], notes: [] });
  const { character } = dresserFor(recipe.template.value, ["walk", "roll", "die"])(recipe);
  const effects = labelSetOf(character.template.plan, ["fx"]);
  const noOwners = new Uint8Array(character.painters.length);
  const broken = stepsOf(character).filter(({ step }) => !isOnePiece(step.frame, effects, noOwners));
  expect(broken.map(({ address }) => address)).toEqual([]);
});

test("a skeleton's bones are thinner than limbs, and its clothes are whole", async () => {
  const shown = async (text) => {
    const { character, frames } = standing(await outfitOf(text), "down");
    return pixelsIn(character, frames[0]);
  };
  const { recipe } = await loader.load(findRecipe("skeleton"));
  const bones = wear(recipe.wear.find(({ slot }) => slot === "body").item.name);
  expect((await shown(bones)).length).toBeLessThan(
    (await shown('parts.figure = "#ffffff"\nface.marks = []')).length - 10,
  );
  const ofSweater = async (text) =>
    (await shown(text + wear("sweater"))).filter(({ item }) => item === "sweater");
  expect(await ofSweater(bones)).toEqual(await ofSweater(""));
});

test("each of the example cast takes 25 lines or fewer, and bundled parts alone", () => {
  const files = readdirSync("examples/cast");
  expect(files).toEqual(["alchemist.toml", "astronaut.toml", "innkeeper.toml", "nurse.toml", "samurai.toml"]);
  for (const name of files) {
    const file = loader.read(`examples/cast/${name}`);
    const report = { errors: [], warnings: [], notes: [] };
    loader.readLineage(file, report);
    expect([name, report.errors, file.text.trimEnd().split("\n").length <= 25]).toEqual([name, [], true]);
  }
});

test("a crowd has faces and peoples, as its rules say", async () => {
  const path = scratch({
    "imp.toml": 'extends = "goblin"\npalette.skin = "#aa2244"',
    "rules.toml":
      'themes.fantasy = 1\npeoples = { human = 1, "imp.toml" = 1 }\nface.eyes = { round = 0, sleepy = 1000 }',
    "wrong.toml": "peoples.gobiln = 1",
    "worse.toml": "face.nose.hoked = 1",
  });
  const recipesOf = async (out, ...flags) => {
    expect((await spriteskin("crowd", "--recipes-only", "--out", path(out), ...flags)).stderr).toBe("");
    const folders = readdirSync(path(out)).filter((name) => name.startsWith("member"));
    return folders.map((name) => readFileSync(path(out, name, "recipe.toml"), "utf8"));
  };
  const usual = await recipesOf("usual", "--count", "32");
  expect(new Set(usual.map((text) => /\[face\](\n.+)*/.exec(text)?.[0])).size).toBeGreaterThan(24);

  const own = await recipesOf("own", "--count", "8", "--rules", path("rules.toml"));
  const imps = own.filter((text) => text.includes('extends = "../../imp.toml"'));
  expect(imps.length).toBeGreaterThan(0);
  for (const text of own) {
    expect([text.includes("skin = "), text.includes("[eyes]")]).toEqual([
      !imps.includes(text),
      !imps.includes(text),
    ]);
    expect(text.includes('eyes = "sleepy"')).toBe(!imps.includes(text));
  }
  const errorsIn = async (file) =>
    (await spriteskin("crowd", "--rules", path(file), "--out", path("no"))).stderr;
  expect(await errorsIn("wrong.toml")).toMatch(/wrong.toml:1:\d+: .*did you mean `goblin`/);
  expect(await errorsIn("worse.toml")).toMatch(/worse.toml:1:\d+: .*did you mean `hooked`/);
});
