import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { readImage } from "../../src/hosts/node/index.ts";

import { hexToRgba } from "../../src/pixels/color.ts";
import { project } from "../finish/project.ts";
import { serveFolder } from "../support/browser.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { decode } from "../support/mockups.ts";
import { downloadedBy, openedRecipe, openStudio, studioPage } from "../support/studio.ts";
import { browser } from "./studio-browser.ts";

const NAME = "<img src=x> &amp;";
const FILES = {
  "base/recipe.toml":
    'template = "mannequin-small"\n[palette]\nskin = "#e8b48c"\ngold = "#e8b84a"\n[[wear]]\nitem = "bomber"\n',
  [`${NAME}/recipe.toml`]: 'extends = "base"\n[[wear]]\nitem = "socks"\n',
  [`${NAME}/items/socks.toml`]:
    'slot = "footwear"\n[colors]\nmain = "#20c060"\n[[rules]]\ntype = "surface"\npart = "legs"\nalong = [0.5, 1]\ncolor = "main"\n',
};
const CHOSEN = ["--anims", "walk,idle", "--facings", "down,side", "--scale", "2", "--padding", "1"];

const built = (page) => page.locator('.export[aria-busy="false"]').waitFor();

async function downloaded(page, button) {
  await built(page);
  return downloadedBy(page, button);
}

async function expectSamePixels(png, file) {
  const [ours, theirs] = [await decode(png), await decode(readFileSync(file))];
  expect([ours.width, ours.height]).toEqual([theirs.width, theirs.height]);
  expect(ours.pixels.findIndex((color, index) => color !== theirs.pixels[index])).toBe(-1);
}

test.concurrent("exports as the command does, shares a link, and reopens a sheet", async () => {
  const path = project(FILES);
  // The parent and the child paint the same frame, and both must show.
  await path.paint("walk/side/0", [[4, 4, "#e8b84a"]], { recipe: "base" });
  await path.paint("walk/side/0", [[8, 4, "#e8b84a"]], { recipe: NAME });
  const wanted = scratch();
  const build = (recipe, ...flags) =>
    spriteskin("build", path(recipe), "--out", wanted(), ...CHOSEN, ...flags);
  expect(await build(NAME, "--format", "phaser,gif")).toMatchObject({ code: 0, stderr: "" });
  const sheet = wanted(NAME, "sheet.png");
  expect((await readImage(sheet)).pixels.includes(hexToRgba("#e8b84a"))).toBe(true);

  const { page, errors, go, screenshot, url, close } = await openStudio(browser, path());
  const panel = await go("Export");
  const choose = async (page) => {
    for (const name of ["walk", "idle", "down", "side"])
      await page.locator(".export-options").getByRole("button", { name, exact: true }).click();
    await page.getByLabel("Scale").fill("2");
    await page.getByLabel("Padding").fill("1");
    await page.getByLabel("Padding").blur();
  };
  await choose(page);
  for (const name of ["phaser", "gif"]) await panel.getByRole("checkbox", { name, exact: true }).check();
  const zip = unzipSync(await downloaded(page, "Download as a zip"));
  await screenshot("export");
  expect(await panel.getByRole("heading", { name: NAME }).count()).toBe(1);
  const files = readdirSync(wanted(NAME), { recursive: true }).filter((name) => name.indexOf(".") > 0);
  expect(Object.keys(zip).sort()).toEqual(files.map((name) => `${NAME}/${name}`).sort());
  for (const [name, bytes] of Object.entries(zip)) {
    if (name.endsWith(".png")) await expectSamePixels(bytes, wanted(name));
    else expect(readFileSync(wanted(name)).equals(bytes), name).toBe(true);
  }

  await panel.getByLabel("File to show").selectOption("gif/walk_side.gif");
  await panel.getByRole("button", { name: "Write to folder" }).click();
  await page.getByText(`Wrote ${files.length} files`).waitFor();
  await expectSamePixels(readFileSync(path("out", NAME, "sheet.png")), sheet);
  writeFileSync(path("out", NAME, "phaser.json"), "mine");
  await panel.getByRole("button", { name: "Write to folder" }).click();
  await page.getByRole("dialog").getByText("phaser.json").waitFor();
  await page.keyboard.press("Escape");

  await panel.getByRole("button", { name: "Share as a link" }).click();
  await page.getByRole("dialog").getByText("this machine only").waitFor();
  const { hash } = new URL(await page.getByLabel("Link", { exact: true }).inputValue());
  await screenshot("export-link");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(url + hash);
  await page.keyboard.press("Escape");
  expect(readFileSync(path("out", NAME, "phaser.json"), "utf8")).toBe("mine");

  await panel.getByLabel("Reopen a sheet.png").setInputFiles(sheet);
  await page.getByText("Opened as reopened/recipe.toml").waitFor();
  await screenshot("export-reopened");
  expect(readFileSync(path("reopened/recipe.toml"), "utf8")).toContain('[palette]\nskin = "#e8b48c"\n');
  expect(await build("reopened")).toMatchObject({ code: 0, stderr: "" });
  await expectSamePixels(readFileSync(wanted("reopened/sheet.png")), sheet);

  const follow = (fragment) => page.evaluate((fragment) => location.assign(fragment), fragment);
  await follow(hash.slice(0, -9));
  await page.getByRole("alert").getByText("was cut short").waitFor();
  await follow(hash + "A".repeat(70_000));
  await page.getByRole("alert").getByText("past the limit").waitFor();
  await follow(hash.replace(/name=[^&]*/, "name=base"));
  await page.getByRole("dialog").getByText("base-2/recipe.toml").waitFor();
  await screenshot("export-link-asks");
  expect(existsSync(path("base-2"))).toBe(false);
  await page.keyboard.press("Enter");
  await page.getByText("Opened as base-2/recipe.toml").waitFor();
  expect(readFileSync(path("base/recipe.toml"), "utf8")).toBe(FILES["base/recipe.toml"]);

  await page.getByLabel("Recipe", { exact: true }).selectOption("hero/recipe.toml");
  await go("Export");
  await panel.getByRole("heading", { name: "hero" }).waitFor();
  await panel.getByRole("button", { name: "Share as a link" }).click();
  await page.getByRole("dialog").getByText("cannot carry the template “figure”").waitFor();
  const needy = new URL(await page.getByLabel("Link", { exact: true }).inputValue()).hash;
  await page.keyboard.press("Escape");
  await follow(needy);
  await page.getByRole("button", { name: "Add it" }).click();
  await page.getByText("Opened as hero-2/recipe.toml").waitFor();
  expect(readFileSync(path("hero-2/recipe.toml"), "utf8")).toContain('template = "../figure"');
  expect(errors).toEqual([]);
  await close();

  // Somebody else opens the links, on a site with no server and none of these files.
  await spriteskin("studio", "--out", wanted("site"));
  const site = await serveFolder(wanted("site"));

  const other = await studioPage(browser, site.url + hash);
  expect(await openedRecipe(other.page)).toBe("img src=x- &amp;/recipe.toml");
  await other.go("Export");
  await choose(other.page);
  await expectSamePixels(await downloaded(other.page, "Download this file"), sheet);
  await other.page.evaluate((fragment) => location.assign(fragment), needy);
  await other.page.getByRole("alert").getByText('needs the template "figure"').waitFor();
  await other.screenshot("export-static");
  expect(other.errors).toEqual([]);
  await other.page.close();
  await site.close();
});
