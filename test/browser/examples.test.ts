import type { Browser, Page } from "playwright-core";
import sharp from "sharp";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import spriteskin from "../../src/apps/vite/plugin.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { type Box, boundsOf } from "../../src/pixels/geometry.ts";
import { bytesToImage, type Image } from "../../src/pixels/image.ts";
import { RUNTIME_ENTRY } from "../runtime/bundle.ts";
import { launchChromium, newPage, serveFolder } from "../support/browser.ts";
import { scratch } from "../support/cli.ts";

const GRASS = hexToRgba("#8fb08a");
const ZOOM = 5;
const PATIENCE = { timeout: 30_000 };

let browser: Browser;

beforeAll(async () => {
  browser = await launchChromium();
});

afterAll(() => browser?.close());

/** Builds an example for release, from the sources, and opens it in a subfolder of a static host. */
async function play(name: string, use: (page: Page) => Promise<void>): Promise<void> {
  const outDir = scratch()();
  await build({
    root: packagePath("examples", name),
    base: "./",
    configFile: false,
    logLevel: "error",
    plugins: [spriteskin()],
    resolve: { alias: { "spriteskin/runtime": RUNTIME_ENTRY } },
    build: { outDir, emptyOutDir: true, minify: false, reportCompressedSize: false },
  });
  const site = await serveFolder(outDir, "/games/demo/");
  const { page, errors } = await newPage(browser);
  try {
    await page.goto(site.url);
    await expect.poll(() => heroBox(page), PATIENCE).toBeDefined();
    await use(page);
    expect(errors).toEqual([]);
  } finally {
    await page.close();
    await site.close();
  }
}

async function screenOf(page: Page): Promise<Image> {
  const clip = (await page.locator("canvas").boundingBox()) as Box;
  const picture = sharp(await page.screenshot({ clip })).ensureAlpha();
  const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
  return bytesToImage(info.width, info.height, data);
}

/** Around whatever stands on the grass, once the grass is drawn. */
async function heroBox(page: Page): Promise<Box | undefined> {
  const screen = await screenOf(page);
  return screen.pixels[0] === GRASS ? boundsOf(screen, (index) => screen.pixels[index] !== GRASS) : undefined;
}

test("the Phaser example's hero walks with the arrow keys", () =>
  play("phaser", async (page) => {
    const standing = (await heroBox(page)) as Box;
    expect(standing.height).toBeGreaterThan(24 * ZOOM);
    expect(standing.height).toBeLessThan(64 * ZOOM);
    await page.keyboard.down("ArrowRight");
    await expect
      .poll(async () => (await heroBox(page))?.x, PATIENCE)
      .toBeGreaterThan(standing.x + standing.width);
  }));

test("the PixiJS example's hero walks, and changes team at a click", () =>
  play("pixi", async (page) => {
    const [blue, red] = [hexToRgba("#3f6fc4"), hexToRgba("#c43f4b")];
    const teamsShown = async (): Promise<number[]> => {
      const { pixels } = await screenOf(page);
      return [blue, red].filter((color) => pixels.includes(color));
    };
    const start = (await heroBox(page)) as Box;
    await expect.poll(teamsShown, PATIENCE).toEqual([blue]);
    await page.locator("canvas").click();
    await expect.poll(teamsShown, PATIENCE).toEqual([red]);
    await expect.poll(async () => (await heroBox(page))?.x, PATIENCE).toBeGreaterThan(start.x + 10 * ZOOM);
  }));
