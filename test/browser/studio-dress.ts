import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { test } from "vitest";
import { standingFigure } from "../../src/export/line-up.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { frameImage } from "../../src/skin/picture.ts";
import { serveFolder } from "../support/browser.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { openStudio, studioPage } from "../support/studio.ts";
import { browser, loader } from "./studio-browser.ts";
import "./studio-undo.ts";

const HERO = `\uFEFF# Our hero.
name = "<img src=x onerror=alert(1)>"
template = "mannequin"

[palette]
skin = "#c98a5e" # tanned
jacket = "#3f4d78"

# Never without it.
[[wear]]
item = "bomber"
colors = { main = "jacket" }
`.replaceAll("\n", "\r\n");
const HTML_NAME = "<b onclick=alert(1)>x";
const POLL = { timeout: 60_000 };

const textOf = (page) => page.getByLabel("Recipe text").innerText();
const figures = (page) => page.getByRole("button", { name: /^The character/ });

/** The preview's cell for `down`, which is the middle one of the bottom row. */
function frontView(page) {
  return figures(page)
    .locator("canvas")
    .evaluate((canvas) => {
      const [width, height] = [canvas.width / 3, canvas.height / 3];
      const { data } = canvas.getContext("2d").getImageData(width, 2 * height, width, height);
      return [...new Uint32Array(data.buffer)];
    });
}

async function expectedFrontView(path) {
  const { character, frame } = standingFigure(await loader.load(path), "down");
  return [...frameImage(character, frame).pixels];
}

async function typeAtEnd(page, text) {
  await page.getByLabel("Recipe text").press("Control+End");
  await page.keyboard.insertText(text);
}

