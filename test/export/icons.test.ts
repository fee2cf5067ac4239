import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { itemToTable } from "../../src/export/carried/recipe-table.ts";
import { iconOf } from "../../src/export/icons/draw.ts";
import { Loader, readImage } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { type Image, opaqueBounds } from "../../src/pixels/image.ts";
import { rgbaToOklab } from "../../src/pixels/oklab.ts";
import { outlineOf, regionsOf } from "../../src/pixels/regions.ts";
import { dummyFinder } from "../../src/project/loading/dummies.ts";
import { growRamp } from "../../src/recipe/ramp.ts";
import { isInnate } from "../../src/recipe/slots.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { outfitOf, wear } from "../support/wearing.ts";
import { build } from "./built.ts";

const findDummy = dummyFinder(nodeHost);
const iconsOf = (outfit) => outfit.recipe.wear.map((worn) => iconOf(worn, outfit, findDummy));
const piecesIn = (icon) => regionsOf(Uint8Array.from(icon.pixels, Math.sign), icon, true).length;
const has = (icon, hex) => icon.pixels.includes(hexToRgba(hex));

describe("every bundled item's icon", () => {
  const SKIN = "#12e4a7";
  const items = new Loader().wardrobe.ofEveryPlan().filter((item) => !isInnate(item));
  let icons: Image[];
  const failing = (isRight) => items.filter((item, at) => !isRight(icons[at], item)).map(({ name }) => name);

  beforeAll(async () => {
    const wearer = await outfitOf(`palette.skin = "${SKIN}"\n${wear("t-shirt")}`);
    icons = items.map((item) => iconOf({ ...wearer.recipe.wear[0], item }, wearer, findDummy));
  }, 30_000);

  test("is 32 pixels square, and is centred in it and fills it", () => {
    expect(icons.length).toBeGreaterThan(200);
    expect(failing((icon) => icon.width === 32 && icon.height === 32)).toEqual([]);
    const isPlaced = (icon) => {
      const { x, y, width, height } = opaqueBounds(icon);
      const offCentre = Math.max(Math.abs(2 * x + width - 32), Math.abs(2 * y + height - 32));
      return offCentre <= 2 && Math.max(width, height) >= 22;
    };
    expect(failing(isPlaced)).toEqual([]);
  });

  test("is one piece, or a pair", () => {
    const PAIRS = ["sandals", "antlers", "horns", "rams-horns", "tusks", "bear-ears"];
    const isPair = ({ slot, name }) => slot === "shoulders" || PAIRS.includes(name);
    expect(failing((icon, item) => piecesIn(icon) <= (isPair(item) ? 2 : 1))).toEqual([]);
  });

  test("has an outline all round, at the square's edge too", () => {
    const isOutlined = (icon) => {
      const rim = [...icon.pixels.keys()].filter((at) => [0, 31].includes(at % 32) || at < 32 || at >= 992);
      return [...outlineOf(icon), ...rim].every((at) => rgbaToOklab(icon.pixels[at]).l < 0.35);
    };
    expect(failing(isOutlined)).toEqual([]);
  });

  test("shows neither the wearer's skin nor, but under hair, the dummy's", () => {
    const skin = [...growRamp(hexToRgba(SKIN)).values()];
    expect(failing((icon) => !skin.some((color) => icon.pixels.includes(color)))).toEqual([]);
    expect(failing((icon, { slot }) => slot.endsWith("hair") || !has(icon, "#a9adbd"))).toEqual([]);
  });
});

test("an icon is the same on any wearer, and changes with its own colours", async () => {
  const outfit = (side) =>
    `${wear("tunic", "boots", "hood", "quiver")}[[wear]]\nitem = "bow"\nside = "${side}"\n`;
  const plain = iconsOf(await outfitOf(outfit("left")));
  const wearers = [
    'template = "mannequin-small"\npalette.skin = "#50a040"\nposture = "stooped"\ncamera = "isometric"\nproportions.belly = 2',
    'template = "mannequin-tall"\noutline.color = "#ff00ff"\nrules = [{ type = "all", part = "torso", color = "#ff0000" }]',
  ];
  for (const wearer of wearers)
    expect(iconsOf(await outfitOf(`${wearer}\n${outfit("right")}`))).toEqual(plain);

  const dyed = async (text) => iconsOf(await outfitOf(text))[0];
  const direct = await dyed(`${wear("tunic")}colors.main = "#3050c0"`);
  expect(has(direct, "#3050c0")).toBe(true);
  expect(await dyed(`palette.skin = "#3050c0"\n${wear("tunic")}colors.main = "skin"`)).toEqual(direct);
}, 30_000);

