import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sheetModule } from "../../src/apps/vite/module.ts";
import { parseRequest } from "../../src/apps/vite/request.ts";
import { FORMATS } from "../../src/export/formats.ts";
import { Loader, readImage } from "../../src/hosts/node/index.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { loadPack } from "../../src/runtime/index.ts";
import { decodePack } from "../../src/runtime/pack-file.ts";
import { contentsToJson } from "../../src/runtime/pack-json.ts";
import { differences, readSheet } from "../export/built.ts";
import { built, framesOf, packBytes } from "../runtime/sheets.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { exposed, filesIn, game, secretsIn, succeeds } from "./game.ts";

test("the search finds the secrets in a sheet that shows them", async () => {
  const path = game('anims = ["secret_ending", "idle"]\nfacings = ["down", "up"]');
  await succeeds("build", "--project", path());
  expect(secretsIn(readFileSync(path("out/hero/sheet.png")))).toEqual(
    expect.arrayContaining(["secret_ending", "secret_wings", "secret_grid", "#5ec704", "#5ec709", "#5ec70d"]),
  );
});

test("no file of any format holds what the game does not show", async () => {
  // Layers and icons have a file for every worn item, and RPG Maker shows four facings whatever is chosen.
  const formats = Object.keys(FORMATS).filter(
    (name) => !["source", "layers", "icons", "rpgmaker"].includes(name),
  );
  const path = game();
  await succeeds("build", "--project", path(), "--format", formats.join(), "--zip");
  const files = [...filesIn(path("out"))];
  expect(files.length).toBeGreaterThan(40);
  const leaks = files.flatMap(([name, bytes]) => secretsIn(bytes).map((secret) => `${name}: ${secret}`));
  expect(leaks).toEqual([]);
  for (const [name, bytes] of files) expect(exposed(bytes), name).not.toContain("/spriteskin ");
});

test("a reopened sheet builds its own frames, has no secret animation, and warns of any other frame", async () => {
  const path = game(undefined, { "heir.toml": 'extends = "out/hero/sheet.png"\nwear = [{ item = "cape" }]' });
  await succeeds("build", "--project", path());
  const sheet = path("out/hero/sheet.png");
  const build = (recipe, ...flags) => spriteskin("build", recipe, ...flags, "--out", path("again"));
  expect((await build(sheet, "--anims", "secret_ending")).stderr).toContain(
    "unknown animation `secret_ending`",
  );

  expect(await build(sheet)).toMatchObject({ code: 0, stderr: "" });
  expect(filesIn(path("again/hero"))).toEqual(filesIn(path("out/hero")));

  const warned = {
    code: 0,
    stderr: expect.stringContaining("sheet.png: this sheet carries only what draws idle facing down"),
  };
  expect(await build(sheet, "--facings", "up")).toMatchObject(warned);
  expect(await spriteskin("preview", sheet, "--anims", "walk", "--out", path("look.png"))).toMatchObject(
    warned,
  );
  expect(await build(path("heir.toml"), "--anims", "idle", "--facings", "down")).toMatchObject({
    code: 0,
    stderr: "",
  });
  expect(await build(path("heir.toml"), "--anims", "walk,cast")).toMatchObject(warned);
  expect((await readSheet(path("again/heir"))).clips).toHaveLength(16);
  expect(secretsIn(readFileSync(path("again/heir/sheet.png")))).toEqual([]);
});

