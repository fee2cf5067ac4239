import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { textChunk } from "../../src/codecs/png-text.ts";
import { hasSameContent } from "../../src/codecs/same-content.ts";
import { exportFiles } from "../../src/export/export-files.ts";
import { FORMATS } from "../../src/export/formats.ts";
import { zipFolder } from "../../src/export/zip.ts";
import { ConfinedHost } from "../../src/hosts/node/confinement.ts";
import { Loader, nodeZlib, Project, pack, projectRecipes } from "../../src/hosts/node/index.ts";
import { Settings } from "../../src/project/settings/settings.ts";
import { decodePack } from "../../src/runtime/pack-file.ts";
import { YARD_PROPS } from "../scene/yard.ts";
import { scratch, spriteskin, startSpriteskin } from "../support/cli.ts";
import { filesIn, withSlashes } from "../support/files.ts";
import { readJson } from "../support/project.ts";
import { colorsIn, game, plainRecipe, stampsOf, touchedSince } from "./game.ts";

const SASH = 'slot = "belt"\n[colors]\nmain = "#00ff00"\n[parts]\ntorso = "main"\n';
const named = ({ errors }) =>
  errors.map(({ file, message }) => [withSlashes(file).split("/out/")[1], message.split(":")[0]]);

describe("the project file", () => {
  test("is found from a folder below it, and its paths count from its own", async () => {
    const path = game('out = "sprites"\nformats = ["gif"]\nprops = "props"\n[export]\nscale = 2', YARD_PROPS);
    const start = process.cwd();
    process.chdir(path("characters/bo"));
    try {
      expect((await spriteskin("build")).code).toBe(0);
      expect((await spriteskin("check", "--json")).json().errors).toEqual([]);
    } finally {
      process.chdir(start);
    }
    expect(readJson(path("sprites/index.json"))).toEqual(["ann", "bo"]);
    expect(readJson(path("sprites/ann/sheet.json")).scale).toBe(2);
    expect(filesIn(path("sprites"))).toEqual(
      expect.arrayContaining(["bo/gif/walk_side.gif", "props/props/atlas.png"]),
    );
  });

  test("after one recipe is edited, a build touches only that character's files", async () => {
    const path = game('formats = ["gif", "godot"]');
    await path.run("build");
    const before = stampsOf(path("out"));
    writeFileSync(path("characters/ann.toml"), plainRecipe("#208040"));
    await path.run("build");
    expect(touchedSince(before, path("out"))).toEqual([
      "ann/.spriteskin-record",
      "ann/gif/walk_side.gif",
      "ann/gif/walk_side_l.gif",
      "ann/sheet.png",
    ]);
  });

  test("a pack offers the item that a recipe would wear: the option's before the project's", async () => {
    const described = (about) => `about = "${about}"\n${SASH}`;
    const path = game('items = "items"', {
      "items/sash.toml": described("ours"),
      "more/sash.toml": described("given"),
    });
    const options = { project: path(), items: path("more"), wear: ["sash"] };
    const { bytes } = await pack([path("characters/ann.toml")], options);
    expect((await decodePack(bytes, "a.skinpack")).items.map(({ about }) => about)).toEqual(["given"]);
  });

  test("a pack is the same wherever the project lies", async () => {
    const packs = [];
    for (const path of [game(), game()]) {
      await path.run("pack", path("characters/ann.toml"), "--out", path("a.skinpack"));
      packs.push(readFileSync(path("a.skinpack")));
    }
    expect(packs[0]).toEqual(packs[1]);
  });

  test("flags override it", async () => {
    const path = game('formats = ["gif"]\n[export]\nscale = 2\nzip = true');
    await path.run("build", "--out", path("other"), "--scale", "1", "--format", "pixi", "--no-zip");
    expect(existsSync(path("out"))).toBe(false);
    expect(readJson(path("other/ann/sheet.json")).scale).toBeUndefined();
    expect(filesIn(path("other")).filter((name) => /gif|zip/.test(name))).toEqual([]);
  });

  test("patterns pass over items, paintings and a character's own files, and ! leaves recipes out", async () => {
    const path = game('recipes = ["**", "!**/_*", "!hero"]', {
      "characters/_base.toml": plainRecipe(),
      "characters/far/Zoé B.TOML": 'extends = "../_base.toml"',
      "characters/items/sash.toml": SASH,
      "characters/bo/compare.toml": "[mockup]",
      "characters/ann.paintings/notes.toml": "",
    });
    const { characters } = (await path.run("build", "--json")).json();
    expect(characters.map(({ name }) => name).sort()).toEqual(["Zoé B", "ann", "bo"]);
  });

  test("its items and paintings reach every recipe, and `paint` stores shared ones there", async () => {
    const path = game('items = "art/gear"\npaintings = "art/touches"', {
      "art/gear/sash.toml": SASH,
      "art/touches/.keep": "",
      "characters/ann.toml": 'wear = [{ item = "sash" }]',
    });
    await path.paint("walk/side/0", [[7, 12, "#e8b48c"]], { flags: ["--project", path(), "--for", "any"] });
    expect(path.stored("art/touches").filter((name) => name.endsWith(".toml"))).toHaveLength(1);
    const outfit = await new Loader({ project: path() }).load(path("characters/ann.toml"));
    expect([outfit.items, outfit.paintings.length]).toEqual([["sash"], 1]);
  });

  test("its poses go to the default template's builds, and not to an animal", async () => {
    const path = scratch({
      "spriteskin.toml": 'poses = "moves"',
      "moves/nod.toml": "loop = true\n[[frames]]\nms = 90\ntilt = 8",
    });
    const loader = new Loader({ project: path() });
    const hasNod = async (template) =>
      (await loader.load({ path: "r.toml", text: `template = "${template}"` })).template.animations.some(
        ({ name }) => name === "nod",
      );
    expect([await hasNod("mannequin-small"), await hasNod("slime")]).toEqual([true, false]);
  });

  test.each([
    ['recipies = "*"', "did you mean `recipes`?"],
    ["version = 2", "this is project format 2"],
    ['recipes = "charcters/*"', "no recipe matches `charcters/*`"],
    ['formats = ["godto"]', "did you mean `godot`?"],
    ['palette = "lost.gpl"', "there is no file `lost.gpl`"],
    ['items = ["lost"]', "there is no folder `lost`"],
    ['props = "characters"', "there is no props.toml"],
    ['poses = { cta = "characters" }', "did you mean `cat`?"],
    ['export.anims = ["walk", "wakl"]', "did you mean `walk`?"],
  ])("%s is an error at its line", async (line, message) => {
    const path = game(line);
    const { errors } = (await path.run("build", "--json")).json();
    const file = expect.stringMatching(/spriteskin\.toml$/);
    expect(errors).toMatchObject([{ file, line: 2, message: expect.stringContaining(message) }]);
  });

  test("a --project that is mistyped, or holds none, is an error and not some other build", async () => {
    for (const folder of [game()("charcters"), scratch()()]) {
      const { code, stderr } = await spriteskin("build", "--project", folder);
      expect([code, stderr]).toEqual([1, expect.stringContaining("spriteskin.toml")]);
    }
  });

  test("a confined job does not see one above its folder, and is not told off for looking", () => {
    const path = game();
    const confinement = new ConfinedHost(path("characters"));
    const found = new Settings(confinement, { project: path("characters/bo") }).project;
    expect([found, [...confinement.refused]]).toEqual([undefined, []]);
  });
});

