import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "../finish/project.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { createRecipe, openedRecipe, openStudio, saveAll } from "../support/studio.ts";
import { browser } from "./studio-browser.ts";

const SLIME = 'extends = "green-slime"\n';
const NO_TEMPLATE = 'name = "Bare"\nwear = [{ item = "bomber" }]\n';
const WAIT = { timeout: 60_000 };

const listed = (page, within = "") =>
  page
    .getByLabel("Recipe", { exact: true })
    .first()
    .locator(`${within} option`)
    .evaluateAll((options) => options.map(({ value }) => value));

async function builtNames(path) {
  const flags = ["--project", path(), "--out", scratch()(), "--anims", "idle", "--facings", "down", "--json"];
  const result = await spriteskin("build", ...flags);
  expect(result.code, result.stderr).toBe(0);
  return result
    .json()
    .characters.map(({ name }) => name)
    .sort();
}

test.concurrent("in a project, what New and Reopen make is listed, and built", async () => {
  const path = scratch({
    "spriteskin.toml": "version = 1\n",
    "characters/bare.toml": NO_TEMPLATE,
    "characters/props/recipe.toml": SLIME,
    "characters/town/far/off/lane/ann.toml": SLIME,
    "stray/recipe.toml": SLIME,
  });
  const sheets = scratch();
  await spriteskin("build", "tabby", "--out", sheets(), "--anims", "idle");
  const { page, errors, go, screenshot, close } = await openStudio(browser, path());
  expect(await listed(page)).toEqual([
    "characters/bare.toml",
    "characters/props/recipe.toml",
    "characters/town/far/off/lane/ann.toml",
    "stray/recipe.toml",
  ]);
  // One name is taken in another folder, and the project would pass over the other.
  for (const name of ["ann", "items"]) {
    await createRecipe(page, name, `characters/${name}-2/recipe.toml`);
    await saveAll(page);
  }
  await (await go("Export")).getByLabel("Reopen a sheet.png").setInputFiles(sheets("tabby/sheet.png"));
  await page.getByText("Opened as characters/reopened/recipe.toml").waitFor();
  await page.getByRole("button", { name: "tabby", exact: true, pressed: true }).waitFor();
  await page.getByRole("button", { name: "calico", exact: true }).click();
  await page.getByRole("button", { name: "calico", pressed: true }).waitFor();
  await saveAll(page);
  expect(readFileSync(path("characters/reopened/recipe.toml"), "utf8")).not.toMatch(/palette|rules/);

  expect(await listed(page, 'optgroup[label="Not in the project"]')).toEqual(["stray/recipe.toml"]);
  await page.getByLabel("Recipe", { exact: true }).first().selectOption("stray/recipe.toml");
  await page.getByRole("button", { name: "Add to project" }).waitFor();
  await screenshot("project-stray");
  await page.getByRole("button", { name: "Add to project" }).click();
  await page.getByText("is now among the recipes").waitFor();
  expect(await builtNames(path)).toEqual(["ann", "ann-2", "bare", "items-2", "props", "reopened", "stray"]);
  expect(errors).toEqual([]);
  await close();
});

test.concurrent("a project's own patterns say where a character goes, and its template is found from there", async () => {
  const path = project({
    "spriteskin.toml": 'recipes = ["hero", "art/cast/*"] # ours\n',
    "art/cast/a.toml": SLIME,
  });
  const sheets = scratch();
  await spriteskin("build", path("hero"), "--out", sheets());
  const { page, go, close } = await openStudio(browser, path());
  await (await go("Export")).getByLabel("Reopen a sheet.png").setInputFiles(sheets("hero/sheet.png"));
  await expect.poll(() => openedRecipe(page), WAIT).toBe("art/cast/reopened/recipe.toml");
  expect(readFileSync(path("art/cast/reopened/recipe.toml"), "utf8")).toContain('"../../../figure"');
  await close();
});

test.concurrent("a project that names each recipe takes a new one at a click", async () => {
  const path = scratch({ "spriteskin.toml": 'recipes = ["a.toml"] # ours\n', "a.toml": SLIME });
  const { page, close } = await openStudio(browser, path());
  await createRecipe(page, "bo", "characters/bo/recipe.toml");
  await saveAll(page);
  await page.getByRole("button", { name: "Add to project" }).click();
  await page.getByText("is now among the recipes").waitFor();
  expect(readFileSync(path("spriteskin.toml"), "utf8")).toContain("# ours");
  expect([existsSync(path("bo")), await builtNames(path)]).toEqual([false, ["a", "bo"]]);
  await close();
});

test.concurrent("with no project, a recipe is listed whatever its keys or its folder's name", async () => {
  const path = scratch({
    "bare.toml": NO_TEMPLATE,
    "props/recipe.toml": SLIME,
    "steps/recipe.toml": SLIME,
    "steps/steps/001.toml": SLIME,
    "Cargo.toml": '[package]\nname = "game"\n',
  });
  const { page, close } = await openStudio(browser, path());
  expect(await listed(page)).toEqual(["bare.toml", "props/recipe.toml", "steps/recipe.toml"]);
  await close();
});
