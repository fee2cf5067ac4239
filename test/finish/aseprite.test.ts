import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { flattenFrame } from "../../src/codecs/aseprite/flatten.ts";
import { parseAseprite } from "../../src/codecs/aseprite/parse.ts";
import { encodeAseprite } from "../../src/codecs/aseprite/write.ts";
import { rowsToSprite } from "../../src/finish/export.ts";
import { rowsAt } from "../../src/finish/slots.ts";
import { nodeZlib } from "../../src/hosts/node/index.ts";
import { frameImage } from "../../src/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { spriteskin, startSpriteskin } from "../support/cli.ts";
import { pixelsOf } from "../support/project.ts";
import { frameOf, HERO, project } from "./project.ts";

const GOLD = "#e8b84a";
const FILES = {
  "hero/recipe.toml": `${HERO}[[wear]]\nitem = "vest"`,
  "hero/items/vest.toml": 'slot = "top"\ncolors.main = "#a03040"\nparts.torso = "main"',
};
const [BODY, VEST] = [1, 2];

/** The exported document, which a test edits as an artist would, and a function that saves it. */
async function opened(path) {
  const subject = await path.subject();
  const sprite = rowsToSprite(subject, rowsAt(subject, "walk/side", ""));
  const save = () => writeFileSync(path("hero.aseprite"), encodeAseprite(sprite, nodeZlib));
  const dab = (frame, layer, x, y, hex) =>
    sprite.frames[frame].cels[layer].pixels.fill(hex ? hexToRgba(hex) : 0, y * 14 + x, y * 14 + x + 1);
  const saveAndImport = () => {
    save();
    return spriteskin("paint", "import", path("hero"), path("hero.aseprite"));
  };
  return { sprite, dab, save, saveAndImport };
}

test("the file has a tag a strip, a layer an item and the palette, and flattens to the frames", async () => {
  const path = project(FILES);
  await spriteskin("paint", "export", path("hero"), "all", "--out", path("hero.aseprite"));
  const sprite = parseAseprite("", readFileSync(path("hero.aseprite")), nodeZlib);
  const { character } = await path.subject();
  expect(sprite.layers.filter(({ isVisible }) => isVisible).map(({ name }) => name)).toEqual([
    "body",
    "vest",
  ]);
  expect(sprite.tags).toMatchObject([
    { name: "walk/side", from: 0, to: 2 },
    { name: "walk/side_l", from: 3, to: 5 },
  ]);
  expect([...sprite.frames[0].palette]).toContain(hexToRgba(GOLD));
  expect(flattenFrame(sprite, 4)).toEqual(frameImage(character, frameOf(character, "walk/side_l/1")));
  await spriteskin("paint", "import", path("hero"), path("hero.aseprite"));
  expect(path.stored()).toEqual([]);
});

test("an edit on an item's layer goes when the item does, and one on the body stays", async () => {
  const path = project(FILES);
  const { dab, saveAndImport } = await opened(path);
  dab(0, VEST, 6, 11, GOLD);
  dab(0, BODY, 5, 5, GOLD);
  await saveAndImport();
  expect(await path.colorAt("walk/side/0", 6, 11)).toBe(GOLD);
  writeFileSync(path("hero/recipe.toml"), HERO);
  expect([await path.colorAt("walk/side/0", 6, 11), await path.colorAt("walk/side/0", 5, 5)]).toEqual([
    "#3f4d78",
    GOLD,
  ]);
});

test("changed durations, added frames and deleted frames come back", async () => {
  const path = project(FILES);
  const { sprite, saveAndImport } = await opened(path);
  const durations = async () =>
    (await path.subject()).character.animations[0].strips[0].steps.map(({ ms }) => ms);
  sprite.frames[0].ms = 250;
  sprite.frames.push({ ...sprite.frames[2], ms: 40 });
  sprite.tags[0].to = 3;
  await saveAndImport();
  expect((await durations()).toSorted()).toEqual([100, 100, 250, 40]);
  sprite.frames.splice(1, 1);
  sprite.tags[0].to = 2;
  await saveAndImport();
  expect(await durations()).toEqual([250, 100, 40]);
});

test("a file exported before the recipe changed brings back only the artist's edit, in the new colours", async () => {
  const path = project(FILES);
  const { dab, saveAndImport } = await opened(path);
  writeFileSync(
    path("hero/recipe.toml"),
    FILES["hero/recipe.toml"].replace(GOLD, "#20c030").replace('head = "skin"', 'head = "coat"'),
  );
  dab(1, VEST, 6, 10, GOLD);
  await saveAndImport();
  expect([path.stored(), await path.colorAt("walk/side/1", 6, 10)]).toEqual([
    ["walk--side--1.toml"],
    "#20c030",
  ]);
});

test("an edit that is undone in the file is undone here", async () => {
  const path = project(FILES);
  const { dab, saveAndImport } = await opened(path);
  dab(0, VEST, 6, 11, GOLD);
  await saveAndImport();
  dab(0, VEST, 6, 11, "#a03040");
  await saveAndImport();
  expect(path.stored()).toEqual([]);
});

test("build --watch imports a linked file on every save", async () => {
  const path = project(FILES);
  await spriteskin("paint", "export", path("hero"), "walk/side", "--out", path("hero.aseprite"), "--link");
  const { dab, save } = await opened(path);
  const watcher = startSpriteskin("build", path("hero"), "--out", path("out"), "--watch");
  const builtPixel = (x, y) =>
    expect.poll(async () => (await pixelsOf(path("out/hero/sheet.png")))(x, y), { timeout: 60_000 });
  try {
    await builtPixel(6, 11).toBe("#a03040");
    for (const x of [5, 6]) {
      dab(0, VEST, x, 11, GOLD);
      save();
      await builtPixel(x, 11).toBe(GOLD);
    }
  } finally {
    watcher.kill();
  }
});
