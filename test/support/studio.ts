import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { serveStudio } from "../../src/node/studio.ts";
import { newPage } from "./browser.ts";

/** A page of the studio at `url`, once it has opened a recipe. `go` shows a panel and returns it. */
export async function studioPage(browser, url) {
  const { page, errors } = await newPage(browser, { viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(60_000);
  await page.goto(url);
  await page.getByRole("navigation").waitFor();
  const go = async (name) => {
    await page.getByRole("navigation").getByRole("button", { name }).click();
    return page.getByRole("main", { name });
  };
  /** Kept only if SPRITESKIN_SCREENSHOTS names a folder for it. */
  const screenshot = async (name) => {
    const folder = process.env.SPRITESKIN_SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    await page.screenshot({ path: join(folder, `${name}.png`) });
  };
  return { page, errors, go, screenshot };
}

/** Serves a folder on a free port, and opens the studio on it. */
export async function openStudio(browser, folder) {
  const server = await serveStudio(folder, 0);
  const opened = await studioPage(browser, server.url);
  return { ...opened, url: server.url, close: () => opened.page.close().finally(server.close) };
}
