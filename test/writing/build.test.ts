import { appendFileSync, cpSync, existsSync, readFileSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readPngText } from "../../src/codecs/png-text.ts";
import { nodeZlib } from "../../src/hosts/node/index.ts";
import { game, plainRecipe } from "../project/game.ts";
import { scratch } from "../support/cli.ts";
import { contentsOf, filesIn } from "../support/files.ts";
import { readJson } from "../support/project.ts";
import { backupsIn, put, read, runIn } from "./support.ts";

const recolor = (path, color = "#208040") => put(path("characters/ann.toml"), plainRecipe(color));

describe("a file that is not ours", () => {
  test("is neither left over nor pruned, though it is named like a sheet", async () => {
    const path = game("", { "out/dragon/sheet.png": "my dragon", "out/dragon/sheet.json": "{}" });
    for (const args of [[], ["--check"], ["--prune"], [path("characters/ann.toml")], ["--prune"]])
      expect(await path.run("build", ...args)).toMatchObject({ code: 0, stderr: "" });
    expect(contentsOf(path("out/dragon"))).toEqual({ "sheet.json": "{}", "sheet.png": "my dragon" });
  });

  test("is not pruned when it is a copy of one of our sheets", async () => {
    const path = game();
    await path.run("build");
    cpSync(path("out/ann/sheet.png"), path("out/kept/sheet.png"));
    expect((await path.run("build", "--prune", "--json")).json().removed).toEqual([]);
  });

  test.each([
    "ann/sheet.png",
    "ann/ann.aseprite",
    "ann/ann.tscn",
    "ann/portrait.png",
    "ann.zip",
    "index.json",
  ])("stops the build of %s, until --force keeps a backup of it", async (name) => {
    const path = game('formats = ["aseprite", "godot", "portrait"]\nexport.zip = true', {
      [`out/${name}`]: '["mine"]\n',
    });
    const refused = (await path.run("build", "--json")).json();
    expect(refused.refused).toEqual([path("out", name)]);
    expect(refused.errors).toMatchObject([{ message: expect.stringContaining("--force") }]);
    expect(read(path("out", name))).toBe('["mine"]\n');
    expect(existsSync(path("out/bo/sheet.png"))).toBe(true);
    expect(existsSync(path("out/ann/sheet.json"))).toBe(name === "index.json");

    const forced = await path.run("build", "--force");
    expect([forced.code, forced.stderr]).toEqual([0, expect.stringContaining(".spriteskin-backups")]);
    expect(backupsIn(path())).toEqual({ [`out/${name}`]: '["mine"]\n' });
    expect((await path.run("build", "--check")).code).toBe(0);
  });

  test("may be a link to nothing", async () => {
    const path = game("", { "out/ann/notes.txt": "" });
    symlinkSync(path("not-yet.png"), path("out/ann/sheet.png"));
    expect((await path.run("build")).stderr).toMatch(/sheet\.png: .*link/);
  });
});

