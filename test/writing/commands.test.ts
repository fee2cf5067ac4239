import { appendFileSync, cpSync, existsSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { connect } from "../agents/client.ts";
import { game, plainRecipe } from "../project/game.ts";
import { STORED } from "../safety/formats.ts";
import { YARD_PROPS, yardScene } from "../scene/yard.ts";
import { contentsOf, filesIn, withSlashes } from "../support/files.ts";
import { backupsIn, put, read, runIn } from "./support.ts";

function workshop() {
  const path = game();
  for (const name of ["imported", "frames.aseprite", "props"])
    cpSync(`${STORED}/${name}`, path(name), { recursive: true });
  cpSync(`${STORED}/game/art/walk--down--2.png`, path("mockup.png"));
  return Object.assign(path, { here: (line) => runIn(path(), ...line.split(" ")) });
}

/** Each command that makes something, and one file that it writes. */
const COMMANDS = [
  ["preview characters/bo", "out/bo/preview.png"],
  ["preview characters/bo --out a.gif", "a.gif"],
  ["heads characters/bo --out a.png", "a.png"],
  ["query characters/bo --label head --draw a.png", "a.png"],
  ["diff characters/bo characters/ann.toml --out a.png", "a.png"],
  ["compare characters/bo --mockup mockup.png --views side --out a.png", "a.png"],
  ["review characters/bo --out review", "review/side.png"],
  ["review characters/bo --out review", "review/questions.toml"],
  ["guide --out a.png", "a.png"],
  ["labels imported --png keys.png", "keys.png"],
  ["labels imported --png characters/ann.toml.png", "characters/ann.toml.png"],
  ["labels imported", "imported/review/idle.png"],
  ["snap mockup.png --pitch 1 --out views", "views/0.png"],
  ["frames frames.aseprite --out frames", "frames/1.png"],
  ["pack characters/bo --out a.skinpack", "a.skinpack"],
  ["paint export characters/bo walk/side --out a.png", "a.png"],
  ["paint export characters/bo walk/side --out a.aseprite", "a.aseprite"],
  ["item export --out a.png", "a.png"],
  ["props build props --out atlas", "atlas/atlas.json"],
  ["props show props --beside characters/bo --out a.png", "a.png"],
  ["crowd --count 1 --recipes-only --out crowd", "crowd/overview.png"],
  ["skill install skills", "skills/spriteskin/SKILL.md"],
  ["studio --out site", "site/index.html"],
];

test.each(COMMANDS)("%s keeps the user's %s, and backs it up when forced", async (line, name) => {
  const path = workshop();
  const mine = "# mine\n";
  for (const isEdit of [false, true]) {
    put(path(name), isEdit ? mine.repeat(2) : mine);
    const before = contentsOf(path());
    const { code, stderr } = await path.here(line);
    expect([code, withSlashes(stderr)]).toEqual([1, expect.stringMatching(`${name}: .*--force`)]);
    expect(contentsOf(path())).toEqual(before);
    expect(await path.here(`${line} --force`)).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("is kept as"),
    });
  }
  expect(Object.values(backupsIn(path())).sort()).toEqual([mine, mine.repeat(2)]);
  expect((await path.here(line)).code).toBe(0);
});

test("an untouched picture is replaced by the next one with no flag", async () => {
  const path = workshop();
  const pictures = new Set();
  for (const line of ["preview characters/bo", "preview characters/ann.toml", "heads characters/bo"]) {
    expect((await path.here(`${line} --out look.png`)).code).toBe(0);
    pictures.add(read(path("look.png")));
  }
  expect([pictures.size, backupsIn(path())]).toEqual([3, {}]);
});

test("labels --png never writes over a recipe", async () => {
  const path = workshop();
  expect((await path.here("labels imported --png characters/ann.toml")).code).toBe(1);
  expect(read(path("characters/ann.toml"))).toBe(plainRecipe());
});

