import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { range } from "../../src/base/lists.ts";
import { encodeGif } from "../../src/codecs/gif.ts";
import { Loader } from "../../src/hosts/node/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { createImage, drawImage, type Image } from "../../src/pixels/image.ts";
import { bareImage } from "../../src/template/picture.ts";
import { stepsOf } from "../../src/template/steps.ts";
import { animationFile } from "../support/aseprite.ts";
import { drawRows, figure, png, sheetOf } from "./figures.ts";
import { found, framesByStrip, lengthsByStrip } from "./found.ts";

const FACINGS = ["down", "side_l", "side", "up"];
const bobbing = (view, colors = {}) => range(0, 3).map((at) => figure(view, { y: 3 + at, colors }));
const ROWS = FACINGS.map((view) => bobbing(view));
const WALK = Object.fromEntries(FACINGS.map((view, at) => [`walk/${view}`, ROWS[at]]));
const gif = (frames) => encodeGif(frames.map((image) => ({ image, ms: 70 })));
const numbered = (frames, nameOf) => Object.fromEntries(frames.map((frame, at) => [nameOf(at), png(frame)]));
const resized = (image: Image, times, kernel) =>
  sharp(png(image))
    .resize({ width: image.width * times, kernel })
    .png()
    .toBuffer();

describe("sheets", () => {
  test.each([
    [8, "#ffffff", "#cccccc"],
    [16, "#808080", "#c0c0c0"],
    [5, "#cccccc", "#ffffff"],
  ])(
    "an editor's squares of %i pixels are cleared, and the figure's own grey stays",
    async (side, ...greys) => {
      const rows = FACINGS.map((view) => bobbing(view, view === "up" ? { s: "#cccccc" } : {}));
      const sheet = sheetOf(rows);
      const flat = createImage(sheet.width, sheet.height);
      for (const at of flat.pixels.keys()) {
        const [x, y] = [at % flat.width, at / flat.width].map((place) => Math.floor(place / side));
        flat.pixels[at] = hexToRgba(greys[(x + y) % 2]);
      }
      drawImage(flat, sheet, { x: 0, y: 0 });
      const source = await found({ "walk.png": png(flat) });
      expect([source.picture, source.grid.cell]).toEqual([sheet, [24, 28]]);
    },
  );

  test("a column of captions is no animation, and an effect that ends each row stays", async () => {
    const word = drawRows(["### # # ###", "#   # # # #", "### ### ###", "  # # # #  ", "### # # #  "], {
      y: 12,
    });
    const captioned = await found({ "walk.png": png(sheetOf(ROWS.map((row) => [word, ...row]))) });
    expect([framesByStrip(captioned), captioned.doubts]).toEqual([WALK, []]);
    expect(captioned.decisions).toContainEqual(expect.stringContaining("fill 4 of the cells"));
    const fading = await found({ "death.png": png(sheetOf(ROWS.map((row) => [...row, word]))) });
    expect(Object.values(lengthsByStrip(fading))).toEqual([5, 5, 5, 5]);
  });

  test.each([
    [1.5, "nearest", /an amount that is not whole/],
    [2.5, "nearest", /an amount that is not whole/],
    [3, "linear", /smoothing/],
    [2, "lanczos3", /smoothing/],
  ])("art that was enlarged %f times by %s is reported", async (times, kernel, doubt) => {
    const { doubts } = await found({ "walk.png": await resized(sheetOf(ROWS), times, kernel) });
    expect(doubts).toContainEqual(expect.stringMatching(doubt));
  });

  test.each([
    ["a.bmp", "export it as a PNG"],
    ["a.zip", "unpack it"],
  ])("%s is refused with what to do", async (name, advice) => {
    await expect(found({ [name]: "BM" })).rejects.toThrow(advice);
  });
});

describe("frames and previews", () => {
  const together = range(0, 3).map((at) => sheetOf([ROWS.map((row) => row[at])]));

  test("a GIF of every facing at once gives a strip for each, with its times", async () => {
    const source = await found({ "walk.gif": gif(together) });
    expect([framesByStrip(source), source.animations[0].facings.up.ms]).toEqual([WALK, 70]);
  });

  test("tagged frames that hold several figures are reported", async () => {
    const { doubts } = await found({
      "a.aseprite": animationFile(together, [{ name: "walk", from: 0, to: 3 }]),
    });
    expect(doubts).toContainEqual(expect.stringContaining("shows 4 figures"));
  });

  test("a GIF whose frames' palettes differ a little is one character", async () => {
    const frames = range(0, 3).map((at) => figure("down", { y: 3 + at, colors: { ".": `#e8b89${at}` } }));
    expect((await found({ "walk.gif": gif(frames) })).doubts).toEqual([]);
  });

  test("an enlarged preview among the frames is read at their size", async () => {
    const source = await found({
      ...numbered(ROWS[0], (at) => `walk_down_${at}.png`),
      "preview.png": await resized(sheetOf([ROWS[2]]), 4, "nearest"),
    });
    expect(framesByStrip(source)).toEqual({ "walk/down": ROWS[0], "preview/side": ROWS[2] });
  });

  test.each(["_v2", "@2x", " 32px v1"])(
    "a number that ends every name, as in %s, is not the frame's",
    async (end) => {
      const source = await found(numbered(ROWS[2], (at) => `hero_walk_${at + 8}${end}.png`));
      expect(framesByStrip(source)).toEqual({ "walk/side": ROWS[2] });
    },
  );

  test("a file with no direction in its name may be the only one of its facing", async () => {
    const source = await found({ "walk_down.gif": gif(ROWS[0]), "push.gif": gif(ROWS[1]) });
    expect(framesByStrip(source)).toEqual({ "walk/down": ROWS[0], "push/side_l": ROWS[1] });
  });

  test("facings that are numbered make one animation", async () => {
    const files = ROWS.map((row, facing) => numbered(row, (at) => `walk_${facing}_${at}.png`));
    expect(framesByStrip(await found(Object.assign({}, ...files)))).toEqual(WALK);
  });

  test.each([
    ["Dress up", "walk/down"],
    ["left over", "walk/down"],
    ["hero_walk_up", "walk/up"],
  ])("frames in a folder named %s are %s", async (folder, strip) => {
    const source = await found(numbered(ROWS[0], (at) => `${folder}/walk${at}.png`));
    expect(Object.keys(framesByStrip(source))).toEqual([strip]);
  });

  test.each([
    [["0", "1", "3", "4"], [expect.stringMatching(/^walk3.png comes next after walk1.png/)]],
    [["1", "01", "2", "3"], [expect.stringContaining("the same number")]],
    [["10", "20", "30", "40"], []],
  ])("frames numbered %j", async (numbers, doubts) => {
    expect((await found(numbered(ROWS[0], (at) => `walk${numbers[at]}.png`))).doubts).toEqual(doubts);
  });

  test("ten unnamed frames are one animation, though they are no whole number of cycles", async () => {
    const cycle = stepsOf(await new Loader().template())
      .filter(({ address }) => address.startsWith("walk/side/"))
      .map(({ step }) => bareImage(step.frame));
    const frames = [...cycle, ...cycle].slice(0, 10);
    const source = await found(numbered(frames, (at) => `frame_${at + 1}.png`));
    expect(lengthsByStrip(source)).toEqual({ "idle/side": 1, "walk/side": 10 });
  });
});