describe("our own outputs", () => {
  test("are rebuilt with no flag and no backup, in a clone with CRLF too", async () => {
    const path = game('formats = ["godot", "gif"]\nexport.zip = true');
    await path.run("build");
    const clone = scratch();
    cpSync(path(), clone(), { recursive: true });
    for (const name of filesIn(clone()).filter((file) => !/\.(?:png|gif|zip)$/.test(file)))
      put(clone(name), readFileSync(clone(name), "utf8").replaceAll("\n", "\r\n"));
    appendFileSync(clone("spriteskin.toml"), "\r\nexport.scale = 2\r\n");
    expect(await runIn(clone(), "build")).toMatchObject({ code: 0, stderr: "" });
    expect(readJson(clone("out/ann/sheet.json")).scale).toBe(2);
    expect(backupsIn(clone())).toEqual({});
  });

  test("are the user's once edited, and every forced edit has its own backup", async () => {
    const path = game('formats = ["godot"]');
    await path.run("build");
    const edits = [];
    for (const note of ["; first", "; second"]) {
      appendFileSync(path("out/ann/ann.tscn"), note);
      edits.push(read(path("out/ann/ann.tscn")));
      expect((await path.run("build")).stderr).toMatch(/ann\.tscn: this file has been edited/);
      expect(read(path("out/ann/ann.tscn"))).toBe(edits.at(-1));
      await path.run("build", "--force");
    }
    expect(backupsIn(path())).toEqual({ "out/ann/ann.tscn": edits[0], "out/ann/ann.2.tscn": edits[1] });
  });

  test("stay ours when git has merged two branches' records and indexes", async () => {
    const [path, other] = [game(), game("", { "characters/cy.toml": plainRecipe() })];
    recolor(other);
    for (const one of [path, other]) await one.run("build");
    for (const name of [
      "ann/.spriteskin-record",
      ".spriteskin-record",
      "index.json",
      "spriteskin-files.json",
    ]) {
      const [own, theirs] = [path, other].map((one) => read(one("out", name)));
      put(path("out", name), `<<<<<<< HEAD\n${own}=======\n${theirs}>>>>>>> other\n`);
    }
    cpSync(other("out/ann/sheet.png"), path("out/ann/sheet.png"));
    recolor(path, "#804020");
    expect((await path.run("build")).code).toBe(0);
    expect(readJson(path("out/index.json"))).toEqual(["ann", "bo"]);
    expect(read(path("out/ann/.spriteskin-record"))).not.toContain("<<<");
  });

  test("belong to their recipe for as long as it exists", async () => {
    const path = game("", { "town/guard.toml": plainRecipe(), "castle/guard.toml": plainRecipe("#208040") });
    await path.run("build", path("town/guard.toml"));
    const town = contentsOf(path("out"));
    const { code, stderr } = await path.run("build", path("castle/guard.toml"));
    expect([code, stderr]).toEqual([1, expect.stringContaining(`made from ${path("town/guard.toml")}`)]);
    expect(
      (await path.run("preview", path("town/guard.toml"), "--out", path("out/guard/sheet.png"))).code,
    ).toBe(1);
    expect(contentsOf(path("out"))).toEqual(town);

    renameSync(path("town"), path("village"));
    put(path("village/guard.toml"), plainRecipe("#804020"));
    expect(await path.run("build", path("village/guard.toml"))).toMatchObject({ code: 0, stderr: "" });
  });

  test("a sheet is built again where it lies, and the recipe that it carried is not lost", async () => {
    const path = game();
    await path.run("build");
    const sheet = read(path("out/ann/sheet.png"));
    const again = ["build", path("out/ann/sheet.png"), "--template", path("figure")];
    expect(await path.run(...again, "--format", "godot")).toMatchObject({ code: 0, stderr: "" });
    expect((await path.run(...again, "--no-recipe")).code).toBe(0);
    expect(backupsIn(path())).toEqual({ "out/ann/sheet.png": sheet });
    expect((await path.run("build")).code).toBe(0);
  });
});

describe("left-overs", () => {
  test("of a named recipe are reported, fail --check, and go with --prune", async () => {
    const path = game();
    const build = (...args) => path.run("build", path("characters/ann.toml"), "--out", path("game"), ...args);
    await path.run("build", path("characters/bo"), "--out", path("game"), "--zip");
    await build("--format", "pixi", "--zip");
    const leftOver = [path("game/ann.zip"), path("game/ann/pixi.json")];
    const filesOf = (problems) => problems.map(({ file }) => file).sort();
    expect(filesOf((await build("--json")).json().warnings)).toEqual(leftOver);
    expect(filesOf((await build("--check", "--json")).json().errors)).toEqual(leftOver);
    expect((await build("--prune", "--json")).json().removed.sort()).toEqual(leftOver);
    expect(await build("--check")).toMatchObject({ code: 0, stderr: "" });
    expect(readJson(path("game/index.json"))).toEqual(["ann", "bo"]);
  });

  test("stay if they were edited, or if a recipe now extends them", async () => {
    const path = game();
    await path.run("build");
    rmSync(path("characters/bo"), { recursive: true });
    appendFileSync(path("out/bo/sheet.json"), " ");
    put(path("characters/cy.toml"), 'extends = "../out/bo/sheet.png"\ntemplate = "../figure"');
    expect((await path.run("build", "--prune")).code).toBe(0);
    expect(filesIn(path("out/bo"))).toEqual([".spriteskin-record", "sheet.json", "sheet.png"]);
  });

  test("are never outside the folder, whatever a record says", async () => {
    const path = game();
    await path.run("build");
    cpSync(path("out/ann/sheet.png"), path("mine.png"));
    const record = path("out/ann/.spriteskin-record");
    appendFileSync(record, read(record).replace('"sheet.png"', '"../../mine.png"'));
    expect((await path.run("build", "--prune", "--json")).json().removed).toEqual([]);
  });
});

test("a record from a newer spriteskin is refused by name", async () => {
  const path = game("", { "out/ann/.spriteskin-record": '{"version":99}\n' });
  expect((await path.run("build")).stderr).toContain("this is record format 99");
});

test("--no-recipe and its project key give a sheet that carries nothing", async () => {
  const path = game('palette = "p.hex"', { "p.hex": "000000\nffffff\n" });
  const carried = () =>
    ["spriteskin", "spriteskin palette"].filter((keyword) =>
      readPngText(readFileSync(path("out/ann/sheet.png")), keyword, nodeZlib, 1e6),
    );
  await path.run("build", "--no-recipe");
  expect(carried()).toEqual([]);
  await path.run("build");
  expect(carried()).toHaveLength(2);
  appendFileSync(path("spriteskin.toml"), "\nexport.recipe = false");
  await path.run("build");
  expect(carried()).toEqual([]);
  await path.run("build", "--recipe");
  expect(carried()).toHaveLength(2);
});
