import { describe, expect, test } from "vitest";
import type { Snapped } from "../../src/mockup/snap/reduce.ts";
import { snapPicture } from "../../src/mockup/snap/snap.ts";
import { drawCaption } from "../../src/pixels/caption.ts";
import { hexToRgba, over, type Rgba, rgba, withAlpha } from "../../src/pixels/color.ts";
import { createImage, drawImage, fillBox, type Image } from "../../src/pixels/image.ts";
import {
  arrange,
  decode,
  degrade,
  enlarge,
  GREY,
  MAGENTA,
  recovery,
  seededRandom,
} from "../support/mockups.ts";
import { doll, dolls } from "./figures.ts";

const WHITE = hexToRgba("#ffffff");
const BLACK = hexToRgba("#101010");
const GREEN = hexToRgba("#10d020");

async function snapDegraded(scene: Image, background: Rgba, pitch = 7): Promise<Snapped> {
  return snapPicture(await decode(await degrade([scene], { pitch, seed: 1, background })), "mockup.jpg");
}

function expectFigures({ figures }: Snapped, expected: Image[]): void {
  const silhouettes = (images: Image[]): boolean[][] => images.map(({ pixels }) => [...pixels].map(Boolean));
  expect(recovery(expected, figures)).toBeGreaterThan(0.95);
  expect(silhouettes(figures)).toEqual(silhouettes(expected));
}

/** Three dolls, each in a place 40 cells wide and 50 tall, over whatever `decorate` draws in that place. */
function stage(decorate: (scene: Image, left: number) => void): Image {
  const scene = createImage(120, 50);
  dolls(3).forEach((figure, index) => {
    decorate(scene, index * 40);
    drawImage(scene, figure, { x: index * 40 + 10, y: 10 });
  });
  return scene;
}

describe("backgrounds", () => {
  test.each([
    ["magenta", MAGENTA],
    ["green", GREEN],
    ["grey", GREY],
    ["white", WHITE],
    ["slate", hexToRgba("#485068")],
  ])("%s goes, from inside the arms too", async (_, background) => {
    expectFigures(await snapDegraded(doll(), background), [doll()]);
  });

  test("the figure keeps its own pixels of the background's colour", async () => {
    expectFigures(await snapDegraded(doll({ w: GREY }), GREY), [doll({ w: GREY })]);
    expect(snapPicture(arrange([doll()], "row", WHITE), "art.png").figures).toEqual([doll()]);
  });

  test("a pink that is near the key colour is kept", async () => {
    const pink = doll({ w: hexToRgba("#ff30d0") });
    expectFigures(await snapDegraded(pink, MAGENTA, 9), [pink]);
  });

  test("no key colour is left in the outline at a small pitch", async () => {
    const [{ pixels }] = (await snapDegraded(doll(), MAGENTA, 3.6)).figures;
    const purple = (color: Rgba): number => Math.min(color & 255, (color >> 16) & 255) - ((color >> 8) & 255);
    expect(Math.max(...[...pixels].map(purple))).toBeLessThan(32);
  });

  test("a dark one is told from a darker outline", async () => {
    const snapped = await snapDegraded(doll(), hexToRgba("#303030"));
    expect(recovery([doll()], snapped.figures)).toBeGreaterThan(0.95);
    expect(snapped.notes).toEqual(["dark outlines may be lost in so dark a background"]);
  });

  test("heavy noise goes", () => {
    const picture = enlarge(arrange(dolls(2), "row", GREY), 8.4);
    const bytes = new Uint8ClampedArray(picture.pixels.buffer);
    const random = seededRandom(1);
    for (let index = 0; index < bytes.length; index++) {
      if (index % 4 < 3) bytes[index] += (random() + random() - 1) * 28;
    }
    expectFigures(snapPicture(picture, "mockup.png"), dolls(2));
  });

  test("a gradient goes", () => {
    const figures = enlarge(arrange(dolls(3), "row", 0), 6.5);
    const picture = createImage(figures.width, figures.height);
    for (let x = 0; x < picture.width; x++) {
      const level = Math.round(140 + (70 * x) / picture.width);
      fillBox(picture, { x, y: 0, width: 1, height: picture.height }, rgba(level, level, level + 20));
    }
    drawImage(picture, figures, { x: 0, y: 0 });
    expectFigures(snapPicture(picture, "mockup.png"), dolls(3));
  });

  test("a painted checkerboard goes", () => {
    const figures = enlarge(arrange(dolls(2), "row", 0), 9);
    const picture = createImage(figures.width, figures.height);
    picture.pixels.forEach((_, index) => {
      const square = ((index % picture.width) >> 3) + ((index / picture.width) >> 3);
      picture.pixels[index] = square % 2 === 0 ? WHITE : hexToRgba("#cccccc");
    });
    drawImage(picture, figures, { x: 0, y: 0 });
    expectFigures(snapPicture(picture, "mockup.png"), dolls(2));
  });
});

