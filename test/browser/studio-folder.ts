import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, test } from "vitest";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { serveStudio } from "../../src/hosts/node/studio/studio.ts";
import { scratch } from "../support/cli.ts";
import { studioPage } from "../support/studio.ts";
import { browser } from "./studio-browser.ts";

const PROJECT = {
  "spriteskin.toml": 'palette = "four.hex"\n',
  "four.hex": "101018\n804030\ne0b090\nffffff\n",
  "blob.toml": 'extends = "green-slime"\ntemplate = "gone"\n',
};
const SIDE = 16;

/** Every alpha once, in colours that premultiplying or a profile would change. */
function translucent() {
  const bytes = Array.from({ length: SIDE * SIDE }, (_, alpha) => [alpha * 37, alpha * 101, 250, alpha]);
  return sharp(Uint8Array.from(bytes.flat()), { raw: { width: SIDE, height: SIDE, channels: 4 } });
}

/** Asks one of the studio's workers, since a canvas in the page could not give translucent pixels back. */
function decodedIn(page, pngs) {
  return page.evaluate(
    async ([url, files]) => {
      const worker = new Worker(url, { type: "module" });
      const pictures = [];
      for (const bytes of files) {
        const request = [{ name: "a.png", bytes: Uint8Array.from(bytes) }];
        worker.postMessage({ id: 0, job: "openSource", request });
        const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
        pictures.push(data.result ? [...data.result.picture.pixels] : data);
      }
      return pictures;
    },
    [page.workers()[0].url(), pngs.map((png) => [...png])],
  );
}

test.concurrent("in a project: a lost template is mended, its palette is offered, and a stopped server loses nothing", async () => {
  const path = scratch(PROJECT);
  let server = await serveStudio(path(), 0);
  const { page, screenshot } = await studioPage(browser, server.url);
  await page.getByText("there is no folder").waitFor();
  await page.getByLabel("Build").selectOption("slime");
  await page.getByRole("button", { name: "fur", exact: true }).click();
  await page.getByRole("button", { name: "#804030" }).click();
  await page.getByRole("button", { name: "#804030", pressed: true }).waitFor();
  await screenshot("dress-locked");

  await server.close();
  await page.keyboard.press("Control+s");
  await page.getByText("server has stopped").waitFor();
  server = await serveStudio(path(), Number(new URL(server.url).port));
  await page.keyboard.press("Control+s");
  await page.getByRole("button", { name: "Saved" }).waitFor();
  expect(readFileSync(path("blob.toml"), "utf8")).toMatch(/^fur = \{.* base = "#804030"/m);

  await page.close();
  await server.close();
});

test.concurrent("a PNG with translucent pixels and a colour profile decodes as on the command line", async () => {
  const server = await serveStudio(scratch({ "blob.toml": 'extends = "green-slime"\n' })(), 0);
  const { page } = await studioPage(browser, server.url);
  const pngs = await Promise.all(
    [
      translucent().withIccProfile("p3").png(),
      translucent().withIccProfile("p3").png({ palette: true }),
      translucent().toColourspace("rgb16").png(),
    ].map((picture) => picture.toBuffer()),
  );
  expect(pngs[0].includes("iCCP")).toBe(true);
  const wanted = await Promise.all(
    pngs.map(async (png) => [...(await nodeHost.decodeImage(png, () => {})).pixels]),
  );
  expect(await decodedIn(page, pngs)).toEqual(wanted);
  await page.close();
  await server.close();
});
