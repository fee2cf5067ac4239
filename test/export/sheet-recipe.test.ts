import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { encodePng } from "../../src/codecs/png.ts";
import { readPngText, textChunk } from "../../src/codecs/png-text.ts";
import { bundledCharacterNames, nodeZlib, readImage, writePng } from "../../src/hosts/node/index.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { createImage } from "../../src/pixels/image.ts";
import { project } from "../finish/project.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { build, differences } from "./built.ts";

const SHEET_FILES = ["sheet.png", "sheet_normal.png", "sheet_emissive.png", "sheet.json"];
const SASH = `# Kept in /home/someone/art
slot = "belt"
colors.main = "#cc2244"
[[rules]]
type = "band"
part = "torso"
at = 0.5
color = "main"`;

function expectSameFiles(folder: string, other: string): void {
  for (const file of SHEET_FILES)
    expect(readFileSync(`${folder}/${file}`).equals(readFileSync(`${other}/${file}`)), file).toBe(true);
}

function sheetCarrying(text: string): Uint8Array {
  return encodePng(createImage(1, 1), nodeZlib, [textChunk("spriteskin", text, nodeZlib)]);
}

function carrying(changes: object): Uint8Array {
  const template = { name: "mannequin", isBundled: true };
  return sheetCarrying(
    JSON.stringify({ version: 1, recipe: "", template, items: [], poses: [], paintings: [], ...changes }),
  );
}

test.each(bundledCharacterNames())("the sheet of %s builds the same files again", async (name) => {
  const path = scratch();
  await build(name, "--out", path("first"), "--anims", "walk");
  await build(path("first", name, "sheet.png"), "--out", path("second"), "--anims", "walk");
  expectSameFiles(path("first", name), path("second", name));
});

test("a sheet carries parents, items, poses, proportions and paintings, and no path", async () => {
  const path = scratch({
    "art/gear/sash.toml": SASH,
    "art/moves/greet.toml": readFileSync(packagePath("assets", "rig", "poses", "wave.toml"), "utf8"),
    "art/base.toml": `extends = "courier"\ntemplate = "mannequin-slim"\nposes = "moves"\nproportions.height = 2
      palette.mark = "#22aa66"\nparts.hand_l = "mark"
      rules = [{ type = "band", part = "leg_l", at = 0.3, color = "mark.shade" }]`,
  });
  const recipe = `extends = '${path("art/base.toml")}'\nitems = '${path("art/gear")}'\nproportions.foot_size = 1
    palette.mark.base = "#ffee00"
    extra_rules = [{ type = "band", part = "leg_r", at = 0.3, color = "mark" }]
    wear = [{ item = "sash", colors.main = "mark" }, { item = "none", slot = "face" }]`;
  writeFileSync(path("art/hero.toml"), recipe);
  await spriteskin(
    "paint",
    "export",
    path("art/hero.toml"),
    "greet/down/1",
    "--out",
    path("greet--down--1.png"),
  );
  const drawing = await readImage(path("greet--down--1.png"));
  const top = drawing.pixels.findIndex((color) => color !== 0);
  drawing.pixels[top - drawing.width] = drawing.pixels[top];
  writePng(path("greet--down--1.png"), drawing);
  await spriteskin("paint", "import", path("art/hero.toml"), path("greet--down--1.png"));

  await build(path("art/hero.toml"), "--out", path("first"), "--anims", "greet");
  const text = readPngText(readFileSync(path("first/hero/sheet.png")), "spriteskin", nodeZlib, 1e6) ?? "";
  expect(JSON.parse(text).paintings).toHaveLength(1);
  for (const local of ["spriteskin é", "/home/", "gear", "moves", packagePath()])
    expect(text).not.toContain(local);

  rmSync(path("art"), { recursive: true });
  await build(path("first/hero/sheet.png"), "--out", path("second"), "--anims", "greet");
  expectSameFiles(path("first/hero"), path("second/hero"));

  writeFileSync(
    path("heir.toml"),
    'extends = "first/hero/sheet.png"\nwear = [{ item = "sash", colors.main = "#0000ff" }]',
  );
  await build(path("heir.toml"), "--out", path("second"), "--anims", "greet");
  const [hero, heir] = await Promise.all(
    ["hero", "heir"].map((name) => readImage(path("second", name, "sheet.png"))),
  );
  expect(differences(heir, hero)).toBeGreaterThan(0);
});

