import { appendFileSync, existsSync } from "node:fs";
import sharp from "sharp";
import { expect, test } from "vitest";
import { scratch, spriteskin } from "../support/cli.ts";
import { readJson } from "../support/project.ts";

const HERO = 'template = "mannequin-small"\nwear = [{ item = "tunic" }]\n';
const json = async (...words: string[]) => (await spriteskin(...words, "--json")).json();

test("list names the moves by set, the postures and each item's stance", async () => {
  const { moves, postures, items } = await json("list");
  expect(moves.combat).toContain("roll");
  expect(postures).toEqual(expect.arrayContaining(["upright", "stooped"]));
  expect(items.find(({ name }) => name === "spear").stance).toBe("polearm");
  expect((await spriteskin("list")).stdout).toMatch(/combat: .*roll.*postures: upright.*spear \[polearm\]/s);
});

test("--anims, or a frame's address, brings in a move that the recipe lacks", async () => {
  const path = scratch({ "hero.toml": HERO });
  const hero = path("hero.toml");
  await spriteskin("build", hero, "--anims", "roll", "--out", path("out"));
  expect(Object.keys(readJson(path("out/hero/sheet.json")).anims)).toEqual(["roll"]);
  const packed = await json("pack", hero, "--anims", "roll", "--out", path("hero.skinpack"));
  expect(packed.characters[0].animations).toContain("roll");
  expect((await spriteskin("preview", hero, "--anims", "roll", "--out", path("roll.png"))).code).toBe(0);
  expect((await json("query", hero, "--explain", "roll/side/2", "0,0")).address).toBe("roll/side/2");
});

test("a move's frame goes out for painting and comes back, but is linked only if the recipe builds it", async () => {
  const path = scratch({ "hero.toml": HERO });
  const hero = path("hero.toml");
  await spriteskin("paint", "export", hero, "roll/side/0", "--out", path("frame.png"));
  const { data, info } = await sharp(path("frame.png"))
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const first = data.findIndex((value, at) => at % 4 === 3 && value === 255) - 3;
  data.set([255, 0, 255], first + 8 * info.width);
  await sharp(data, { raw: info }).toFile(path("frame.png"));
  const { frames } = await json("paint", "import", hero, path("frame.png"));
  expect(frames).toMatchObject([{ address: "roll/side/0", pixels: 1 }]);

  const linked = await spriteskin("paint", "export", hero, "roll", "--link", "--out", path("roll.aseprite"));
  expect(linked.stderr).toContain("add `roll` to its `moves`");
  expect(existsSync(path("roll.aseprite"))).toBe(false);
});

test("rig bake takes moves and a posture, and refuses those that the rig lacks", async () => {
  const path = scratch({ "hero.toml": 'template = "baked"\nwear = [{ item = "tunic" }]\n' });
  const bake = (moves: string, posture: string) =>
    spriteskin(
      "rig",
      "bake",
      "mannequin-small",
      "--moves",
      moves,
      "--posture",
      posture,
      "--out",
      path("baked"),
    );
  expect((await bake("rol", "stoped")).stderr).toMatch(/`roll`.*`stooped`/s);
  expect((await bake("roll", "stooped")).code).toBe(0);
  await spriteskin("build", path("hero.toml"), "--anims", "roll", "--out", path("out"));
  const { side } = readJson(path("out/hero/sheet.json")).anims.roll;
  expect(side.some(({ travel }) => travel?.[0] > 0)).toBe(true);
});

test("a crowd has the project's moves or those of --anims, and is dressed again when a stance changes", async () => {
  const path = scratch({ "spriteskin.toml": 'moves = ["swim"]\n' });
  await spriteskin("rig", "copy", path("rig"));
  const common = ["--project", path(), "--template", path("rig/builds/mannequin-small.toml"), "--count", "1"];
  const make = (...more: string[]) => json("crowd", ...common, "--out", path("crowd"), ...more);
  const names = () => Object.keys(readJson(path("crowd/member-0001/sheet.json")).anims);
  await make();
  expect(names()).toContain("swim");
  await make("--anims", "roll");
  expect(names()).toEqual(["roll"]);
  expect((await make("--anims", "roll")).kept).toBe(1);
  appendFileSync(path("rig/stances/heavy/walk.toml"), "\n# Edited.\n");
  expect((await make("--anims", "roll")).kept).toBe(0);
});
