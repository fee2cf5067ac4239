import { readFileSync } from "node:fs";
import { test } from "vitest";
import { standingFigure } from "../../src/export/line-up.ts";
import { frameImage } from "../../src/skin/picture.ts";
import { FACINGS } from "../../src/template/facing.ts";
import { formatTemplateFolder } from "../../src/template/write-folder.ts";
import { cutDown } from "../plans/cut-down.ts";
import { scratch } from "../support/cli.ts";
import { diagonalView, openStudio, saveAll, showStanding } from "../support/studio.ts";
import { browser, loader } from "./studio-browser.ts";

const HERO = '# Our hero.\nextends = "courier"\n';
const POLL = { timeout: 60_000 };

test.concurrent("the camera's buttons change the text and the picture, and an imported template has none", async ({
  expect,
}) => {
  // The page asks for a template's files one by one, so this has few.
  const drawn = formatTemplateFolder(cutDown("mannequin-small", { idle: 1 }, FACINGS));
  const files = Object.fromEntries(drawn.map(({ path, text }) => [`drawn/${path}`, text]));
  const path = scratch({ "hero.toml": HERO, ...files });
  const { page, errors, screenshot, close } = await openStudio(browser, path());
  const cameras = page.getByRole("radiogroup", { name: "Camera" });
  const textOf = () => page.getByLabel("Recipe text").innerText();
  const choose = async (name) => {
    const before = await textOf();
    await cameras.getByRole("radio", { name }).click();
    await expect.poll(textOf, POLL).not.toBe(before);
    await saveAll(page);
    return readFileSync(path("hero.toml"), "utf8");
  };

  expect(await choose("isometric")).toBe(`${HERO}camera = "isometric"\n`);
  const { character, frame } = standingFigure(await loader.load(path("hero.toml")), "down_side");
  expect(character.template.camera.name).toBe("isometric");
  await showStanding(page);
  await expect.poll(() => diagonalView(page), POLL).toEqual([...frameImage(character, frame).pixels]);
  await screenshot("dress-camera");
  expect(await choose("top-down")).toBe(HERO);

  expect(await choose("side")).toContain('camera = "side"');
  await page.getByLabel("Build").selectOption("drawn");
  await cameras.waitFor({ state: "detached" });
  expect(await textOf()).not.toContain("camera");
  expect(errors).toEqual([]);
  await close();
});