test("a command does not replace its own input, though spriteskin wrote it", async () => {
  const path = workshop();
  await path.here("snap mockup.png --pitch 1 --out v");
  await path.here("preview characters/bo --out look.png");
  const before = contentsOf(path());
  expect((await path.here("snap v/0.png --pitch 2 --out v")).stderr).toContain("also being read");
  const compared = await path.here("compare characters/bo --mockup v/0.png --views side --out v/0.png");
  expect(compared.stderr).toContain("also being read");
  expect(contentsOf(path())).toEqual(before);
});

test("a review form that is being filled in is left as it is, and is kept once its figure changes", async () => {
  const path = workshop();
  const form = path("review/questions.toml");
  await path.here("review characters/bo --out review");
  put(form, `# Ask Sam about the legs.\n${read(form).replace('= "" # Is', '= "yes" # Is')}`);
  const filled = read(form);
  expect(await path.here("review characters/bo --out review")).toMatchObject({ code: 0, stderr: "" });
  expect(read(form)).toBe(filled);
  put(path("characters/bo/recipe.toml"), plainRecipe("#208040"));
  expect((await path.here("review characters/bo --out review")).code).toBe(0);
  expect(backupsIn(path())).toEqual({ "review/questions.toml": filled });
});

describe("a crowd", () => {
  test("backs up only the recipes that were edited, and names members beyond its count", async () => {
    const path = workshop();
    await path.here("crowd --count 3 --recipes-only --out crowd");
    appendFileSync(path("crowd/member-0002/recipe.toml"), "# the mayor\n");
    const mayor = read(path("crowd/member-0002/recipe.toml"));
    const { stderr } = await path.here("crowd --count 2 --seed 2 --recipes-only --out crowd --force");
    expect(stderr).toContain("left over from a larger crowd: member-0003");
    expect(backupsIn(path())).toEqual({ "crowd/member-0002/recipe.toml": mayor });
  });

  test("in a project's output folder is not the build's to prune", async () => {
    const path = workshop();
    await path.here("crowd --count 1 --out out");
    expect((await path.here("build --prune --json")).json().removed).toEqual([]);
  });
});

test("a published playground drops a character that was removed, and nothing of the user's", async () => {
  const path = workshop();
  put(path("site/CNAME"), "example.com");
  put(path("empty.toml"), yardScene("start = [9, 9]"));
  for (const [name, text] of Object.entries(YARD_PROPS)) put(path("yard", name), text);
  const toSite = "--props yard/props --scene empty.toml --out site";
  await path.here(`play characters/ann.toml characters/bo ${toSite}`);
  expect(existsSync(path("site/characters/bo/sheet.png"))).toBe(true);
  rmSync(path("characters/bo"), { recursive: true });
  expect((await path.here(`play characters/ann.toml ${toSite}`)).code).toBe(0);
  expect(filesIn(path("site")).filter((name) => /\bbo\b|CNAME/.test(name))).toEqual(["CNAME"]);
  expect(read(path("site/.spriteskin-record"))).not.toContain("/bo/");
});

test("an agent's tools keep the user's files too, and `force` keeps a backup", async () => {
  const path = workshop();
  const { client, call } = await connect(path());
  const calls = [
    ["label", { folder: "imported", png: "keys.png" }, "keys.png"],
    ["query", { recipe: "characters/bo", label: ["head"], draw: "marks.png" }, "marks.png"],
    ["render", { recipe: "characters/bo", anims: ["walk"] }, "out/bo/preview.png"],
    ["export", { recipes: ["characters/bo"] }, "out/bo/sheet.png"],
    ["snap", { image: "mockup.png", out: "views", pitch: 1 }, "views/0.png"],
    ["edit", { path: "notes.md", text: "new" }, "notes.md"],
  ];
  try {
    for (const [tool, input, name] of calls) {
      put(path(name), name);
      expect([tool, (await call(tool, input)).isError, read(path(name))]).toEqual([tool, true, name]);
      expect(await call(tool, { ...input, force: true })).toMatchObject({ isError: false });
    }
  } finally {
    await client.close();
  }
  expect(backupsIn(path())).toEqual(Object.fromEntries(calls.map(([, , name]) => [name, name])));
});
