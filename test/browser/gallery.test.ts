import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { launchChromium } from "../support/browser.ts";
import { scratch, spriteskin } from "../support/cli.ts";

test("a build's gallery opens as a file, and plays each character", async () => {
  const name = "&amp; #1 %20";
  const path = scratch({ [`${name}.toml`]: 'extends = "knight"\n' });
  const flags = ["--anims", "walk,die", "--pack", "--gallery", "--out", path("out")];
  const { stdout } = await spriteskin("build", path(`${name}.toml`), "tabby", ...flags);
  expect(stdout.trimEnd().split("\n").slice(-2).join()).toMatch(/gallery\.html.*spriteskin studio/);

  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    page.on("requestfailed", (request) => errors.push(request.url()));
    await page.goto(pathToFileURL(path("out", "gallery.html")).href);
    expect(await page.getByRole("link").allTextContents()).toEqual([name, "tabby"]);
    await page.getByLabel("Facing").selectOption("side");
    for (const canvas of await page.locator("canvas").all()) {
      const seen = new Set();
      const looks = async () => seen.add((await canvas.screenshot()).toString("base64")).size;
      await expect.poll(looks, { timeout: 60_000 }).toBeGreaterThan(3);
    }
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
