import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { standingViews } from "../../src/mockup/candidate/standing.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { degrade, trimmed } from "../support/mockups.ts";
import { dropFile, holdNextWrite, openStudio } from "../support/studio.ts";
import { browser, loader } from "./studio-browser.ts";

const TARGET = `template = "mannequin"
[palette]
skin = "#e8b48c"
[[wear]]
item = "bomber"
colors = { main = "#b04030" }
[[wear]]
item = "trousers"
`;

test.concurrent("snaps, fits, compares and reviews a mockup", async () => {
  const path = scratch({ "hero/recipe.toml": TARGET });
  const outfit = await loader.load(path("hero/recipe.toml"));
  // Two figures have no usual order, and these are not in the one that the studio starts from.
  const figures = standingViews(outfit, ["down", "side_l"]).map(({ image }) => image);
  const buffer = Buffer.from(await degrade(figures, { pitch: 7.3, seed: 1 }));
  const command = async () =>
    JSON.parse((await spriteskin("compare", path("hero-2"), "--json", "--out", path("out"))).stdout);

  const { page, errors, go, screenshot, close } = await openStudio(browser, path());
  const panel = await go("Fit");
  const shown = async (score) => {
    await page.locator('.fit[aria-busy="false"]').waitFor();
    return panel.locator(`[data-score="${score}"]`).textContent();
  };
  await screenshot("fit-empty");
  await dropFile(panel, "notes.jpg", Buffer.from("not a picture"));
  expect(await page.getByRole("alert").textContent()).toMatch(/^notes\.jpg: cannot be read as a picture/);
  await page.getByRole("alert").getByRole("button").click();

  await dropFile(panel, "hero.jpg", buffer);
  const { width, height } = trimmed(figures[1]);
  const second = panel.getByRole("img", { name: "Figure 2" });
  expect(await second.evaluate((canvas) => [canvas.width, canvas.height])).toEqual([width, height]);
  await panel.getByLabel("Facing of figure 2").selectOption("side_l");
  await panel.getByLabel("Template").selectOption("mannequin");
  await screenshot("fit-snapped");

  await panel.getByRole("button", { name: "Fit a recipe" }).click();
  await panel.getByRole("button", { name: "Cancel" }).click();
  expect(existsSync(path("hero-2"))).toBe(false);
  const release = await holdNextWrite(page, async () => {
    await panel.getByRole("button", { name: "Fit a recipe" }).click();
    await page.waitForFunction(() => document.querySelector(".fit progress")?.value > 0.1);
    await screenshot("fit-progress");
  });
  // Up to this one request there is nothing, and from then on it is too late to cancel.
  expect(existsSync(path("hero-2"))).toBe(false);
  expect(await panel.getByRole("button", { name: "Cancel" }).isDisabled()).toBe(true);
  await screenshot("fit-writing");
  await Promise.all([page.waitForResponse(/disk\/write/), release()]);
  expect(readdirSync(path("hero-2")).sort()).toEqual(["compare.toml", "mockup.jpg", "recipe.toml"]);

  const similarity = await shown("similarity");
  await screenshot("fit-compared");
  const fitted = readFileSync(path("hero-2/recipe.toml"), "utf8");
  expect(readFileSync(path("hero/recipe.toml"), "utf8")).toBe(TARGET);
  expect(readFileSync(path("hero-2/mockup.jpg")).equals(buffer)).toBe(true);
  expect(fitted).toContain('"bomber"');
  const unreviewed = Number(await shown("total"));

  const questions = await panel.getByRole("region", { name: "Review" }).getByRole("radiogroup").all();
  for (const [index, question] of questions.entries())
    await question.getByRole("radio", { name: index < 4 ? "yes" : "partly" }).check();
  await panel.getByRole("button", { name: "down, answered" }).waitFor();
  await screenshot("fit-reviewed");
  const reviewed = await command();
  expect([await shown("review"), reviewed.review]).toEqual(["0.750", 0.75]);
  expect(reviewed.views.map(({ facing }) => facing)).toEqual(["down", "side_l"]);
  expect(reviewed.similarity).toBeGreaterThan(0.95);
  // The browser decodes a JPEG a shade differently.
  expect(Number(similarity)).toBeCloseTo(reviewed.similarity, 2);
  expect(reviewed.total).toBeLessThan(unreviewed);
  expect(Number(await shown("total"))).toBeCloseTo(reviewed.total, 2);

  await panel.getByRole("button", { name: "Open in Dress" }).click();
  const editor = page.getByRole("main", { name: "Dress" }).locator(".cm-content");
  await editor.click();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText('\n[[wear]]\nitem = "wings"\n');
  await go("Fit");
  await panel.getByRole("button", { name: "down, stale" }).waitFor();
  await screenshot("fit-stale");
  expect(await shown("review")).toBe("not yet");
  expect(Number(await shown("similarity"))).toBeLessThan(Number(similarity) - 0.02);
  expect(readFileSync(path("hero-2/recipe.toml"), "utf8")).toBe(fitted);

  // An answer about the unsaved edit leaves those about the saved recipe, and each counts for its own pixels.
  await questions[0].getByRole("radio", { name: "no" }).check();
  await panel.getByRole("button", { name: "down, partly answered" }).waitFor();
  expect((await command()).review).toBe(0.75);
  await go("Dress");
  await editor.press("Control+z");
  await go("Fit");
  await panel.getByRole("button", { name: "down, answered" }).waitFor();
  expect(await shown("review")).toBe("0.750");
  expect(errors).toEqual([]);
  await close();
});
