import { existsSync, readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { test } from "vitest";
import { portraitsOf } from "../../src/export/portrait/draw.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { bustFinder } from "../../src/project/loading/busts.ts";
import { scratch } from "../support/cli.ts";
import { downloadedBy, openStudio, saveAll } from "../support/studio.ts";
import { browser, loader } from "./studio-browser.ts";

const POLL = { timeout: 60_000 };
const PROJECT = 'recipes = ["*.toml"]\n[export]\nanims = ["idle", "walk"]\n';

const pixelsOf = (canvas) => [
  ...new Uint32Array(canvas.getContext("2d").getImageData(0, 0, 64, 64).data.buffer),
];

test.concurrent("one of a people gets a face, searched-for gear and a portrait", async ({ expect }) => {
  const path = scratch({ "spriteskin.toml": PROJECT, "a.toml": 'wear = [{ item = "t-shirt" }]\n' });
  const { page, go, errors, screenshot, close } = await openStudio(browser, path());
  const button = (name, pressed?) => page.getByRole("button", { name, exact: true, pressed });
  await button("New").click();
  await page.locator('optgroup[label="Peoples"]').getByText("demon").waitFor({ state: "attached" });
  await page.getByLabel("Start from").selectOption("demon");
  await button("Create").click();
  await page.getByLabel("Recipe text").getByText('"demon"').waitFor();

  await page.getByRole("radio", { name: "Face", exact: true }).click();
  await button("stern").click();
  await button("stern", true).locator("canvas").waitFor();
  await page.getByRole("radio", { name: "marks" }).click();
  await button("tattoo").click();
  await page.getByLabel("paint", { exact: true }).fill("#ffe040");
  await page.getByLabel("Recipe text").getByText("#ffe040").waitFor();
  await screenshot("dress-face");

  await page.keyboard.press("/");
  await page.keyboard.type("fantasy");
  const tiles = page.getByRole("group", { name: "Items" }).getByRole("button");
  await tiles.first().locator("canvas").waitFor();
  expect(await tiles.last().locator("canvas").count()).toBe(0);
  await tiles.last().scrollIntoViewIfNeeded();
  await tiles.last().locator("canvas").waitFor();
  await page.keyboard.press("Escape");
  await page.keyboard.type("cape");
  await page.keyboard.press("Enter");
  await button("cape", true).waitFor();
  await page.keyboard.press("ArrowDown");
  expect(await page.locator("button:focus").getAttribute("value")).toBe("cape");
  await saveAll(page);
  const file = path(await page.getByLabel("Recipe", { exact: true }).inputValue());
  expect(readFileSync(file, "utf8")).toMatch(
    /^extends = "demon".*\[face]\neyes = "stern"\nmarks = \["tattoo"].*#ffe040.*"bat-wings".*"cape"/s,
  );

  const portraitIn = portraitsOf(await loader.load(file), bustFinder(nodeHost));
  const shown = () => page.getByRole("img", { name: "The portrait" }).evaluate(pixelsOf);
  await page.getByLabel("Expression").selectOption("angry");
  await expect.poll(shown, POLL).toEqual([...portraitIn("angry").pixels]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await button("Talking").click();
  await expect.poll(shown, POLL).toEqual([...portraitIn("angry_talk").pixels]);
  await screenshot("dress-search");

  const panel = await go("Export");
  await panel.getByRole("checkbox", { name: /^portrait/ }).check();
  await panel.getByRole("checkbox", { name: /^rpgmaker/ }).check();
  const names = Object.keys(unzipSync(await downloadedBy(page, "Download as a zip")));
  expect(names).toContain("hero/portraits/sad_talk.png");
  expect(names).toContainEqual(expect.stringContaining("/faces/"));
  await panel.getByRole("button", { name: "Write to folder" }).click();
  await page.getByText(/^Wrote \d+ files/).waitFor();
  expect(names.filter((name) => !existsSync(path(`out/${name}`)))).toEqual([]);
  await panel.getByLabel("File to show").selectOption("portraits/sad.png");
  await panel.getByRole("img", { name: "portraits/sad.png" }).waitFor();
  await screenshot("export-portraits");
  expect(errors).toEqual([]);
  await close();
});
