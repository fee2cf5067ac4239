// Frames that show no body: they stay as they are drawn, and the others are as they would be without them.
import { readFileSync } from "node:fs";
import sharp from "sharp";
import { beforeAll, describe, expect, test } from "vitest";
import { parseAseprite } from "../../src/codecs/aseprite/parse.ts";
import { FORMATS } from "../../src/export/formats.ts";
import { loadTemplateFolder, readImage } from "../../src/hosts/node/index.ts";
import { nodeZlib } from "../../src/hosts/node/zlib.ts";
import { createImage, type Image } from "../../src/pixels/image.ts";
import { stepsOf } from "../../src/template/steps.ts";
import { type BuiltSheet, build, readSheet } from "../export/built.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { CELL, drawRows, figure, png, sheetOf } from "./figures.ts";

type Path = ReturnType<typeof scratch>;

const EMPTY = createImage(CELL.width, CELL.height);
const SHADOW = drawRows([" oooooo ", "oooooooo"], { x: 8, y: 23, colors: { o: "#00000060" } });
const CELLS = [figure("down"), figure("down", { y: 4 }), figure("down", { x: 7 }), EMPTY, SHADOW];
const [BLANK, ONLY_SHADOW] = [3, 4];
const RECIPE = 'extends = "knight"\ntemplate = "base"\n[[wear]]\nitem = "cape"\n[[wear]]\nitem = "long-hair"';

const drawnIn = ({ pixels }: Image): number => pixels.filter(Boolean).length;

/** Imports some of `CELLS` as each animation's front view. */
async function imported(strips: Record<string, number[]>, ...flags: string[]): Promise<Path> {
  const animations = Object.entries(strips).map(
    ([name, columns]) =>
      `[[animations]]\nname = "${name}"\nrows = { down = 0 }\ncolumns = [${columns}]\nms = 70`,
  );
  const path = scratch({
    "sheet.png": png(sheetOf([CELLS])),
    "layout.toml": [`cell = [${CELL.width}, ${CELL.height}]`, ...animations].join("\n"),
    "hero.toml": RECIPE,
  });
  const args = [path("sheet.png"), "--layout", path("layout.toml"), "--out", path("base"), ...flags];
  const { code, stderr } = await spriteskin("import", ...args);
  expect(code, stderr).toBe(0);
  return path;
}

test.each(["humanoid", "quadruped"])("a %s's labels, heads and pivot are as without them", async (plan) => {
  const found = async (strips: Record<string, number[]>): Promise<unknown> => {
    const template = await loadTemplateFolder((await imported(strips, "--plan", plan))("base"));
    const frames = new Set(stepsOf(template).map(({ step }) => step.frame));
    const bodies = [...frames].filter(({ tone }) => tone.filter(Boolean).length > drawnIn(SHADOW));
    return [template.pivot, template.size, bodies.map(({ label, head }) => [label, head])];
  };
  expect(await found({ walk: [BLANK, 0, 1, BLANK, ONLY_SHADOW, 2] })).toEqual(
    await found({ walk: [0, 1, 2] }),
  );
});

describe("dressed", () => {
  let path: Path;
  let sheet: BuiltSheet;
  const framesOf = (name: string, { clips } = sheet): BuiltSheet["clips"][number]["frames"] =>
    clips.find(({ animation }) => animation === name)?.frames ?? [];

  beforeAll(async () => {
    path = await imported({
      idle: [BLANK, 0],
      walk: [0, 1, 2],
      hurt: [0, BLANK, 0, ONLY_SHADOW],
      stay: [0, 0, 0, 0],
    });
    await build(path("hero.toml"), "--out", path("out"), "--format", Object.keys(FORMATS).join());
    sheet = await readSheet(path("out", "hero"));
  });

  test("an empty frame has no pixels, anchors or boxes, and keeps its time", () => {
    const { image, ms, anchors, boxes } = framesOf("hurt")[1];
    expect([drawnIn(image), ms, anchors, boxes]).toEqual([0, 70, {}, {}]);
  });

  test("a shadow with no body stays a shadow", () => {
    expect(framesOf("hurt")[3].image.pixels.filter(Boolean)).toEqual(SHADOW.pixels.filter(Boolean));
  });

  test("a cape is not jerked by the body's vanishing", () => {
    expect(framesOf("hurt")[2].image).toEqual(framesOf("stay")[2].image);
  });

  test("the other sheets are empty there too, packed or not", async () => {
    await build(path("hero.toml"), "--out", path("packed"), "--pack");
    for (const folder of ["out", "packed"]) {
      for (const picture of ["sheet.png", "sheet_emissive.png"])
        expect(drawnIn(framesOf("hurt", await readSheet(path(folder, "hero"), picture))[1].image)).toBe(0);
    }
  });

  test("the formats keep it", async () => {
    const read = (name: string): Buffer => readFileSync(path("out", "hero", name));
    expect(drawnIn(await readImage(path("out", "hero", "frames", "hurt_down_1.png")))).toBe(0);
    const source = await readImage(path("out", "hero", "source.png"));
    expect(
      source.pixels.filter((color, at) => color && Math.floor((at % source.width) / CELL.width) === BLANK),
    ).toHaveLength(0);
    for (const layer of ["body", "cape"]) {
      const { slices } = JSON.parse(String(read(`layers/${layer}.json`)));
      expect(new Set(slices.map(({ frames }) => frames["hurt/down"]?.[1] ?? -1))).toEqual(new Set([-1]));
    }
    const { frames } = parseAseprite("hero.aseprite", read("hero.aseprite"), nodeZlib);
    expect(frames).toHaveLength(sheet.clips.flatMap((clip) => clip.frames).length);
    const gif = read("gif/hurt_down.gif");
    expect((await sharp(gif, { animated: true }).metadata()).delay).toEqual([70, 70, 70, 70]);
    expect((await sharp(gif, { page: 1 }).ensureAlpha().stats()).channels[3].max).toBe(0);
  });

  test("the portrait is of the first frame that shows the figure", async () => {
    expect(drawnIn(await readImage(path("out", "hero", "portrait.png")))).toBeGreaterThan(50);
  });

  test("it is no flaw, and not worth painting", async () => {
    expect((await spriteskin("check", path("base"), "--all")).stderr).not.toMatch(
      /hurt\/down\/[13]|idle\/down\/0/,
    );
    const { frames } = (await spriteskin("labels", path("base"), "--suggest", "9", "--json")).json();
    expect(frames.map(({ x }) => x / CELL.width).sort()).toEqual([0, 1, 2]);
  });
});