test("a pose file is cut to the sheet's build and facings, and the standing one to its first frame", async () => {
  const path = game('anims = ["bow"]\nfacings = ["side"]', {
    "poses/bow.toml": `loop = false
      frames = [{ ms = 100, lean = 20, facings.side.lean = 31, facings.up.lean = 47, builds.mannequin-slim.lean = 53 }]
      patches = [
        { frame = 0, facing = "side", at = [0, -9], tones = "hh" },
        { frame = 0, facing = "up", at = [0, -9], tones = "bbb" },
        { frame = 0, facing = "side", builds = ["mannequin-child"], at = [0, -9], tones = "lll" },
      ]`,
    "poses/idle.toml": `loop = true
      frames = [{ ms = 100, squash = 2, events = ["secret_sigh"] }, { ms = 100, lean = 59 }]`,
  });
  await succeeds("build", "--project", path());
  const text = exposed(readFileSync(path("out/hero/sheet.png")));
  for (const kept of ["lean = 31", "hh", "squash = 2"]) expect(text).toContain(kept);
  expect(text.match(/lean = (47|53|59)|"(bbb|lll)\\|mannequin-|secret_sigh/g)).toBeNull();
});

test("the source layout leaves the cells of frames that were not chosen empty", async () => {
  const path = scratch({ "hero.toml": 'palette.skin = "#e8b48c"\nparts.figure = "skin"' });
  const template = packagePath("test", "stored", "imported");
  const sourceWith = async (...flags) => {
    const out = path(flags.join(""), "out");
    await succeeds(
      "build",
      path("hero.toml"),
      "--template",
      template,
      "--format",
      "source",
      "--out",
      out,
      ...flags,
    );
    return readImage(`${out}/hero/source.png`);
  };
  const [whole, side] = [await sourceWith(), await sourceWith("--facings", "side")];
  expect(differences(side, whole)).toBeGreaterThan(0);
  expect(side.pixels.some(Boolean)).toBe(true);
  expect(side.pixels.every((color, index) => color === 0 || color === whole.pixels[index])).toBe(true);
  // That facing is the other's mirror image, and has no cells of its own.
  expect(differences(await sourceWith("--facings", "side_l"), side)).toBe(0);
});

test("RPG Maker's sheet has no walk that was not chosen", async () => {
  const path = game();
  const { stderr } = await succeeds("build", "--project", path(), "--format", "rpgmaker");
  expect(stderr).toContain("there is no `walk`, so `idle` stands in");
});

test("a pack has the project's animations, and only what can draw them", async () => {
  const path = game('anims = ["idle"]');
  const bytes = await packBytes(path("hero.toml"), "--project", path());
  // It can show every facing, and take the wings off.
  const shown = ["#5ec701", "#5ec703", "#5ec708", "#5ec709", "secret_grid", "secret_slot", "secret_wings"];
  // Three bytes of a colour turn up by chance among so many frames, and a rig's frames have no colours.
  const { templates, variantFrames, ...rest } = await decodePack(bytes, "hero");
  expect(secretsIn(Buffer.from(contentsToJson(rest)))).toEqual(shown);
  expect(new Set(exposed(bytes).match(/secret\w*/gi))).toEqual(new Set(shown.slice(4)));
  expect(exposed(bytes)).not.toMatch(/\/spriteskin |"about"/);

  const hero = (await loadPack(bytes)).figure();
  expect(hero.animations).toEqual(["idle"]);
  const [sheet, wanted] = [hero.sheet(), await built(path("hero.toml"), "--project", path())];
  expect(sheet.warnings).toEqual([]);
  expect(framesOf(sheet.json, sheet.colorImage())).toEqual(framesOf(wanted.json, wanted.color));
});

test("a pack keeps one frame of a standing animation that the project leaves out, and all of it under --anims", async () => {
  const path = game('anims = ["walk"]');
  const figureWith = async (...flags) =>
    (await loadPack(await packBytes(path("hero.toml"), "--project", path(), ...flags))).figure();
  const [usual, named] = [await figureWith(), await figureWith("--anims", "walk")];
  expect([usual, named].map((figure) => figure.sheet().json.anims.idle.down.length)).toEqual([1, 9]);

  const [sheet, wanted] = [
    usual.sheet({ anims: ["walk"] }),
    await built(path("hero.toml"), "--project", path()),
  ];
  expect(framesOf(sheet.json, sheet.colorImage())).toEqual(framesOf(wanted.json, wanted.color));
});

test("a pack describes only the items that it offers", async () => {
  const path = game();
  const { wardrobe } = (
    await loadPack(await packBytes(path("hero.toml"), "--project", path(), "--wear", "cape"))
  ).figure();
  expect(wardrobe.map(({ name }) => name)).toContain("sash");
  expect(wardrobe.filter(({ about }) => about).map(({ name }) => name)).toEqual(["cape"]);
});

test("a pack keeps a ramp that nothing names, for the game to give to an item", async () => {
  const path = game(undefined, { "team.toml": 'palette.red = "#cc2200"\nwear = [{ item = "cape" }]' });
  const figure = (await loadPack(await packBytes(path("team.toml"), "--project", path()))).figure();
  expect(figure.recolor({ "cape:main": "red" }).colors["cape:main"]).toBe("#cc2200");
});

test("a Vite module has the project's frames, and only the colours that they show", async () => {
  const path = game();
  const secretsWith = async (query) => {
    const files = [];
    const publish = (_, bytes) => String(files.push(Buffer.from(bytes)));
    const request = parseRequest(`${path("hero.toml")}?${query}`);
    const { code } = await sheetModule(request, new Loader({ project: path() }), publish);
    expect(code).not.toContain(path());
    return [Buffer.from(code), ...files].flatMap(secretsIn);
  };
  expect(await secretsWith("sheet")).toEqual([]);
  // These are on the hero's back.
  expect(await secretsWith("facings=up&sheet")).toEqual(["#5ec703", "#5ec708", "#5ec709"]);
});
