import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { snapPicture } from "../../src/mockup/snap/snap.ts";
import { hexToRgba, withAlpha } from "../../src/pixels/color.ts";
import { createImage, drawImage, type Image } from "../../src/pixels/image.ts";
import { arrange, decode, degrade, enlarge, GREY, MAGENTA, recovery } from "../support/mockups.ts";
import { castViews, doll, dolls, photograph } from "./figures.ts";

const colorsIn = (figures: Image[]): number => new Set(figures.flatMap(({ pixels }) => [...pixels])).size;

describe("a drifting grid", () => {
  test.each([4.4, 5, 6.3, 8, 11.7, 16, 45])("is recovered at a pitch of %d", async (pitch) => {
    const figures = dolls(pitch > 10 ? 1 : 2);
    const picture = await decode(await degrade(figures, { pitch, seed: Math.round(pitch) }));
    const snapped = snapPicture(picture, "mockup.jpg");
    expect(Math.abs(snapped.pitch / pitch - 1)).toBeLessThan(0.1);
    expect(recovery(figures, snapped.figures)).toBeGreaterThan(0.97);
  });

  test.each(["row", "column", "grid"] as const)("gives a %s of figures in reading order", async (layout) => {
    const figures = dolls(5);
    const picture = await decode(await degrade(figures, { pitch: 6, seed: 1, layout, background: GREY }));
    expect(recovery(figures, snapPicture(picture, "mockup.jpg").figures)).toBeGreaterThan(0.97);
  });

  test("is followed through a bundled character", async () => {
    const views = await castViews("ranger");
    const picture = await decode(await degrade(views, { pitch: 9.3, seed: 2 }));
    expect(recovery(views, snapPicture(picture, "mockup.jpg").figures)).toBeGreaterThan(0.97);
  });

  test("comes out in flat colours", async () => {
    const figures = [doll(), doll()];
    const picture = await decode(await degrade(figures, { pitch: 10, seed: 3, background: GREY }));
    expect(colorsIn(snapPicture(picture, "mockup.jpg").figures)).toBeLessThanOrEqual(colorsIn(figures) + 1);
  });
});

test.each([2.5, 3.3, 7.6])("a smooth enlargement by %d is recovered from a WebP", async (factor) => {
  const figures = dolls(3);
  const { width, height, pixels } = enlarge(arrange(figures, "row", GREY), 10);
  const bytes = await sharp(new Uint8Array(pixels.buffer), { raw: { width, height, channels: 4 } })
    .resize(Math.round((width * factor) / 10))
    .webp({ quality: 95, smartSubsample: true })
    .toBuffer();
  const snapped = snapPicture(await decode(bytes), "mockup.webp");
  expect(snapped.pitch).toBeCloseTo(factor, 0);
  expect(snapped.figures).toMatchObject(figures.map(() => ({ width: 20, height: 26 })));
  // WebP keeps hue at half the resolution, which is too coarse for the smallest cells.
  if (factor > 3) expect(recovery(figures, snapped.figures)).toBeGreaterThan(0.9);
});

describe("true pixel art is unchanged", () => {
  // Shades too close to survive merging, and a colour that only transparency can carry.
  const subtle = doll({ d: hexToRgba("#3f7fbe"), y: withAlpha(hexToRgba("#f0c040"), 90) });

  test.each([1, 1.5, 2, 2.5, 3, 4.37, 8, 12.7])("at %d times its size", (factor) => {
    const onNothing = snapPicture(enlarge(arrange([subtle, doll()], "row", 0), factor), "art.png");
    expect(onNothing.figures).toEqual([subtle, doll()]);
    expect(onNothing.pitch).toBeCloseTo(factor, 1);
    const onKey = snapPicture(enlarge(arrange(dolls(2), "column", MAGENTA), factor), "art.png");
    expect(onKey.figures).toEqual(dolls(2));
  });

  test("when it fills the picture to its edges", () => {
    expect(snapPicture(doll(), "art.png").figures).toEqual([doll()]);
  });

  test("when it has no background at all", () => {
    const tile = createImage(16, 16);
    const shades = ["#203040", "#507030", "#a08040", "#e0d0a0", "#803030"].map(hexToRgba);
    tile.pixels.forEach((_, index) => {
      tile.pixels[index] = shades[(index * index + (index >> 4) * 3) % shades.length];
    });
    expect(snapPicture(tile, "tile.png").figures).toEqual([tile]);
    expect(snapPicture(enlarge(tile, 6), "tile.png").figures).toEqual([tile]);
  });
});

test("a given pitch is used in place of the measured one", async () => {
  const picture = await decode(await degrade([doll()], { pitch: 12, seed: 4 }));
  const [halved] = snapPicture(picture, "mockup.jpg", { pitch: 6 }).figures;
  expect(Math.abs(halved.height - doll().height * 2)).toBeLessThanOrEqual(2);
  const [doubled] = snapPicture(enlarge(arrange([doll()], "row", 0), 8), "art.png", { pitch: 4 }).figures;
  expect(doubled).toEqual(enlarge(doll(), 2));
});

describe("what is not pixel art is refused, with what was found", () => {
  test("a blank picture", async () => {
    expect(() => snapPicture(createImage(300, 200, GREY), "a.png")).toThrow(
      "a.png: is blank: found 300×200 pixels of plain #c8c4be, and no figure",
    );
    expect(() => snapPicture(createImage(1, 1), "a.png")).toThrow("1×1 pixels of transparency");
    const noisy = await decode(await degrade([createImage(20, 20)], { pitch: 8, seed: 5, background: GREY }));
    expect(() => snapPicture(noisy, "a.jpg")).toThrow("is blank");
  });

  test("a photograph, unless a pitch is given", () => {
    const photo = photograph(320, 240, 1);
    expect(() => snapPicture(photo, "a.jpg")).toThrow(
      /photograph.*320×240 pixels in \d+ colours, no plain background and no pixel grid/,
    );
    expect(snapPicture(photo, "a.jpg", { pitch: 10 }).figures).toMatchObject([{ width: 32, height: 24 }]);
  });

  test("a photograph of something on a plain background", () => {
    const picture = createImage(400, 400, hexToRgba("#ffffff"));
    const subject = photograph(300, 300, 2);
    const round = subject.pixels.map((color, index) =>
      Math.hypot((index % 300) - 150, index / 300 - 150) < 150 ? color : 0,
    );
    drawImage(picture, { ...subject, pixels: round }, { x: 50, y: 50 });
    expect(() => snapPicture(picture, "a.jpg")).toThrow("one shape on a plain background and no pixel grid");
  });
});
