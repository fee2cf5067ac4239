import { cpSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadRigTemplate } from "../../src/hosts/node/index.ts";
import { game, plainRecipe } from "../project/game.ts";
import { STORED } from "../safety/formats.ts";
import { readJson } from "../support/project.ts";
import { put, read, runIn } from "./support.ts";

/** The user's own `cat` is the small template, whose only animation is `walk`. */
function withOwnCat(files) {
  const path = game("", files);
  cpSync(path("figure"), path("cat"), { recursive: true });
  return path;
}

const animationsIn = (file) => Object.keys(readJson(file).anims);

describe("the user's template wins over a bundled one of its name", () => {
  test.each([
    ["a recipe", { "tom.toml": `template = "cat"\n${plainRecipe()}` }, []],
    ["a path", { "tom.toml": `template = "./cat"\n${plainRecipe()}` }, []],
    ["the project", { "tom.toml": plainRecipe(), "spriteskin.toml": 'template = "cat"' }, []],
    ["--template", { "tom.toml": plainRecipe() }, ["--template", "cat"]],
  ])("in %s", async (_, files, flags) => {
    const path = withOwnCat(files);
    expect(await runIn(path(), "build", "tom.toml", ...flags)).toMatchObject({ code: 0 });
    expect(animationsIn(path("out/tom/sheet.json"))).toEqual(["walk"]);
    // Its sheet must not reopen on the bundled one.
    expect((await runIn(path(), "preview", "out/tom/sheet.png")).stderr).toContain("--template");
  });

  test("but not for a bundled coat, or a recipe in another folder", async () => {
    const path = withOwnCat({ "pets/tom.toml": 'template = "cat"' });
    await runIn(path(), "build", "tabby", "pets/tom.toml", "--anims", "idle", "--facings", "side");
    for (const name of ["tabby", "tom"])
      expect(animationsIn(path("out", name, "sheet.json"))).toEqual(["idle"]);
  });

  test("in new, crowd, rig bake and the library", async () => {
    const path = withOwnCat({});
    cpSync(path("figure"), path("mannequin-slim"), { recursive: true });
    cpSync(`${STORED}/rig`, path("dog"), { recursive: true });
    await runIn(path(), "new", "pets/tom", "--template", "cat");
    expect(read(path("pets/tom/recipe.toml"))).toContain('template = "../../cat"');
    await runIn(
      path(),
      "crowd",
      "--count",
      "1",
      "--recipes-only",
      "--template",
      "mannequin-slim",
      "--out",
      "c",
    );
    expect(read(path("c/member-0001/recipe.toml"))).toContain('template = "../../mannequin-slim"');
    expect((await runIn(path(), "rig", "bake", "dog", "--out", "baked")).stdout).toContain("of tiny");

    const start = process.cwd();
    process.chdir(path());
    try {
      expect(loadRigTemplate("dog").name).toBe("tiny");
    } finally {
      process.chdir(start);
    }
  });
});

describe("the user's recipe wins over a bundled name", () => {
  test.each(["courier.toml", "courier/recipe.toml", "characters/town/courier.toml"])(
    "as %s",
    async (file) => {
      const path = game("", { [file]: plainRecipe() });
      expect((await runIn(path(), "build", "courier")).code).toBe(0);
      expect(animationsIn(path("out/courier/sheet.json"))).toEqual(["walk"]);
      expect((await runIn(path(), "query", "courier", "--count", "--json")).json().frameCount).toBe(6);
    },
  );

  test("in a project's patterns", async () => {
    const path = game('recipes = ["courier"]', { "courier.toml": plainRecipe() });
    await path.run("build");
    expect(animationsIn(path("out/courier/sheet.json"))).toEqual(["walk"]);
  });

  test("in check, where the name is also a bundled template's", async () => {
    const path = game("", { "slime/recipe.toml": 'wear = [{ item = "nothing" }]' });
    expect((await runIn(path(), "check", "slime")).stderr).toContain("unknown item");
  });
});

test.each(["skeleton", "template", "props"])("a recipe called %s.toml hides no other", async (name) => {
  const path = game();
  put(path(`characters/foes/${name}.toml`), plainRecipe());
  put(path("characters/foes/zombie.toml"), plainRecipe());
  expect((await path.run("build")).code).toBe(0);
  expect(readJson(path("out/index.json")).sort()).toEqual(["ann", "bo", name, "zombie"]);
  expect((await path.run("check", "--json")).json().errors).toEqual([]);
});
