import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { cheapest } from "../../src/base/lists.ts";
import { emptyReport } from "../../src/base/problem.ts";
import { changedBeneath } from "../../src/finish/beneath.ts";
import { Loader, readImage } from "../../src/hosts/node/index.ts";
import { distance } from "../../src/pixels/geometry.ts";
import { cropImage } from "../../src/pixels/image.ts";
import { loadPack } from "../../src/runtime/index.ts";
import { followCells } from "../../src/skin/painting/follow.ts";
import { partMapOf, partPixelsOf } from "../../src/skin/painting/part-map.ts";
import { centreOf } from "../../src/template/regions.ts";
import { connect } from "../agents/client.ts";
import { STORED } from "../safety/formats.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { readJson } from "../support/project.ts";
import {
  AS_PAINTED,
  colorsIn,
  expectWithinAPixel,
  looking,
  MARK_COLORS,
  MARKS,
  markedHero,
  PAINTING,
  paint,
} from "./marks.ts";
import { project } from "./project.ts";

const TALL = "proportions = { height = 6 }";
const FIRST_STRIP = ["--anims", "idle", "--facings", "down"];
const FIRST_CELL = { frame_w: 56, frame_h: 53, pivot: [28, 43] };
const POSES = {
  "crouch/idle.toml": "loop = true\n[[frames]]\nms = 100\nhip = [0, -3, 0]\nhand_r = { at = [4, 3, 0] }",
  "high/leap.toml": "loop = false\n[[frames]]\nms = 100\nhip = [0, 14, 0]\nhand_r = { at = [4, 9, 0] }",
};
const STOOP = '[[rules]]\ntype = "shift"\npart = "head"\ndx = 2\ndy = 1\nover = ["torso", "neck"]';

const original = await looking(markedHero(2).recipe);
const placesIn = ({ fromPivot }) => Object.keys(MARKS).map(fromPivot);
const staleIn = ({ outfit, frame }) =>
  outfit.paintings.flatMap(({ painting }) => changedBeneath({ outfit }, painting, frame.unpainted));
const read = (file) => readFileSync(file, "utf8");

