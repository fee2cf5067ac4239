import { mkdirSync } from "node:fs";
import { join } from "node:path";
import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { findBrowser } from "./browser.ts";

/** Starts a stock Firefox, which Playwright cannot drive, with its downloads going to a folder unasked. */
export function launchFirefox(downloads: string): Promise<Browser> {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("Firefox", ["firefox-esr", "firefox"]),
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
      // As on a machine whose graphics driver Firefox does not trust.
      "webgl.disabled": true,
      // No name resolves, so it stays on this machine.
      "network.dns.disabled": true,
      "network.proxy.type": 0,
    },
  });
}

/** A page at `url`, with its errors as they happen, and the few ways in which the tests use it. */
export async function firefoxPage(browser: Browser, url: string) {
  const page: Page = await browser.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.setDefaultTimeout(60_000);
  await page.goto(url);
  const shown = (selector: string) => page.waitForSelector(selector);
  /** The enabled button or the label that starts with these words, outside any hidden panel or closed dialog. */
  const control = (words: string) =>
    shown(
      `::-p-xpath(//*[self::button or self::label][starts-with(normalize-space(), "${words}")]` +
        "[not(ancestor-or-self::*[@hidden or @disabled] or ancestor::dialog[not(@open)])])",
    );
  const press = async (words: string) => (await control(words)).click();
  const screenshot = async (name: string) => {
    const folder = process.env.SPRITESKIN_SCREENSHOTS;
    if (!folder) return;
    mkdirSync(folder, { recursive: true });
    await page.screenshot({ path: join(folder, `firefox-${name}.png`) });
  };
  return { page, errors, shown, control, press, screenshot };
}
