import { existsSync, readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { readImage } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { serveStudio, writeStudio } from "../../src/hosts/node/studio/studio.ts";
import { bytesToImage } from "../../src/pixels/image.ts";
import { serveFolder } from "../support/browser.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { firefoxPage, launchFirefox } from "../support/firefox.ts";
import { decode } from "../support/mockups.ts";

const HERO = '[palette]\nskin = "#e8b48c"\ngold = "#f0c020"\n\n[[wear]]\nitem = "t-shirt"\n';
const PROJECT = 'recipes = ["hero"]\n[export]\nanims = ["walk"]\nfacings = ["down"]\n';
const WAIT = { timeout: 60_000 };

Object.assign(nodeHost, { compiledRigs: `${process.env.SPRITESKIN_PAGES ?? "dist"}/rigs` });
const downloads = scratch();
const browser = await launchFirefox(downloads());
afterAll(() => browser.close());

/** Firefox makes the file empty first, and fills it once the download has ended. */
async function downloaded(name) {
  await expect
    .poll(() => existsSync(downloads(name)) && readFileSync(downloads(name)).length > 0, WAIT)
    .toBe(true);
  return unzipSync(readFileSync(downloads(name)));
}

test("in Firefox, the studio dresses, draws, saves, exports as the command does, and reads a sheet", async () => {
  const path = scratch({ "spriteskin.toml": PROJECT, "hero/recipe.toml": HERO });
  const server = await serveStudio(path(), 0);
  const { page, errors, shown, control, press, screenshot } = await firefoxPage(browser, server.url);
  const stroke = async (board, from, to) => {
    const { x, y, width, height } = await (
      await shown(`[role="application"][aria-label="${board}"]`)
    ).boundingBox();
    await (await shown('[aria-label="gold.base"]')).click();
    await page.mouse.move(x + from[0] * width, y + from[1] * height);
    await page.mouse.down();
    await page.mouse.move(x + to[0] * width, y + to[1] * height);
    await page.mouse.up();
  };

  await press("bob");
  await shown('.thumbnails [aria-pressed="true"]');
  await screenshot("dress");
  await press("Draw");
  await stroke("Head grid down", [0.3, 0.1], [0.7, 0.1]);
  await shown('[aria-label="down, painted"]');
  await press("Frames");
  await stroke("walk/down/0", [0.47, 0.6], [0.53, 0.6]);
  await shown('[aria-label="0, unsaved"]');
  await page.keyboard.down("Control");
  await page.keyboard.press("s");
  await page.keyboard.up("Control");
  await control("Saved");
  await screenshot("draw");
  expect(readFileSync(path("hero/recipe.toml"), "utf8")).toMatch(/item = "bob".*g{8}/s);
  expect(readFileSync(path("hero/paintings/walk--down--0.toml"), "utf8")).toContain("gold.base");

  await press("Export");
  await press("Download as a zip");
  const zip = await downloaded("hero.zip");
  await screenshot("export");
  const wanted = scratch();
  await spriteskin("build", "--project", path(), "--out", wanted());
  const sheet = wanted("hero/sheet.png");
  expect(await decode(zip["hero/sheet.png"])).toEqual(await decode(readFileSync(sheet)));

  await press("Import");
  await (await shown('main[aria-label="Import"] input[type="file"]')).uploadFile(sheet);
  const picture = await shown('canvas[aria-label="The sheet"]');
  const bytes = await picture.evaluate((canvas) => [
    ...canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data,
  ]);
  expect(bytesToImage(bytes.length / 4, 1, Uint8Array.from(bytes)).pixels).toEqual(
    (await readImage(sheet)).pixels,
  );
  await screenshot("import");
  expect(errors).toEqual([]);
  await page.close();
  await server.close();
});

test("in Firefox, the static site keeps its work through a reload", async () => {
  const folder = scratch()();
  writeStudio(folder);
  const site = await serveFolder(folder);
  const { page, errors, shown, control, press } = await firefoxPage(browser, site.url);
  await press("afro");
  await shown('.thumbnails [aria-pressed="true"] ::-p-text(afro)');
  await control("Saved");
  await page.reload();
  await press("Download all");
  expect(Buffer.from((await downloaded("spriteskin.zip"))["courier/recipe.toml"]).toString()).toContain(
    '"afro"',
  );
  expect(errors).toEqual([]);
  await page.close();
  await site.close();
});