describe("what is not a figure is left out", () => {
  test("captions above and below", async () => {
    const scene = stage((target, left) => {
      drawCaption(target, "FRONT", { x: left + 10, y: 2 }, BLACK);
      drawCaption(target, "N", { x: left + 18, y: 40 }, BLACK);
    });
    const snapped = await snapDegraded(scene, GREY);
    expectFigures(snapped, dolls(3));
    expect(snapped.notes).toEqual(["left out captions or stray marks"]);
  });

  test("filled panels", async () => {
    const scene = stage((target, left) => {
      fillBox(target, { x: left + 2, y: 2, width: 36, height: 40 }, MAGENTA);
      drawCaption(target, "SIDE", { x: left + 4, y: 44 }, WHITE);
    });
    expectFigures(await snapDegraded(scene, BLACK), dolls(3));
  });

  test.each([
    ["separate frames", 36],
    ["a table", 41],
  ])("%s", async (_, width) => {
    const scene = stage((target, left) => {
      fillBox(target, { x: left, y: 2, width: Math.min(width, 120 - left), height: 44 }, BLACK);
      fillBox(target, { x: left + 1, y: 3, width: Math.min(width, 120 - left) - 2, height: 42 }, 0);
    });
    expectFigures(await snapDegraded(scene, GREY), dolls(3));
  });

  test.each([
    ["a shadow", GREY, over(withAlpha(BLACK, 90), GREY)],
    ["a shadow on a key colour", MAGENTA, over(withAlpha(BLACK, 110), MAGENTA)],
    ["a patch of grass", WHITE, hexToRgba("#90b060")],
  ])("%s under the feet", async (_, background, color) => {
    const scene = stage((target, left) => {
      fillBox(target, { x: left + 8, y: 34, width: 24, height: 3 }, color);
      fillBox(target, { x: left + 6, y: 35, width: 28, height: 1 }, color);
    });
    const snapped = await snapDegraded(scene, background);
    expectFigures(snapped, dolls(3));
    expect(snapped.notes).toEqual(["left out a ground shadow"]);
  });

  test("a floor that all the figures stand on", async () => {
    const scene = stage((target, left) => fillBox(target, { x: left, y: 35, width: 40, height: 2 }, GREEN));
    expect(recovery(dolls(3), (await snapDegraded(scene, GREY)).figures)).toBeGreaterThan(0.95);
  });
});

describe("what is a figure's stays with it", () => {
  test("a spark that floats beside it, and a staff", async () => {
    const wizard = createImage(28, 34);
    drawImage(wizard, doll(), { x: 4, y: 8 });
    fillBox(wizard, { x: 0, y: 10, width: 2, height: 2 }, hexToRgba("#f08020"));
    fillBox(wizard, { x: 27, y: 0, width: 1, height: 34 }, hexToRgba("#7a4a32"));
    const picture = await decode(await degrade([wizard, wizard], { pitch: 8, seed: 2, layout: "column" }));
    expectFigures(snapPicture(picture, "mockup.jpg"), [wizard, wizard]);
  });

  test("figures that touch are parted", async () => {
    const pair = createImage(40, 27);
    for (const [index, figure] of dolls(2).entries()) drawImage(pair, figure, { x: index * 20, y: index });
    const { figures } = await snapDegraded(pair, MAGENTA, 8);
    expect(figures.map(({ height }) => height)).toEqual([26, 26]);
    for (const { width } of figures) expect(Math.abs(width - 20)).toBeLessThanOrEqual(1);
  });
});
