import { describe, expect, test } from "vitest";
import { readImage } from "../../src/hosts/node/index.ts";
import { snapPicture } from "../../src/mockup/snap/snap.ts";
import { blueOf, greenOf, type Rgba, redOf } from "../../src/pixels/color.ts";
import type { Image } from "../../src/pixels/image.ts";
import { corpusPath, hasCorpus } from "../support/corpus.ts";
import {
  arrange,
  decode,
  degrade,
  GREY,
  lpcStandingFrames,
  MAGENTA,
  recovery,
  trimmed,
} from "../support/mockups.ts";

async function figuresOf(...path: string[]): Promise<Image[]> {
  return snapPicture(await readImage(corpusPath(...path)), path.join("/")).figures;
}

async function standing(name: string): Promise<Image[]> {
  return lpcStandingFrames(await readImage(corpusPath("lpc", `${name}.png`)));
}

describe.skipIf(!hasCorpus)("snapping", () => {
  test.each(["villager", "soldier"])("recovers the %s from its mockup", async (name) => {
    expect(recovery(await standing(name), await figuresOf("lpc", `${name}-mockup.jpg`))).toBeGreaterThan(
      0.99,
    );
  });

  test.each([
    ["villager", 5, MAGENTA],
    ["soldier", 7.7, GREY],
    ["soldier", 16, MAGENTA],
  ])("recovers the %s from a fresh mockup at a pitch of %d", async (name, pitch, background) => {
    const views = await standing(name);
    const picture = await decode(await degrade(views, { pitch, seed: 1, background }));
    expect(recovery(views, snapPicture(picture, name).figures)).toBeGreaterThan(0.97);
  });

  test("leaves the artists' own frames as they are", async () => {
    const views = await standing("soldier");
    expect(snapPicture(arrange(views, "row", 0), "soldier").figures).toEqual(views.map(trimmed));
  });

  // The first three sizes are their sources'; the rest are a picture's extent over its cell size.
  test.each([
    ["meteor", 1, 22, 22],
    ["bat", 1, 20, 12],
    ["onigiri", 3, 14, 13],
    ["chibi-warrior", 1, 18, 22],
    ["knight-front", 1, 48, 42],
    ["knight-walk-strip", 6, 42, 77],
    ["noisy-warrior", 1, 36, 38],
    ["boy", 1, 27, 60],
  ])("finds in %s %d of about %d×%d", async (name, count, width, height) => {
    const figures = await figuresOf("mockups", `${name}.png`);
    expect(figures).toHaveLength(count);
    for (const figure of figures) {
      expect(Math.max(Math.abs(figure.width - width), Math.abs(figure.height - height))).toBeLessThanOrEqual(
        2,
      );
    }
  });

  test("keeps a cap and sleeves of the background's colour, and no more", async () => {
    const [{ width, pixels }] = await figuresOf("faults", "pale-cap.png");
    const isDrawn = ([x, y]: number[]): boolean => pixels[y * width + x] !== 0;
    const [cap, leftSleeve, rightSleeve, betweenLegs] = [
      [21, 5],
      [14, 23],
      [32, 23],
      [23, 44],
    ];
    expect([cap, leftSleeve, rightSleeve, betweenLegs].map(isDrawn)).toEqual([true, true, true, false]);
  });

  test("takes four witches of one scale out of their panels, with no magenta", async () => {
    const figures = await figuresOf("mockups", "witch-turnaround.png");
    const isMagenta = (color: Rgba): boolean => Math.min(redOf(color), blueOf(color)) - greenOf(color) > 70;
    expect(figures).toHaveLength(4);
    for (const { height, pixels } of figures) {
      expect(Math.abs(height - 80)).toBeLessThanOrEqual(3);
      expect(pixels.filter(isMagenta)).toHaveLength(0);
    }
  });
});
