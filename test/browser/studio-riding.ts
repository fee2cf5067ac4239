import { readFileSync } from "node:fs";
import { test } from "vitest";
import { standingFigure } from "../../src/export/line-up.ts";
import { frameImage } from "../../src/skin/picture.ts";
import { scratch } from "../support/cli.ts";
import { diagonalView, openStudio, saveAll, showStanding } from "../support/studio.ts";
import { browser, loader } from "./studio-browser.ts";

const HERO = 'extends = "courier"\n';
const SLIME = 'extends = "green-slime"\n';
const POLL = { timeout: 60_000 };

/** Opens a recipe, does something that changes it, and gives its outfit once the preview shows what was saved. */
async function changed(expect, text, act) {
  const file = scratch({ "one.toml": text });
  const { page, errors, close } = await openStudio(browser, file());
  const textOf = () => page.getByLabel("Recipe text").innerText();
  await expect.poll(textOf, POLL).toContain("extends");
  const before = await textOf();
  await act(page);
  await expect.poll(textOf, POLL).not.toBe(before);
  await saveAll(page);

  const outfit = await loader.load(file("one.toml"));
  const { character, frame } = standingFigure(outfit, "down_side");
  await showStanding(page);
  await expect.poll(() => diagonalView(page), POLL).toEqual([...frameImage(character, frame).pixels]);
  expect(errors).toEqual([]);
  await close();
  return { outfit, saved: readFileSync(file("one.toml"), "utf8") };
}

test.concurrent("picking a mount seats the figure on it, and takes its moves on foot away", async ({
  expect,
}) => {
  const { outfit, saved } = await changed(expect, HERO, async (page) => {
    const moves = page.getByRole("group", { name: "Moves" });
    await moves.waitFor();
    await page.getByLabel("Mount").selectOption("bay-horse");
    await moves.waitFor({ state: "detached" });
  });
  expect(saved).toBe(`${HERO}mount = "bay-horse"\n`);
  expect(outfit.template.mount.name).toBe("bay-horse");
});

test.concurrent("a creature's size slider changes the text and the picture", async ({ expect }) => {
  const { outfit } = await changed(expect, SLIME, async (page) => {
    await page.getByText("Proportions", { exact: true }).click();
    await page.getByRole("slider", { name: "size", exact: true }).fill("1.5");
  });
  expect(outfit.recipe.proportions).toEqual({ size: 1.5 });
});