describe.each([1, 2])("a painting of version %i", (version) => {
  test("has each mark on its part, within a pixel of where the first release drew it, and is not stale", async () => {
    const path = markedHero(version);
    const built = await spriteskin("build", path.recipe, ...FIRST_STRIP, "--out", path("out"));
    expect([built.code, built.stderr]).toEqual([0, ""]);
    const now = colorsIn(
      await readImage(path("out/hero/sheet.png")),
      readJson(path("out/hero/sheet.json")),
      MARK_COLORS,
    );
    const then = colorsIn(await readImage(`${STORED}/painted/version-1/sheet.png`), FIRST_CELL, MARK_COLORS);
    // The rune goes with the sword, which its stance holds elsewhere.
    const onBody = (marks) => marks.toSpliced(Object.keys(MARKS).indexOf("rune"), 1);
    expectWithinAPixel(onBody(now), onBody(then));
    const seen = await looking(path.recipe);
    expect([seen.grounds, staleIn(seen)]).toEqual([AS_PAINTED, []]);
  });

  test.each([
    ['template = "mannequin-slim"'],
    ['template = "mannequin-heavy"'],
    ['template = "mannequin-child"'],
    [TALL],
    ["proportions = { height = -4, torso_width = 3 }"],
    ['poses = "../crouch"'],
    ['poses = "../high"'],
    ["# with the head shifted", STOOP],
  ])("keeps each mark on its part: %s", async (top, end?) => {
    const path = markedHero(version, POSES);
    const before = read(path(PAINTING));
    path.change(top, end);
    const now = await looking(path.recipe);
    expect(now.grounds).toEqual(AS_PAINTED);
    expect(now.fromHead("plume")).toEqual(original.fromHead("plume"));
    expect([now.warnings, staleIn(now), read(path(PAINTING))]).toEqual([[], [], before]);
  });

  test("follows on a child that has another body", async () => {
    const path = markedHero(version, { "tall/recipe.toml": `extends = "hero"\n${TALL}` });
    expect((await looking(path("tall/recipe.toml"))).grounds).toEqual(AS_PAINTED);
  });

  test("stays where it is when only the clothes change, and is then stale", async () => {
    const path = markedHero(version);
    const first = await looking(path.recipe);
    writeFileSync(
      path.recipe,
      read(path.recipe).replace("sweater", "plate-armour").replace("wide-hat", "cap"),
    );
    const now = await looking(path.recipe);
    expect(placesIn(now)).toEqual(placesIn(first));
    expect(staleIn(now)).not.toEqual([]);
  });

  test("says that it cannot shrink for a figure half as tall", async () => {
    const path = markedHero(version);
    path.change('template = "mannequin-small"');
    const wide = read(path(PAINTING)).replace(
      /^\[\[patches\]\]/m,
      '[[patches]]\nat = [-5, -12]\ngrid = "aaaaaaaaaa"\n\n$&',
    );
    writeFileSync(path(PAINTING), wide);
    expect((await looking(path.recipe)).warnings).toMatchObject([
      { message: expect.stringMatching(/32 px tall, and this one is 18/) },
    ]);
  });

  test("can be added to on another body, and is as it was on the first", async () => {
    const path = markedHero(version);
    const first = await looking(path.recipe);
    path.change(TALL);
    await paint(path, "idle/down/0", [{ x: 2, y: -7 }], "#20c040");
    expect(read(path(PAINTING))).toContain("version = 2");
    path.change("");
    const back = await looking(path.recipe);
    expect(placesIn(back)).toEqual(placesIn(first));
    expect(back.grounds.pin).toEqual([...AS_PAINTED.pin, "leg_l"]);
  });

  test("follows from inside a sheet", async () => {
    const path = markedHero(version, { "tall.toml": `extends = "hero/sheet.png"\n${TALL}` });
    if (version > 1) await spriteskin("build", path.recipe, ...FIRST_STRIP, "--out", path("out"));
    if (version > 1) writeFileSync(path("hero/sheet.png"), readFileSync(path("out/hero/sheet.png")));
    expect((await looking(path("tall.toml"))).grounds).toEqual(AS_PAINTED);
  });

  test("lies in the same places in a sheet, the sheet reopened, its layers and a pack", async () => {
    const path = markedHero(version);
    path.change(TALL);
    const wanted = placesIn(await looking(path.recipe));
    await spriteskin("build", path.recipe, ...FIRST_STRIP, "--format", "layers", "--out", path("out"));
    const sheet = await readImage(path("out/hero/sheet.png"));
    expect(colorsIn(sheet, readJson(path("out/hero/sheet.json")), MARK_COLORS)).toEqual(wanted);
    expect(placesIn(await looking(path("out/hero/sheet.png")))).toEqual(wanted);

    const { slices, cels } = readJson(path("out/hero/layers/body.json"));
    const [x, y, width, height, left, top] = cels[slices.at(-1).frames["idle/down"][0]];
    const cel = cropImage(await readImage(path("out/hero/layers/body.png")), { x, y, width, height });
    expect(colorsIn(cel, { frame_w: width, frame_h: height, pivot: [-left, -top] }, MARK_COLORS)).toEqual(
      wanted,
    );

    await spriteskin(
      "pack",
      path.recipe,
      "--anims",
      "idle",
      "--wear",
      "cape",
      "--out",
      path("hero.skinpack"),
    );
    const figure = (await loadPack(new Uint8Array(readFileSync(path("hero.skinpack"))))).figure("hero");
    for (const dressed of [figure, figure.wear("cape").takeOff("footwear")].map((one) =>
      one.sheet({ facings: ["down"] }),
    ))
      expect([colorsIn(dressed.colorImage(), dressed.json, MARK_COLORS), dressed.warnings]).toEqual([
        wanted,
        [],
      ]);
  });

  test("ships with nothing of the body that it was made on", async () => {
    const path = markedHero(version);
    path.change('template = "mannequin-child"');
    await spriteskin("build", path.recipe, ...FIRST_STRIP, "--out", path("out"));
    const [{ painting }] = (await looking(path("out/hero/sheet.png"))).outfit.paintings;
    expect(painting).toMatchObject({
      figure: { template: "mannequin-child", height: 27 },
      beneath: [],
      body: undefined,
    });
    expect(painting.patches.filter(({ moved }) => moved)).toEqual([]);
  });
});

test("an import stores each drawing with its part, and a whole frame stays on the pivot", async () => {
  const path = project();
  await path.paint("walk/side/1", [
    [6, 10, "#e8b84a"],
    [5, 4, "#e8b84a"],
  ]);
  await path.paint("walk/side/2", [[6, 9, "#e8b84a"]], { flags: ["--whole"] });
  expect(read(path("hero/paintings/walk--side--1.toml")).match(/^part = .*/gm)).toEqual([
    'part = "head"',
    'part = "torso"',
  ]);
  writeFileSync(
    path("figure/template.toml"),
    read(path("figure/template.toml")).replace("[0, 1, 2]", "[0, 2, 1]"),
  );
  const isGold = async (frame, x, y) => (await path.colorAt(`walk/side/${frame}`, x, y)) === "#e8b84a";
  expect([await isGold(1, 6, 9), await isGold(1, 5, 3), await isGold(1, 6, 10)]).toEqual([true, true, false]);
  expect([await isGold(2, 6, 9), await isGold(2, 6, 10)]).toEqual([true, false]);
});

