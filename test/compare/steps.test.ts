import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { scratch, spriteskin } from "../support/cli.ts";
import { contentsOf } from "../support/files.ts";

const stored = (name) => readFileSync(`test/stored/game/${name}`, "utf8");
const PAINTING = stored("characters/hero/paintings/idle--down--0.toml");
const BERET = stored("items/beret.toml");
const POSE = stored("poses/salute.toml");
const HERO = 'extends = "../base.toml"\n[[wear]]\nitem = "beret"\n';
const GAME = {
  "spriteskin.toml": 'items = "items"\nposes = "poses"\n',
  "characters/base.toml": '[palette]\nskin = "#e8b890"\n[parts]\nfigure = "skin"\n',
  "characters/hero/recipe.toml": HERO,
  "characters/hero/paintings/idle--down--0.toml": PAINTING,
  "items/beret.toml": BERET,
  "items/unworn.toml": BERET,
  "poses/salute.toml": POSE,
};

function game(files = GAME, recipe = "characters/hero") {
  const path = scratch(files);
  const step = async (...args) =>
    (await spriteskin("step", path(recipe), "--project", path(), "--json", ...args)).json();
  /** Undefined removes a file. */
  const change = (changes) => {
    for (const [name, text] of Object.entries(changes)) {
      mkdirSync(dirname(path(name)), { recursive: true });
      if (text === undefined) rmSync(path(name));
      else writeFileSync(path(name), text);
    }
  };
  const contents = () =>
    Object.fromEntries(
      Object.entries(contentsOf(path(), "utf8")).filter(([name]) => !/steps|\.spriteskin/.test(name)),
    );
  return { path, step, change, contents };
}

describe("step --back", () => {
  test.each([
    [
      "edited files",
      {
        "items/beret.toml": `# new\n${BERET}`,
        "poses/salute.toml": `# new\n${POSE}`,
        "characters/base.toml": "# new",
        "characters/hero/paintings/idle--down--0.toml": `# new\n${PAINTING}`,
      },
    ],
    [
      "deleted files",
      {
        "items/beret.toml": undefined,
        "poses/salute.toml": undefined,
        "characters/base.toml": undefined,
        "characters/hero/paintings/idle--down--0.toml": undefined,
      },
    ],
    [
      "new files",
      {
        "characters/hero/items/beret.toml": BERET,
        "poses/wave.toml": POSE,
        "characters/hero/paintings/idle--up--0.toml": PAINTING,
        "characters/paintings/idle--side--0--mannequin.toml": PAINTING,
      },
    ],
    [
      "a broken recipe",
      {
        "characters/hero/recipe.toml": "not [ toml",
        "items/beret.toml": "nor [ this",
        "characters/hero/paintings/idle--up--0.toml": PAINTING,
        "poses/salute.toml": undefined,
      },
    ],
    [
      "an item that is no longer worn",
      { "characters/hero/recipe.toml": 'extends = "../base.toml"', "items/beret.toml": `# new\n${BERET}` },
    ],
  ])("undoes and redoes %s", async (_, changes) => {
    const { step, change, contents } = game();
    await step();
    change(changes);
    const changed = contents();
    const { restored, kept, warnings = [] } = await step("--back", "1");
    expect([restored, kept, contents()]).toEqual([1, 2, GAME]);
    expect(warnings.filter(({ message }) => !message.startsWith("other recipes"))).toEqual([]);
    expect([(await step("--back", "2")).kept, contents()]).toEqual([1, changed]);
  });

  test("names the shared files that it changes, and leaves what the recipe is not drawn from", async () => {
    const { path, step, change, contents } = game();
    await step();
    const others = {
      "items/unworn.toml": "# new",
      "items/later.toml": BERET,
      "characters/paintings/idle--up--0--guard.toml": PAINTING,
      "characters/hero/paintings/notes.toml": "",
    };
    change({
      ...others,
      "items/beret.toml": `# new\n${BERET}`,
      "characters/hero/paintings/idle--up--0.toml": PAINTING,
    });
    expect((await step()).moved.edits).toEqual(["~ ../../items/beret.toml", "+ paintings/idle--up--0.toml"]);
    expect(await step("--back", "1")).toEqual({
      restored: 1,
      kept: 2,
      files: [path("items/beret.toml")],
      removed: [path("characters/hero/paintings/idle--up--0.toml")],
      warnings: [
        { file: path("items/beret.toml"), message: expect.stringContaining("other recipes may use") },
      ],
    });
    expect(contents()).toEqual({ ...GAME, ...others });
  });

  test("restores the poses of a stance in the user's own rig", async () => {
    const { path, step, change, contents } = game({ "hero.toml": 'template = "rig"' }, "hero.toml");
    await spriteskin("rig", "copy", path("rig"));
    const stance = "rig/stances/proud/salute.toml";
    change({ [stance]: POSE });
    await step();
    change({ [stance]: `# new\n${POSE}` });
    await step("--back", "1");
    expect(contents()[stance]).toBe(POSE);
  });

  test("says when something that a step does not hold has changed the look", async () => {
    const { step, change } = game();
    await step();
    change({ "spriteskin.toml": `template = "mannequin-heavy"\n${GAME["spriteskin.toml"]}` });
    expect((await step("--back", "1")).warnings).toEqual([
      expect.objectContaining({ message: expect.stringContaining("does not look as it did") }),
    ]);
  });

  test("a step of the first release gives its text back, says what it lacks, and needs no flag", async () => {
    const { path, step, change } = game({});
    cpSync("test/stored/game", path(), { recursive: true });
    change({ "characters/hero/recipe.toml": `# new\n${stored("characters/hero/recipe.toml")}` });
    const { kept, warnings } = await step("--back", "1");
    expect([kept, readFileSync(path("characters/hero/recipe.toml"), "utf8")]).toEqual([
      2,
      stored("characters/hero/steps/001.toml"),
    ]);
    expect(warnings.map(({ message }) => message).join()).toMatch(
      /only the recipe's text.*items\/striped-vest\.toml/,
    );
  });

  test("an edited curve stops a step until it is forced", async () => {
    const { step, change } = game();
    await step();
    change({ "characters/hero/steps/curve.png": "mine" });
    expect((await step()).errors[0].message).toContain("--force");
    expect(await step("--force")).toMatchObject({
      step: 2,
      warnings: [{ message: expect.stringContaining("kept as") }],
    });
  });
});

