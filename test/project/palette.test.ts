import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { encodeAseprite } from "../../src/codecs/aseprite/write.ts";
import { encodePng } from "../../src/codecs/png.ts";
import { Loader, nodeZlib, readPaletteFile } from "../../src/hosts/node/index.ts";
import { hexToRgba, rgba, rgbaToHex } from "../../src/pixels/color.ts";
import { PaletteLock } from "../../src/pixels/lock/palette-lock.ts";
import { rgbaToOklab } from "../../src/pixels/oklab.ts";
import { lockRecipeText } from "../../src/recipe/edit/lock.ts";
import { rampLockFor } from "../../src/recipe/locked-ramps.ts";
import { growRamp } from "../../src/recipe/ramp.ts";
import { loadPack } from "../../src/runtime/index.ts";
import { HERO } from "../finish/project.ts";
import { YARD_PROPS } from "../scene/yard.ts";
import { scratch } from "../support/cli.ts";
import { filesIn } from "../support/files.ts";
import { colorsIn, game, offPalette, plainRecipe, VILLAGE_COLORS, VILLAGE_PALETTE } from "./game.ts";

const LOCKED = `palette = ${JSON.stringify(resolve(VILLAGE_PALETTE))}\n`;
const village = PaletteLock.of(VILLAGE_COLORS.map(hexToRgba));
const hexesIn = (text) => text.match(/#[0-9a-f]{6}/g);

describe("palette files", () => {
  const colors = ["#102030", "#ff8000"];
  const picture = {
    width: 2,
    height: 2,
    pixels: Uint32Array.of(0, ...[...colors, colors[0]].map(hexToRgba)),
  };
  const sprite = { ...picture, layers: [{ name: "a" }], frames: [{ ms: 100, cels: [picture] }], tags: [] };
  const riff = Buffer.from(
    "RIFF\x18\0\0\0PAL data\x0c\0\0\0\0\x03\x02\0\x10\x20\x30\0\xff\x80\0\x04",
    "latin1",
  );

  test.each([
    ["gimp.gpl", "GIMP Palette\nName: Two\nColumns: 2\n# a note\n 16  32  48\t7 Night\n255 128 0\n"],
    [
      "alpha.GPL",
      "\uFEFFGIMP Palette\r\nChannels: RGBA\r\n#\r\n9 9 9 0 Clear\r\n16 32 48 255 A\r\n255 128 0 255 B",
    ],
    ["list.hex", "102030\r\n\r\n#FF8000\r\n102030"],
    ["jasc.pal", "JASC-PAL\r\n0100\r\n2\r\n16 32 48\r\n255 128 0 255\r\n"],
    ["riff.pal", riff],
    ["swatches.png", encodePng(picture, nodeZlib)],
    ["sprite.aseprite", encodeAseprite({ ...sprite, palette: [...picture.pixels] }, nodeZlib)],
  ])("%s", async (name, content) => {
    expect((await readPaletteFile(scratch({ [name]: content })(name))).map(rgbaToHex)).toEqual(colors);
  });

  test.each([
    ["a.gpl", "GIMP Palette\n0 0 0\n256 0 0 Red", /a\.gpl:3: "256 0 0 Red" is not a colour/],
    ["a.hex", "000000\nfff00", /a\.hex:2: "fff00" is not a colour/],
    ["a.pal", "JASC-PAL\n0100\n3\n0 0 0\n9 9 9", /a\.pal:3: .* 2 follow/],
    ["a.pal", riff.subarray(0, -2), /cut short/],
    ["a.hex", "000000", /this has 1/],
    ["a.ase", "ASEF\0\x01\0\0", /Adobe/],
    ["a.act", "", /\.gpl, \.hex/],
  ])("a bad %s says what is wrong", async (name, content, message) => {
    await expect(readPaletteFile(scratch({ [name]: content })(name))).rejects.toThrow(message);
  });
});

describe("locking a ramp", () => {
  const channel = fc.integer({ min: 0, max: 255 });
  const color = fc.tuple(channel, channel, channel).map(([red, green, blue]) => rgba(red, green, blue));
  const lightness = (ramp, slots) => slots.map((slot) => rgbaToOklab(ramp.get(slot)).l);

  test("on any palette it stays in order, and a second locking changes nothing", () => {
    const palettes = fc.uniqueArray(color, { minLength: 2, maxLength: 24 });
    const property = fc.property(palettes, color, (palette, base) => {
      fc.pre(rgbaToOklab(base).l > 0.3 && rgbaToOklab(base).l < 0.95);
      const lock = new PaletteLock(palette);
      const ramp = lock.ramp(growRamp(base));
      const steps = lightness(ramp, ["ink", "deep", "shade", "light", "base", "highlight"]);
      expect(steps).toEqual(steps.toSorted((a, b) => a - b));
      expect(palette).toEqual(expect.arrayContaining([...ramp.values()]));
      expect(lock.ramp(ramp)).toEqual(ramp);
      expect(new PaletteLock(palette.toReversed()).ramp(growRamp(base))).toEqual(ramp);
    });
    fc.assert(property, { seed: 11, numRuns: 100 });
  });

  test("with 32 colours, ink, shade and base differ, where the nearest colours would not", () => {
    const bases = fc.sample(color, { seed: 5, numRuns: 150 }).filter((base) => rgbaToOklab(base).l > 0.35);
    const merged = (colorsOf) => bases.filter((base) => new Set(colorsOf(growRamp(base))).size < 3).length;
    const slots = ["ink", "shade", "base"];
    expect(merged((ramp) => slots.map((slot) => village.ramp(ramp).get(slot)))).toBe(0);
    expect(merged((ramp) => slots.map((slot) => village.color(ramp.get(slot))))).toBeGreaterThan(15);
  });

  test("skin stays skin, and hair keeps off it", () => {
    const skinTones = VILLAGE_COLORS.slice(6, 13);
    for (const hex of ["#fbdcc4", "#f3c6a2", "#dba070", "#b57850", "#835036", "#583528"]) {
      const skin = growRamp(hexToRgba(hex));
      const locked = rampLockFor(village, skin);
      for (const slot of ["base", "shade"])
        expect(skinTones).toContain(rgbaToHex(locked("skin", skin).get(slot)));
    }
    const [skin, hair] = ["#c98a5e", "#d9a050"].map((hex) => growRamp(hexToRgba(hex)));
    const locked = rampLockFor(village, skin);
    expect(village.ramp(hair).get("base")).toBe(locked("skin", skin).get("base"));
    expect(locked("hair", hair).get("base")).not.toBe(locked("skin", skin).get("base"));
  });
});

describe("a locked project", () => {
  const DRESSED = `${HERO.replace("../figure", "../../figure")}
[outline]
color = "#123456"
[[wear]]
item = "belt"
colors = { metal = "#ff00ff" }
[[rules]]
type = "all"
part = "legs"
color = "neon"`;

  test("has no pixel off the palette in any picture but the normal maps", async () => {
    const formats = 'formats = ["gif", "apng", "portrait", "icons", "layers", "frames"]\nprops = "props"';
    const path = game(LOCKED + formats, { ...YARD_PROPS, "characters/bo/recipe.toml": DRESSED });
    await path.paint("walk/side/0", [[7, 12, "#00ff00"]], {
      recipe: "characters/bo",
      flags: ["--add-colors"],
    });
    expect(readFileSync(path("characters/bo/recipe.toml"), "utf8")).toContain("#00ff00");
    expect((await path.run("build")).code).toBe(0);
    const pictures = filesIn(path("out")).filter(
      (name) => /\.(?:png|gif)$/.test(name) && !/normal/.test(name),
    );
    for (const name of pictures)
      expect([name, offPalette(await colorsIn(path("out", name)))]).toEqual([name, []]);
    for (const name of ["bo/sheet_emissive.png", "props/props/atlas_emissive.png"])
      expect(await colorsIn(path("out", name))).not.toEqual([]);

    await path.run("build", "--no-palette");
    expect(await colorsIn(path("out/bo/sheet.png"))).toEqual(expect.arrayContaining(["#00ff00", "#123456"]));
  });

  test("a colour kept as drawn is locked, and keeps its alpha", async () => {
    const path = game(LOCKED);
    const { materials } = await new Loader({ project: path() }).load(path("characters/ann.toml"));
    expect(rgbaToHex(materials.list[materials.literal(rgba(0, 0, 0, 64))].color)).toBe("#1f162640");
  });

  test("its sheet builds the same again anywhere, even under another palette's project", async () => {
    const path = game(LOCKED, { "characters/bo/recipe.toml": DRESSED });
    const other = game('palette = "p.hex"', { "p.hex": "000000\nffffff" });
    await path.run("build");
    await other.run("build", path("out/bo/sheet.png"), "--template", other("figure"));
    expect(readFileSync(other("out/bo/sheet.png"))).toEqual(readFileSync(path("out/bo/sheet.png")));
  });

  test("colourways and clothes chosen in the game stay on it", async () => {
    const path = game(LOCKED);
    await path.run("pack", path("characters/ann.toml"), "--wear", "belt", "--out", path("a.skinpack"));
    const figure = (await loadPack(readFileSync(path("a.skinpack")))).figure().wear("belt");
    const [plain, green] = [figure, figure.recolor({ coat: "#00ff00" })].map((one) =>
      [...one.sheet().indexed.palette].filter(Boolean).map(rgbaToHex),
    );
    expect(green).not.toEqual(plain);
    expect(offPalette([...plain, ...green])).toEqual([]);
  });

  test("check names what moved far or merged, where it was written", async () => {
    const rule = '[[rules]]\ntype = "all"\npart = "legs"\ncolor = "#1050FF"\n';
    const path = game('palette = "p.hex"\nprops = "props"', {
      ...YARD_PROPS,
      "p.hex": "2f2522\n3f4d78\nc08868\ne8b48c\n",
      "characters/ann.toml": plainRecipe() + rule,
    });
    const { stderr } = await path.run("check");
    expect(stderr).toMatch(/ann\.toml:10:9: palette: #1050ff has moved far, to #3f4d78/);
    expect(stderr).toMatch(/ann\.toml:10:9: palette: .*`coat\.base`.* merged into #3f4d78, and they touch/);
    expect(stderr).toMatch(/bo.recipe\.toml:3:1: palette: `coat\.base` \(#b03040\) has moved far/);
    expect(stderr).toMatch(/palette\.toml:4:5: palette: #ff0000 has moved far/);
    expect(stderr).not.toMatch(/`skin\.base` \S+ has moved/);
  });

  test("a crowd's recipes hold palette colours, and stay varied", async () => {
    const path = game(LOCKED);
    await path.run("crowd", "--count", "24", "--recipes-only", "--out", path("crowd"));
    const recipes = filesIn(path("crowd")).filter((name) => name.endsWith(".toml"));
    const texts = recipes.map((name) => readFileSync(path("crowd", name), "utf8"));
    const valuesOf = (key) => texts.map((text) => new RegExp(`^${key} = "(.*)"`, "m").exec(text)?.[1]);
    expect(offPalette(texts.flatMap(hexesIn))).toEqual([]);
    expect(new Set(valuesOf("template"))).toEqual(new Set(["../../figure"]));
    expect(new Set(valuesOf("top")).size).toBeGreaterThanOrEqual(12);
    expect(new Set(valuesOf("skin")).size).toBeGreaterThanOrEqual(5);
    expect(
      valuesOf("skin").filter((skin, at) => [valuesOf("top")[at], valuesOf("hair")[at]].includes(skin)),
    ).toEqual([]);
  });

  test("a fitted recipe's ramps, slots and literals become palette colours", () => {
    const text =
      '[palette]\nskin = "#e8b48c"\ncoat = { base = "#3f4d78", shade = "#3a4670" }\n\n[head.legend]\nx = "#ff0000"\n';
    const locked = lockRecipeText(text, VILLAGE_COLORS.map(hexToRgba));
    expect(offPalette(hexesIn(locked))).toEqual([]);
    expect(locked.replace(/#\w+/g, "")).toBe(text.replace(/#\w+/g, ""));
  });
});