test.concurrent("dressing: the pickers, the text, the picture and the file follow each other", async ({
  expect,
}) => {
  const path = scratch({ "a hero/recipe.toml": HERO, [`more/${HTML_NAME}.toml`]: 'extends = "knight"\n' });
  const file = path("a hero/recipe.toml");
  const onDisk = () => readFileSync(file, "utf8");
  const { page, errors, screenshot, close } = await openStudio(browser, path());
  const button = (name) => page.getByRole("button", { name, exact: true });
  const save = async () => {
    await page.keyboard.press("Control+s");
    await button("Saved").waitFor();
  };

  await button("ponytail").click();
  await expect.poll(() => textOf(page), POLL).toContain('item = "ponytail"');
  await page.getByLabel("jacket", { exact: true }).fill("#b03040");
  await page.getByLabel("Build").selectOption("mannequin-slim");
  await page.getByRole("radio", { name: "bottom" }).check();
  await button("leggings").press("Enter");
  await expect.poll(() => textOf(page), POLL).toContain("leggings");
  expect(onDisk()).toBe(HERO);
  await save();
  const edited = HERO.replace("#3f4d78", "#b03040").replace('"mannequin"', '"mannequin-slim"');
  expect(onDisk()).toBe(
    `${edited}\r\n[[wear]]\r\nitem = "ponytail"\r\n\r\n[[wear]]\r\nitem = "leggings"\r\n`,
  );

  await page.getByLabel("Animation").selectOption("idle");
  await button("Pause").click();
  await page.getByText("idle/").waitFor();
  await page.getByLabel("Frame").fill("0");
  const plain = await expectedFrontView(file);
  await expect.poll(() => frontView(page), POLL).toEqual(plain);

  const box = await figures(page).boundingBox();
  await page.mouse.move(box.x + box.width * (69.5 / 144), box.y + box.height * (123.5 / 144));
  await page.getByText("bomber, line 11").waitFor();
  expect(await page.locator(".pointed-line").innerText()).toBe('item = "bomber"');
  await screenshot("dress");

  await button("Lamp").click();
  await expect.poll(() => frontView(page), POLL).not.toEqual(plain);
  const lit = await frontView(page);
  await page.getByRole("button", { name: /^The lamp/ }).press("ArrowLeft");
  await expect.poll(() => frontView(page), POLL).not.toEqual(lit);
  await screenshot("dress-lamp");
  await button("Lamp").click();

  await typeAtEnd(page, '[[wear]]\nitem = "snekers"\n');
  await page.getByRole("button", { name: /line 20.*did you mean `sneakers`/ }).waitFor();
  expect(await page.locator(".cm-lintRange-error").innerText()).toBe('"snekers"');
  expect(await frontView(page)).toEqual(plain);
  await screenshot("dress-error");
  await page.keyboard.press("Control+z");
  await typeAtEnd(page, '[[wear]]\nitem = "sneakers"\n');
  await page.getByRole("radio", { name: "footwear" }).check();
  await page.getByRole("button", { name: "sneakers", pressed: true }).waitFor();

  await button("Randomise").click();
  await expect.poll(() => textOf(page), POLL).toContain("[eyes]");
  await save();
  expect(onDisk()).toMatch(/^\uFEFF# Our hero\.\r\nname = .*# tanned/s);
  await loader.load(file);
  await screenshot("dress-random");
  await button("Undo").click();
  await page.getByRole("button", { name: "sneakers", pressed: true }).waitFor();

  // With changes on both sides, neither is lost until the user has chosen.
  writeFileSync(file, HERO);
  await page.keyboard.press("Control+s");
  await page.getByText("was changed outside the studio").waitFor();
  expect([onDisk(), await textOf(page)]).toEqual([HERO, expect.stringContaining("sneakers")]);
  await screenshot("dress-conflict");
  await button("Load theirs").click();
  await expect.poll(() => textOf(page), POLL).not.toContain("sneakers");
  writeFileSync(file, HERO.replace("bomber", "hoodie"));
  await expect.poll(() => frontView(page), POLL).toEqual(await expectedFrontView(file));
  rmSync(file);
  await button("Write it again").click();
  await button("Saved").waitFor();
  await expect.poll(onDisk, POLL).toContain("hoodie");

  // With nothing on, the figure keeps its skin.
  await page.getByRole("radio", { name: "top", exact: true }).check();
  await page.getByRole("button", { name: "hoodie", pressed: true }).click();
  await expect.poll(() => textOf(page), POLL).toContain('figure = "skin"');
  await expect.poll(() => frontView(page), POLL).toContain(hexToRgba("#c98a5e"));

  await page.getByLabel("Build").selectOption("cat");
  await button("calico").click();
  await page.getByRole("button", { name: "calico", pressed: true }).waitFor();
  await save();
  expect(onDisk()).not.toContain("figure =");
  await expect.poll(() => frontView(page), POLL).toEqual(await expectedFrontView(file));
  await screenshot("dress-cat");

  await page.getByLabel("Recipe", { exact: true }).selectOption({ label: `more/${HTML_NAME}.toml` });
  await page.getByRole("code").getByText(HTML_NAME).waitFor();
  expect(await page.locator("[onclick], [onerror]").count()).toBe(0);
  await page.getByRole("radio", { name: "headwear" }).check();
  await page.getByLabel("Items").getByRole("button", { pressed: true }).click();
  await expect.poll(() => textOf(page), POLL).toMatch(/item = "none"\s+slot = "headwear"/);
  expect(errors).toEqual([]);
  await close();
});

test.concurrent("as a static site, it keeps the work in the browser and hands it over", async ({
  expect,
}) => {
  const path = scratch();
  expect((await spriteskin("studio", "--out", path("site"))).code).toBe(0);
  const site = await serveFolder(path("site"), "/games/studio/");
  const { page, errors, screenshot } = await studioPage(browser, site.url);
  await page.getByRole("button", { name: "undercut", pressed: true }).waitFor();
  await screenshot("dress-courier");
  await page.getByRole("button", { name: "braid", exact: true }).click();
  await page.getByRole("button", { name: "Saved" }).waitFor();

  await page.reload();
  await page.getByRole("button", { name: "braid", exact: true, pressed: true }).waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download all").click(),
  ]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(new TextDecoder().decode(files["courier/recipe.toml"])).toContain('item = "braid"');
  expect(errors).toEqual([]);
  await page.close();
  await site.close();
});