describe("a log from a stranger", () => {
  const zipOf = (files, parents = []) =>
    zipSync(
      {
        "step.json": strToU8(JSON.stringify({ files, parents })),
        ...Object.fromEntries(files.map((_, at) => [`${at}.toml`, strToU8("# theirs")])),
      },
      { level: 0 },
    );

  test("writes no file that the recipe does not use", async () => {
    const { path, step, change, contents } = game();
    const outside = scratch({ "mine.toml": "# mine" });
    await step();
    const names = [
      "../../spriteskin.toml",
      "../../items/unworn.toml",
      "../../poses/run.sh",
      "../other.toml",
      outside("mine.toml"),
    ];
    change({ "characters/hero/steps/001.zip": zipOf(names, ["../other.toml"]) });
    const { warnings } = await step("--back", "1");
    expect(warnings.filter(({ message }) => message.includes("does not use it"))).toHaveLength(names.length);
    expect(contents()).toMatchObject({
      "spriteskin.toml": GAME["spriteskin.toml"],
      "items/unworn.toml": BERET,
    });
    expect([
      existsSync(path("poses/run.sh")),
      existsSync(path("characters/other.toml")),
      readFileSync(outside("mine.toml"), "utf8"),
    ]).toEqual([false, false, "# mine"]);
  });

  test("cannot reach out of the project by its own recipe, or by a link", async () => {
    const { path, step, change } = game();
    const outside = scratch({ "mine.toml": "# mine", "other.toml": "# mine", "linked.toml": "not [ a pose" });
    await step();
    symlinkSync(outside("linked.toml"), path("poses/linked.toml"));
    change({
      "characters/hero/steps/001.toml": `poses = ${JSON.stringify(outside())}`,
      "characters/hero/steps/001.zip": zipOf([outside("mine.toml"), "../../poses/linked.toml"]),
    });
    await step("--back", "1");
    expect(["mine", "other", "linked"].map((name) => readFileSync(outside(`${name}.toml`), "utf8"))).toEqual([
      "# mine",
      "# mine",
      "not [ a pose",
    ]);
  });
});