describe("outputs", () => {
  test("--check names what is missing, stale and left over, and writes nothing", async () => {
    const path = game('formats = ["pixi"]');
    await path.run("build");
    writeFileSync(path("out/ann/sheet.png.import"), "an engine's own file");
    expect((await path.run("build", "--check")).code).toBe(0);

    writeFileSync(path("characters/ann.toml"), plainRecipe("#208040"));
    rmSync(path("out/bo/sheet_normal.png"));
    const before = stampsOf(path("out"));
    const checked = await path.run("build", "--check", "--json");
    expect([checked.code, named(checked.json())]).toEqual([
      1,
      [
        ["ann/sheet.png", "stale"],
        ["bo/sheet_normal.png", "missing"],
      ],
    ]);
    expect(stampsOf(path("out"))).toEqual(before);

    rmSync(path("characters/bo"), { recursive: true });
    expect((await path.run("build")).stderr).toContain("left over");
    const leftOver = filesIn(path("out/bo"))
      .filter((name) => name !== ".spriteskin-record")
      .map((name) => [`bo/${name}`, "left over"]);
    expect(named((await path.run("build", "--check", "--json")).json()).sort()).toEqual(leftOver);
  });

  test("a removed character's files get one warning, and the JSON names them all", async () => {
    const path = game('formats = ["pixi"]');
    await path.run("build");
    rmSync(path("characters/bo"), { recursive: true });
    const files = filesIn(path("out/bo")).filter((name) => name !== ".spriteskin-record");
    expect((await path.run("build")).stderr.trimEnd().split("\n")).toEqual([
      expect.stringMatching(`left over: .* deletes it, and ${files.length - 1} more in the same folder$`),
    ]);
    expect((await path.run("build", "--json")).json().warnings).toHaveLength(files.length);
  });

  test("--prune deletes only what a build made, and nothing while a recipe is broken", async () => {
    const path = game();
    await path.run("build", "--format", "gif");
    writeFileSync(path("out/ann/notes.txt"), "mine");
    const record = path("out/spriteskin-files.json");
    writeFileSync(record, JSON.stringify([...readJson(record), "../characters/ann.toml"]));
    writeFileSync(path("characters/bo/recipe.toml"), "[");
    expect((await path.run("build", "--prune", "--json")).json().removed).toEqual([]);

    writeFileSync(path("characters/bo/recipe.toml"), plainRecipe());
    const { removed } = (await path.run("build", "--prune", "--json")).json();
    expect(removed.length).toBeGreaterThan(0);
    expect(removed.filter((file) => !file.endsWith(".gif"))).toEqual([]);
    expect((await path.run("build", "--check")).code).toBe(0);
  });

  test("every format passes --check in another folder, after git has made its text CRLF", async () => {
    const formats = Object.keys(FORMATS).filter((name) => !["source", "rpgmaker"].includes(name));
    const path = game(`formats = ${JSON.stringify(formats)}\nexport.zip = true`);
    expect((await path.run("build")).code).toBe(0);
    const clone = scratch();
    cpSync(path(), clone(), { recursive: true });
    for (const name of filesIn(clone()).filter((file) => !/\.(?:png|apng|gif|zip|aseprite)$/.test(file)))
      writeFileSync(clone(name), readFileSync(clone(name), "utf8").replaceAll("\n", "\r\n"));

    const before = stampsOf(clone("out"));
    expect((await spriteskin("build", "--check", "--json", "--project", clone())).json().errors).toEqual([]);
    await spriteskin("build", "--project", clone());
    expect(touchedSince(before, clone("out"))).toEqual([]);
  });

  test("another zlib's bytes are the same content, and another colour is not", async () => {
    const path = game();
    const filesOf = async (recipe, level) => {
      const zlib = { ...nodeZlib, deflate: (bytes) => deflateSync(bytes, { level }) };
      const outfit = await new Loader({ project: path() }).load(path("characters", recipe));
      const source = { name: "a", outfit, zlib, warnings: [], notes: [textChunk("note", "text", zlib)] };
      const { files } = await exportFiles(source, { formats: ["apng", "aseprite"] });
      const pictures = files.filter(({ name }) => /^sheet\.png|apng|aseprite/.test(name));
      return [...pictures.map(({ content }) => content), zipFolder("a", files)];
    };
    const [usual, stored, other] = [
      await filesOf("ann.toml", 3),
      await filesOf("ann.toml", 0),
      await filesOf("bo/recipe.toml", 0),
    ];
    expect(usual.length).toBeGreaterThanOrEqual(4);
    for (const [index, wanted] of usual.entries()) {
      expect(stored[index]).not.toEqual(wanted);
      const found = [stored[index], other[index], stored[index].slice(0, -30), new Uint8Array()];
      expect(found.map((bytes) => hasSameContent(bytes, wanted, nodeZlib))).toEqual([
        true,
        false,
        false,
        false,
      ]);
    }
  });

  test("--watch sees a new recipe in a new folder, and then a new palette", async () => {
    const path = game('palette = "p.hex"', { "p.hex": "000000\nffffff\n" });
    const watcher = startSpriteskin("build", "--watch", "--project", path());
    const patiently = { timeout: 90_000 };
    try {
      await expect.poll(() => existsSync(path("out/index.json")), patiently).toBe(true);
      mkdirSync(path("characters/town/cy"), { recursive: true });
      writeFileSync(path("characters/town/cy/recipe.toml"), plainRecipe());
      await expect.poll(() => readJson(path("out/index.json")), patiently).toContain("cy");
      writeFileSync(path("p.hex"), "000000\nffeecc\n");
      await expect.poll(() => colorsIn(path("out/cy/sheet.png")), patiently).toContain("#ffeecc");
    } finally {
      watcher.kill();
    }
  });

  test("--watch sees a folder of props that comes after it was named", async () => {
    const path = game();
    const watcher = startSpriteskin("build", "--watch", "--project", path());
    let printed = "";
    watcher.stderr.on("data", (text) => (printed += text));
    const patiently = { timeout: 90_000 };
    try {
      await expect.poll(() => existsSync(path("out/index.json")), patiently).toBe(true);
      writeFileSync(path("spriteskin.toml"), 'template = "figure"\nprops = ["yard"]\n');
      await expect.poll(() => printed, patiently).toContain("there is no props.toml");
      cpSync("test/stored/props", path("yard"), { recursive: true });
      await expect.poll(() => existsSync(path("out/props/yard/atlas.png")), patiently).toBe(true);
    } finally {
      watcher.kill();
    }
  });
});

test("init writes a project that finds its first recipe, and overwrites nothing", async () => {
  const path = scratch({ "old/characters/hero/recipe.toml": "# mine" });
  const { files } = (await spriteskin("init", path("new"), "--json")).json();
  expect(projectRecipes(new Project(files[0]))).toEqual([files[1]]);
  expect((await spriteskin("init", path("new"))).code).toBe(1);
  await spriteskin("init", path("old"));
  expect(readFileSync(path("old/characters/hero/recipe.toml"), "utf8")).toBe("# mine");
});
