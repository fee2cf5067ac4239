import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readImage, writePng } from "../../src/hosts/node/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { indexIn } from "../../src/pixels/geometry.ts";
import { createImage, drawImage, flipPlane } from "../../src/pixels/image.ts";
import { labelAt, landmarksOf } from "../../src/skin/landmarks.ts";
import { spriteskin } from "../support/cli.ts";
import { pixelsOf, readJson } from "../support/project.ts";
import { frameOf, HERO, project } from "./project.ts";

const GOLD = "#e8b84a";
const SKIN = "#e8b48c";
const COAT = "#3f4d78";
const IRIS = "#204080";
const BADGE = [[6, 11, GOLD]];

describe("storing", () => {
  test("only the changed pixel is stored, as a role, and putting it back removes the file", async () => {
    const path = project();
    await path.paint("walk/side/0", BADGE);
    const text = readFileSync(path("hero/paintings/walk--side--0.toml"), "utf8");
    expect(text).toContain('a = "gold.base"');
    expect(text).toContain('[[patches]]\nat = [-1, -5]\ngrid = """\na\n"""');
    expect(text).not.toMatch(/#[0-9a-f]{6}/);
    await path.paint("walk/side/0", [[6, 11, COAT]]);
    expect(path.stored()).toEqual([]);
  });

  test("a second painting adds to the first, and keeps its comments", async () => {
    const path = project();
    await path.paint("walk/side/0", BADGE);
    const file = path("hero/paintings/walk--side--0.toml");
    writeFileSync(file, `# her medal\n${readFileSync(file, "utf8")}`);
    await path.paint("walk/side/0", [[5, 12, GOLD]]);
    expect([await path.colorAt("walk/side/0", 6, 11), await path.colorAt("walk/side/0", 5, 12)]).toEqual([
      GOLD,
      GOLD,
    ]);
    expect(readFileSync(file, "utf8")).toContain("# her medal");
  });

  test("--dry shows the painting and writes nothing", async () => {
    const path = project();
    const { stdout } = await path.paint("walk/side/0", BADGE, { flags: ["--dry"] });
    expect([stdout.includes("gold.base"), path.stored()]).toEqual([true, []]);
  });

  test("export does not replace a picture that was drawn on", async () => {
    const path = project();
    await path.paint("walk/side/0", BADGE, { flags: ["--dry"] });
    expect(
      (await spriteskin("paint", "export", path("hero"), "walk/side/0", "--out", path("walk--side--0.png")))
        .code,
    ).toBe(1);
  });

  test("a whole frame hides later changes to the recipe's rules; a patch does not", async () => {
    const path = project();
    await path.paint("walk/side/0", BADGE, { flags: ["--whole"] });
    await path.paint("walk/side/1", BADGE);
    writeFileSync(
      path("hero/recipe.toml"),
      `${HERO}[[rules]]\ntype = "all"\npart = "torso"\ncolor = "skin.base"`,
    );
    expect([await path.colorAt("walk/side/0", 5, 10), await path.colorAt("walk/side/1", 5, 10)]).toEqual([
      COAT,
      SKIN,
    ]);
  });

  test("a patch rides on the head through its strip", async () => {
    const path = project();
    await path.paint("walk/side/0", [[5, 5, GOLD]], { flags: ["--ride", "head"] });
    expect(
      await Promise.all([5, 4, 3].map((y, position) => path.colorAt(`walk/side/${position}`, 5, y))),
    ).toEqual([GOLD, GOLD, GOLD]);
  });
});

describe("look-up", () => {
  const family = {
    "red/recipe.toml": 'extends = "hero"\npalette.gold = "#c02030"',
    "other/recipe.toml": HERO.replace(GOLD, "#20c030"),
  };

  test("the most specific painting wins: own, parent's, the build's, anyone's", async () => {
    const path = project(family);
    const seenBy = (recipe) => path.colorAt("walk/side/0", 6, 11, recipe);
    await path.paint("walk/side/0", BADGE, { flags: ["--for", "any"] });
    expect([await seenBy("red"), await seenBy("other")]).toEqual(["#c02030", "#20c030"]);
    await path.paint("walk/side/0", [[6, 11, SKIN]], { flags: ["--for", "figure"] });
    await path.paint("walk/side/0", [[6, 11, "#3ff0ff"]]);
    expect([await seenBy("red"), await seenBy("other")]).toEqual(["#3ff0ff", SKIN]);
    await path.paint("walk/side/0", [[6, 11, "#c02030"]], { recipe: "red" });
    expect([await seenBy("red"), await seenBy("hero")]).toEqual(["#c02030", "#3ff0ff"]);
    expect(path.stored("paintings")).toEqual(["walk--side--0--any.toml", "walk--side--0--figure.toml"]);
  });

  test.each([
    ["a missing role", (text) => text.replace("gold.base", "silver.base"), /has no role `silver.base`/],
    [
      "version 1 for an unknown body",
      (text) =>
        text
          .replace(/version = 2\nfigure.*/, "version = 1\ncell = [20, 20]")
          .replace(/^(part|joints|width) =.*\n/gm, "")
          .replace(/\[beneath].*/s, ""),
      /for a 20×20 cell/,
    ],
  ])(
    "%s falls back to the generated frame, with a warning, and is not overwritten",
    async (_, spoil, warning) => {
      const path = project();
      await path.paint("walk/side/0", BADGE);
      const file = path("hero/paintings/walk--side--0.toml");
      const spoilt = spoil(readFileSync(file, "utf8"));
      writeFileSync(file, spoilt);
      expect((await spriteskin("build", path("hero"), "--out", path("out"))).stderr).toMatch(warning);
      expect(await path.colorAt("walk/side/0", 6, 11)).toBe(COAT);
      expect([(await path.paint("walk/side/0", BADGE)).code, readFileSync(file, "utf8")]).toEqual([
        1,
        spoilt,
      ]);
    },
  );
});

describe("the pipeline", () => {
  test("the outline closes around new fill and over an erased edge", async () => {
    const path = project();
    await path.paint("walk/side/0", [
      [4, 11, COAT],
      [9, 12, null],
      [8, 12, null],
    ]);
    const isDark = async (x, y) =>
      Number.parseInt((await path.colorAt("walk/side/0", x, y)).slice(1, 3), 16) < 0x30;
    expect([await isDark(3, 11), await isDark(8, 12), await path.colorAt("walk/side/0", 9, 12)]).toEqual([
      true,
      true,
      null,
    ]);
  });

  test("a painted pixel joins a part, glows by its role, and has a normal", async () => {
    const path = project();
    await path.paint("walk/side/0", [[3, 11, "#3ff0ff"]]);
    const frame = frameOf((await path.subject()).character, "walk/side/0");
    expect(labelAt(frame, indexIn(frame, 3, 11))).toBe(3);
    await spriteskin("build", path("hero"), "--out", path("out"));
    expect((await pixelsOf(path("out/hero/sheet_emissive.png")))(3, 11)).toBe("#3ff0ff");
    expect((await pixelsOf(path("out/hero/sheet_normal.png")))(3, 11)).not.toBeNull();
  });

  test("the eye and mouth anchors follow repainted eyes", async () => {
    const path = project();
    const anchorsNow = async () => {
      const { character } = await path.subject();
      return landmarksOf(frameOf(character, "walk/side/0"), character.template.plan);
    };
    const before = await anchorsNow();
    await path.paint("walk/side/0", [
      [8, 7, SKIN],
      [8, 5, IRIS],
    ]);
    const after = await anchorsNow();
    expect([after.eye_r.y - before.eye_r.y, after.mouth.y - before.mouth.y, after.hip]).toEqual([
      -1,
      -1,
      before.hip,
    ]);
  });

  test("a change under a painting keeps it, and check calls it stale with a picture; a recolouring does not", async () => {
    const path = project();
    await path.paint("walk/side/0", BADGE);
    const staleness = async () =>
      (await spriteskin("check", path("hero"), "--out", path("out"), "--json"))
        .json()
        .warnings.filter(({ message }) => message.startsWith("stale"));
    writeFileSync(path("hero/recipe.toml"), HERO.replace(COAT, "#803030"));
    expect(await staleness()).toEqual([]);
    writeFileSync(path("hero/recipe.toml"), HERO.replace('body = "coat"', 'body = "skin"'));
    expect(await staleness()).toMatchObject([{ file: path("hero/paintings/walk--side--0.toml") }]);
    expect([
      existsSync(path("out/hero/stale/walk--side--0.png")),
      await path.colorAt("walk/side/0", 6, 11),
    ]).toEqual([true, GOLD]);
  });
});

describe("checks", () => {
  async function imported(edit, name = "walk--side--0.png", ...flags) {
    const path = project();
    await spriteskin("paint", "export", path("hero"), "walk/side/0", "--out", path("exported.png"));
    writePng(path(name), edit(await readImage(path("exported.png"))));
    return { path, ...(await spriteskin("paint", "import", path("hero"), path(name), ...flags)) };
  }
  const placed = (width, height, x, y) => (image) => {
    const canvas = createImage(width, height);
    drawImage(canvas, image, { x, y });
    return canvas;
  };
  const replacing = (from, to) => (image) => ({
    ...image,
    pixels: image.pixels.map((color) => (color === hexToRgba(from) ? hexToRgba(to) : color)),
  });

  test.each([
    [/the canvas is 20×18, but walk\/side\/0 is 14×18/, placed(20, 18, 0, 0)],
    [/nearly empty/, placed(14, 18, 0, 13)],
    [/off the ground line: its lowest pixel is 3 above/, placed(14, 18, 0, -3)],
    [/eyes are missing/, replacing(IRIS, SKIN)],
    [/eyes are on the wrong side/, (image) => ({ ...image, pixels: flipPlane(image.pixels, image.width) })],
    [/far from every role \(#ff00ff\)/, replacing(COAT, "#ff00ff")],
  ])("%s", async (reason, edit) => {
    const { path, code, stderr } = await imported(edit);
    expect([code, stderr, path.stored()]).toEqual([1, expect.stringMatching(reason), []]);
  });

  test("a still is not taken for a whole strip, and a nameless file says how to name it", async () => {
    expect((await imported((image) => image, "walk--side.png")).stderr).toMatch(
      /a single still, but walk\/side has 3 frames/,
    );
    expect((await imported((image) => image, "final.png")).stderr).toMatch(/--frame walk\/side\/2/);
  });

  test("--force takes a frame that fails", async () => {
    const { path, code } = await imported(placed(14, 18, 0, -3), "walk--side--0.png", "--force");
    expect([code, path.stored()]).toEqual([0, ["walk--side--0.toml"]]);
  });

  test("a failing frame is skipped while the rest of the strip is taken, and earlier paintings stay", async () => {
    const path = project();
    await path.paint("walk/side/0", BADGE);
    const earlier = readFileSync(path("hero/paintings/walk--side--0.toml"), "utf8");
    const { code } = await path.paint("walk/side", [
      [5, 11, "#ff00ff"],
      [14 + 6, 10, GOLD],
    ]);
    expect([code, path.stored()]).toEqual([1, ["walk--side--0.toml", "walk--side--1.toml"]]);
    expect(readFileSync(path("hero/paintings/walk--side--0.toml"), "utf8")).toBe(earlier);
  });

  test("a colour near a role is reported; --add-colors gives a new one a slot", async () => {
    const path = project();
    expect((await path.paint("walk/side/0", [[6, 11, "#ecbc4a"]])).stderr).toMatch(
      /no role has the colour #ecbc4a.*nearest is `gold.base`/,
    );
    await path.paint("walk/side/1", [[6, 10, "#ff00ff"]], { flags: ["--add-colors"] });
    expect(await path.colorAt("walk/side/1", 6, 10)).toBe("#ff00ff");
    expect(readFileSync(path("hero/paintings/walk--side--1.toml"), "utf8")).toContain("painted.color1");
    expect(readFileSync(path("hero/recipe.toml"), "utf8")).toContain('coat = "#3f4d78"');
  });
});

test("a strip with a frame added in the middle plays it there", async () => {
  const path = project();
  await spriteskin("paint", "export", path("hero"), "walk/side", "--out", path("strip.png"));
  const strip = await readImage(path("strip.png"));
  const longer = createImage(56, 18);
  drawImage(longer, strip, { x: 14, y: 0 });
  for (let y = 0; y < 18; y++) longer.pixels.set(strip.pixels.subarray(y * 42, y * 42 + 28), y * 56);
  longer.pixels[10 * 56 + 28 + 6] = hexToRgba(GOLD);
  writePng(path("walk--side.png"), longer);
  await spriteskin("paint", "import", path("hero"), path("walk--side.png"));
  await spriteskin("build", path("hero"), "--out", path("out"));
  expect(path.stored()).toEqual(["walk--side--1+1.toml"]);
  expect(readJson(path("out/hero/sheet.json")).anims.walk.side).toHaveLength(4);
  expect(await path.colorAt("walk/side/2", 6, 10)).toBe(GOLD);
});