test("a whole frame stays on its own character's pivot at any height, but not on a taller child's", async () => {
  const path = scratch();
  cpSync(`${STORED}/game`, path(), { recursive: true });
  const wholeOn = async (name) => {
    const report = emptyReport();
    const outfit = await new Loader({ project: path() }).load(
      path("characters", name, "recipe.toml"),
      report,
    );
    const cells = outfit.paintings.find(({ painting }) => painting.whole)?.patches[0].cells;
    return [cells?.map(({ x, y }) => [x, y]), report.warnings.map(({ message }) => message)];
  };
  const asPainted = await wholeOn("hero");
  expect(asPainted[0]).toContainEqual([1, -36]);
  expect(await wholeOn("guard")).toEqual([
    undefined,
    [expect.stringMatching(/32 px tall, and this one is 35/)],
  ]);
  const recipe = path("characters/hero/recipe.toml");
  writeFileSync(recipe, `${TALL}\n${read(recipe)}`);
  expect(await wholeOn("hero")).toEqual(asPainted);
});

test("an animal's marks follow its ears and tail to another breed", async () => {
  const recipe = (template) => `extends = "samoyed"\ntemplate = "${template}"\npalette.tag = "#ff30c0"`;
  const path = scratch({ "hero/recipe.toml": recipe("dog") });
  const file = path("hero/recipe.toml");
  const { outfit, frame } = await looking(file, "walk/side");
  const pixels = partPixelsOf(partMapOf(outfit, frame));
  const dabs = ["ear_r", "tail"].map((name) => {
    const own = pixels.filter(({ part }) => part === name);
    return cheapest(own, (pixel) => distance(pixel, centreOf(own)));
  });
  await paint(path, "walk/side/0", dabs, "#ff30c0");
  for (const template of ["dog-pricked", "cat"]) {
    writeFileSync(file, recipe(template));
    expect((await looking(file, "walk/side")).groundOf("tag").sort(), template).toEqual(["ear_r", "tail"]);
  }
});

test("strokes that were made on an exported frame go where a stored painting would", async () => {
  const path = markedHero(2);
  const strokes = placesIn(original)
    .flat()
    .map(([x, y]) => ({ x, y }));
  rmSync(path(PAINTING));
  await paint(path, "idle/down/0", strokes, MARKS.badge);
  path.change(TALL);
  const now = await looking(path.recipe);
  const [from, to] = [original, now].map(({ outfit, frame }) => partMapOf(outfit, frame.unpainted));
  const cells = followCells(strokes, from, to);
  expect(cells.map(({ x, y }) => [x, y]).sort()).toEqual(now.fromPivot("badge").sort());
});

describe("a painting that cannot be placed", () => {
  test.each([
    ["its part is gone", 2, (text) => text.replace('"arm_l"', '"tail"'), /does not show the part `tail`/],
    ["its colour is gone", 2, (text) => text.replace("badge.base", "medal.base"), /has no role `medal.base`/],
    [
      "it was made on an unknown body",
      1,
      (text) => text.replace("[48, 48]", "[32, 64]").replaceAll(/at = \[(\S+), -/g, "at = [$1, -1"),
      /for a 32×64 cell/,
    ],
  ])("is kept and named, and fails build --check: %s", async (_, version, spoil, reason) => {
    const path = markedHero(version);
    const spoilt = spoil(read(path(PAINTING)));
    writeFileSync(path(PAINTING), spoilt);
    const build = async (...flags) =>
      (
        await spriteskin("build", path.recipe, ...FIRST_STRIP, "--out", path("out"), "--json", ...flags)
      ).json();
    const named = [{ file: path(PAINTING), message: expect.stringMatching(reason) }];
    expect(await build("--prune")).toMatchObject({ errors: [], warnings: named });
    expect(await build("--check")).toMatchObject({ errors: named, warnings: [] });
    expect(read(path(PAINTING))).toBe(spoilt);
  });

  test("fails the MCP tool's check too", async () => {
    const path = project();
    await path.paint("walk/side/0", [[6, 11, "#e8b84a"]]);
    writeFileSync(path("hero/recipe.toml"), read(path("hero/recipe.toml")).replace("gold", "brass"));
    const { client, call } = await connect(path());
    onTestFinished(() => client.close());
    const text = expect.stringContaining("has no role `gold.base`");
    expect(await call("export", { recipes: ["hero"] })).toMatchObject({ isError: false, text });
    expect(await call("export", { recipes: ["hero"], check: true })).toMatchObject({ isError: true, text });
  });

  test("fails the check if its frame is gone, but not for a character that it was never meant for", async () => {
    const path = project();
    await path.paint("walk/side/2", [[6, 9, "#e8b84a"]]);
    await path.paint("walk/side/0", [[6, 11, "#3ff0ff"]], { flags: ["--for", "any"] });
    writeFileSync(path("hero/recipe.toml"), read(path("hero/recipe.toml")).replaceAll("neon", "glow"));
    const failing = async () => {
      await spriteskin("build", path("hero"), "--out", path("out"));
      return (await spriteskin("build", path("hero"), "--out", path("out"), "--check", "--json")).json()
        .errors;
    };
    expect(await failing()).toEqual([]);
    writeFileSync(
      path("figure/template.toml"),
      read(path("figure/template.toml")).replace("[0, 1, 2]", "[0, 1]"),
    );
    expect(await failing()).toMatchObject([{ file: path("hero/paintings/walk--side--2.toml") }]);
  });
});
