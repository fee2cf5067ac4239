// The samples that are not text, made in test/stored. When a format's version rises, add one with its number:
//   spriteskin build hero --anims idle --facings down --out OUT, for sheet.png
//   spriteskin pack hero --out hero.skinpack
//   spriteskin paint export hero idle --out frames.aseprite
// rider.png is the whole sheet of a recipe with a mount of its own.
// link.txt has the fields that follow the # in a link from the studio.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadPack } from "../../src/runtime/index.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { dressedSteps, STORED } from "./formats.ts";

const path = scratch();
cpSync(STORED, path(), { recursive: true });
const hero = await dressedSteps(path("hero/recipe.toml"));
const colorsIn = (pixels) => new Set([...pixels].filter(Boolean));

test("the hero has its painting's duration, and the colours of its ramps, item, grid and decal", () => {
  expect(hero.map(([address, ms]) => [address, ms])).toEqual([
    ["idle/down/0", 100],
    ["idle/down/1", 150],
  ]);
  expect([...colorsIn(hero[0][2])]).toEqual(
    expect.arrayContaining([0xff8cb4e8, 0xff4433aa, 0xff66aa55, 0xffffffff]),
  );
});

test.each(["sheet.png", "sheet-2.png", "sheet-3.png"])("%s builds the hero again", async (file) => {
  expect(await dressedSteps(path(file), path("figure"))).toEqual(hero);
});

test("rider.png builds a rider on the mount that it carries", async () => {
  const steps = await dressedSteps(path("rider.png"));
  const [, , pixels] = steps.find(([address]) => address === "idle/side/0");
  expect([...colorsIn(pixels)]).toEqual(expect.arrayContaining([0xff4433aa, 0xffcc8844]));
});

test.each(["link.txt", "link-2.txt"])("%s holds such a sheet", async (file) => {
  const fields = new URLSearchParams(readFileSync(path(file), "utf8").trim());
  writeFileSync(path("linked.png"), Buffer.from(fields.get("character"), "base64url"));
  expect(await dressedSteps(path("linked.png"), path("figure"))).toEqual(hero);
});

test.each(["hero.skinpack", "hero-2.skinpack", "hero-3.skinpack", "hero-4.skinpack"])(
  "%s dresses the hero",
  async (file) => {
    const figure = (await loadPack(new Uint8Array(readFileSync(path(file))))).figure("hero");
    expect(figure.worn).toMatchObject([{ item: "cap" }]);
    const sheet = figure.sheet();
    expect(sheet.warnings).toEqual([]);
    expect(colorsIn(sheet.colorImage().pixels)).toEqual(
      colorsIn(hero.flatMap(([, , pixels]) => [...pixels])),
    );
  },
);

test("armed.skinpack changes its stance with its weapon", async () => {
  const figure = (await loadPack(new Uint8Array(readFileSync(path("armed.skinpack"))))).figure();
  const handsOf = (one) => one.sheet().json.anims.idle.side[0].anchors;
  const [bare, armed] = [figure.takeOff("held"), figure].map(handsOf);
  expect(bare.tip).toBeUndefined();
  expect(armed.tip[0]).toBeGreaterThan(armed.hand_l[0]);
  expect(armed.hand_l).not.toEqual(bare.hand_l);
});

test("exported frames come back unchanged, and newer ones are refused by name", async () => {
  const takeBack = () =>
    spriteskin("paint", "import", path("hero"), path("frames.aseprite"), "--dry", "--json");
  expect((await takeBack()).json()).toMatchObject({ errors: [], frames: [{ pixels: 0 }, { pixels: 0 }] });
  const newer = readFileSync(path("frames.aseprite"), "latin1").replace('"version":1', '"version":9');
  writeFileSync(path("frames.aseprite"), newer, "latin1");
  expect((await takeBack()).stdout).toContain("this is exported frames format 9");
});