test("a sheet made on an imported template names it and asks for --template", async () => {
  const path = project();
  await path.paint("walk/side/1", [[6, 11, "#e8b48c"]]);
  await build(path("hero"), "--out", path("first"));
  const refused = await spriteskin("build", path("first/hero/sheet.png"), "--out", path("second"));
  expect(refused.code).toBe(1);
  expect(refused.stderr).toMatch(/template "figure".*--template/);

  await build(path("first/hero/sheet.png"), "--template", path("figure"), "--out", path("second"));
  expectSameFiles(path("first/hero"), path("second/hero"));
});

test("other commands take a sheet, under whatever name it was saved", async () => {
  const path = scratch();
  await build("kid", "--out", path("out"), "--anims", "idle");
  copyFileSync(path("out/kid/sheet.png"), path("Download.PNG"));
  const diff = await spriteskin("diff", "kid", path("Download.PNG"), "--out", path("diff.png"), "--json");
  expect(diff.json()).toMatchObject({ changed: 0 });
  const preview = await spriteskin(
    "preview",
    path("Download.PNG"),
    "--anims",
    "walk",
    "--out",
    path("look.png"),
  );
  expect(preview.code, preview.stderr).toBe(0);
});

test.each<[string, Uint8Array, RegExp]>([
  ...["extends", "template", "items", "poses", "paintings", "linked"].map(
    (key): [string, Uint8Array, RegExp] => [
      `sets ${key}`,
      carrying({ recipe: `"${key}" = "hero"` }),
      /may not name files/,
    ],
  ),
  [
    "calls a folder a bundled template",
    carrying({ template: { name: "figure", isBundled: true } }),
    /--template/,
  ],
  [
    "wears an item that lies beside it",
    carrying({ recipe: 'wear = [{ item = "sash" }]' }),
    /unknown item `sash`/,
  ],
  ["wears a path", carrying({ recipe: 'wear = [{ item = "items/sash" }]' }), /unknown item/],
  ["has a broken pose", carrying({ poses: [{ name: "../x", text: "frames = 1" }] }), /bad.png\/poses/],
  ["has a misnamed painting", carrying({ paintings: [{ name: "x", text: "" }] }), /named like/],
  ["is of a newer format", carrying({ version: 4 }), /upgrade spriteskin/],
  ["has the wrong shape", carrying({ items: 3 }), /damaged/],
  ["is not JSON", sheetCarrying("{"), /damaged/],
  ["inflates past the limit", carrying({ recipe: " ".repeat(9_000_000) }), /too large/],
  ["is cut short", carrying({}).subarray(0, 100), /damaged/],
  ["carries nothing", encodePng(createImage(1, 1), nodeZlib), /carries no recipe/],
])("a sheet that %s is refused", async (_, bytes, message) => {
  const path = project({ "items/sash.toml": SASH });
  writeFileSync(path("bad.png"), bytes);
  const { code, stderr } = await spriteskin("build", path("bad.png"), "--out", path("out"));
  expect(code).toBe(1);
  expect(stderr).toMatch(message);
});

test("a sheet keeps two items that share a name, and a pack asks for one to be renamed", async () => {
  const fork = readFileSync("examples/village/items/pitchfork.toml", "utf8");
  const path = scratch({
    "items/fork.toml": fork,
    "farmer.toml": 'template = "mannequin-small"\nwear = [{ item = "fork" }]',
    "son/items/fork.toml": fork.replace(/#[0-9a-f]{6}/g, "#ff00ff"),
    "son/recipe.toml": 'extends = "../farmer.toml"\nwear = [{ item = "fork", side = "left" }]',
  });
  await spriteskin("build", path("son"), "--anims", "idle", "--out", path("first"));
  expect((await spriteskin("build", path("first/son/sheet.png"), "--out", path("again"))).stderr).toBe("");
  const [first, again] = await Promise.all(
    ["first", "again"].map((out) => readImage(path(out, "son/sheet.png"))),
  );
  expect(again.pixels.every((color, at) => color === first.pixels[at])).toBe(true);
  expect((await spriteskin("pack", path("son"), "--out", path("a.skinpack"))).stderr).toContain(
    "both named `fork`",
  );
});