describe("a user's items", () => {
  const item = (slot, rest) => `slot = "${slot}"\ncolors.main = "#c03050"\nlegend.o = "main.base"\n${rest}`;
  const drawn = (grid) => item("belt", `parts.torso = "main"\nicon.grid = """\n${grid}"""`);
  const path = scratch({
    "items/vest.toml": item("top", 'parts.torso = "main"'),
    "items/socks.toml": item("footwear", 'parts.feet = "main"'),
    "items/pole.toml": item("held", `rules = [{ type = "held", upright = """\n${"oo\n".repeat(70)}""" }]`),
    "items/badge.toml": drawn("ooo\nooo\n"),
    "items/unseen.toml": item(
      "neck",
      'rules = [{ type = "all", part = "torso", color = "main", anims = ["run"] }]',
    ),
    "items/saddle.toml": item("back", 'plans = ["quadruped"]\nparts.torso = "main"'),
    "items/bib.toml": item("neck", 'plans = ["bird"]\nparts.torso = "main"'),
    "items/huge.toml": drawn("o".repeat(31)),
    "items/typo.toml": drawn("oo\nox\n"),
    "hero.toml": `face.nose = "long"\n${wear("vest", "socks", "pole", "badge", "unseen", "muscles")}`,
  });
  const load = (text) => new Loader().load({ path: path("other.toml"), text });
  const choice = ["--anims", "idle", "--facings", "down", "--format", "icons"];

  test("get icons with no extra drawing, and a face or a body gets none", async () => {
    const warnings = await build(path("hero.toml"), "--out", path("out"), "--scale", "2", ...choice);
    expect(warnings).toMatch(/`unseen` was left out/);
    const names = readdirSync(path("out/hero/icons"));
    expect(names).toEqual(["badge.png", "pole.png", "socks.png", "vest.png"]);
    const icons = await Promise.all(names.map((name) => readImage(path("out/hero/icons", name))));
    for (const icon of icons)
      expect([icon.width, icon.height, piecesIn(icon), has(icon, "#c03050")]).toEqual([64, 64, 1, true]);
    const [badge, pole] = icons.map(opaqueBounds);
    expect(badge).toEqual({ x: 26, y: 28, width: 10, height: 8 });
    expect(Math.min(pole.width, pole.height)).toBeGreaterThan(48);
  }, 30_000);

  test("an animal's is the same on a cat and a dog, and one for another plan is taken from its wearer", async () => {
    const [onCat] = iconsOf(await load(`template = "cat"\n${wear("saddle")}`));
    expect(iconsOf(await load(`template = "dog"\n${wear("saddle")}`))).toEqual([onCat]);
    const [bib] = iconsOf(
      await load(`template = ${JSON.stringify(resolve("test/stored/bird"))}\n${wear("bib")}`),
    );
    expect([onCat, bib].map((icon) => has(icon, "#c03050"))).toEqual([true, true]);
  });

  test("a mistake in a drawn icon is reported where it is", async () => {
    await expect(load(wear("huge"))).rejects.toThrow(/at most 30×30, and this is 31×1/);
    const outfit = await load(wear("typo"));
    expect(() => iconsOf(outfit)).toThrow(/typo.toml:7:2: `x` is not in the legend/);
  });

  test("a drawn icon counts among an item's keys, but stays out of packs", async () => {
    const [{ item: badge }] = (await load(wear("badge"))).recipe.wear;
    expect(itemToTable(badge).icon).toMatchObject({ grid: "ooo\nooo\n" });
    const packWith = async (grid) => {
      writeFileSync(path("items/pin.toml"), drawn(grid));
      writeFileSync(path("pinned.toml"), wear("pin"));
      const { code, stderr } = await spriteskin(
        "pack",
        path("pinned.toml"),
        "--out",
        path("cast.pack"),
        "--anims",
        "idle",
      );
      expect(code, stderr).toBe(0);
      return readFileSync(path("cast.pack"));
    };
    expect((await packWith("oo")).equals(await packWith("ooooo"))).toBe(true);
  }, 30_000);
});
