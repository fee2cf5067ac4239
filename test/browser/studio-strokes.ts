import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratch } from "../support/cli.ts";
import { boardIn } from "../support/pixel-editor.ts";
import { openStudio, saveAll, wear } from "../support/studio.ts";
import { browser, loader } from "./studio-browser.ts";

const HERO = '[palette]\nskin = "#e8b48c"\ngold = "#f0c020"\n\n[[wear]]\nitem = "t-shirt"\n';
const CHEST = [24, 27];

async function framesOf(files) {
  const path = scratch({ "hero/recipe.toml": HERO, ...files });
  const studio = await openStudio(browser, path());
  const panel = await studio.go("Draw");
  await panel.getByRole("radio", { name: "Frames" }).click();
  const dab = async (address, ink, at = CHEST) => {
    const board = await boardIn(panel, address);
    await panel.getByRole("radio", { name: ink, exact: true }).click();
    await board.drag(at);
  };
  const painting = (name) => path(`hero/paintings/${name}.toml`);
  return { ...studio, path, panel, dab, painting };
}

test.concurrent("strokes in the colours of a shirt that has been changed are saved, with later ones", async () => {
  const { page, panel, go, dab, path, painting, errors, close } = await framesOf({});
  await dab("walk/down/0", "t-shirt:main.deep");
  await go("Dress");
  await wear(page, "top", "bomber");
  await go("Draw");
  await dab("walk/down/0", "bomber:trim.highlight", [22, 27]);
  await saveAll(page);
  await page.getByRole("status").getByText("that paint is kept").waitFor();
  await page.getByRole("status").getByRole("button", { name: "Close" }).click();
  await dab("walk/down/0", "gold.base", [24, 12]);
  await panel.getByRole("radio", { name: "0, unsaved" }).waitFor();
  await saveAll(page);
  const stored = readFileSync(painting("walk--down--0"), "utf8");
  for (const role of ["t-shirt:main.deep", "bomber:trim.highlight", "gold.base"])
    expect(stored).toContain(role);
  expect((await loader.load({ path: path("hero/recipe.toml"), text: HERO })).paintings).toHaveLength(1);
  expect(errors).toEqual([]);
  await close();
});

test.concurrent("strokes in an animation that the new template lacks are saved or reverted, and block nothing", async () => {
  const { page, panel, go, dab, path, painting, screenshot, errors, close } = await framesOf({});
  await panel.getByLabel("Animation").selectOption("shoot");
  await dab("shoot/down/0", "gold.base");
  await page.keyboard.press(".");
  await dab("shoot/down/1", "gold.base");
  await (await go("Dress")).getByLabel("Build").selectOption("cat");
  await page.getByRole("heading", { name: "Coats" }).waitFor();
  await go("Draw");
  await panel.getByRole("button", { name: "Revert shoot/down/1" }).click();
  await screenshot("draw-strays");
  // An export holds the unsaved strokes, so it must get past them too.
  await (await go("Export")).getByRole("heading", { name: "hero" }).waitFor();
  await go("Draw");
  await saveAll(page);
  expect(readFileSync(path("hero/recipe.toml"), "utf8")).toContain('template = "cat"');
  expect(["0", "1"].map((at) => existsSync(painting(`shoot--down--${at}`)))).toEqual([true, false]);

  await panel.getByRole("button", { name: "Remove shoot--down--0.toml" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await panel.getByRole("list", { name: "Not shown" }).waitFor({ state: "detached" });
  expect(existsSync(painting("shoot--down--0"))).toBe(false);
  expect(errors).toEqual([]);
  await close();
});

test.concurrent("a painting that cannot be used holds up its own frame alone, until it is removed", async () => {
  const lost =
    'version = 2\nfigure = { template = "mannequin", plan = "humanoid", height = 32 }\n[legend]\na = "gone.base"\n[[patches]]\nat = [0, -14]\ngrid = "a"\n';
  const { page, panel, dab, painting, screenshot, close } = await framesOf({
    "hero/paintings/walk--down--0.toml": lost,
  });
  await dab("walk/down/0", "gold.base");
  await page.keyboard.press(".");
  await dab("walk/down/1", "gold.base");
  await page.keyboard.press("Control+s");
  await page.getByRole("alert").getByText("Saved, except for walk/down/0").waitFor();
  await panel.getByRole("radio", { name: "1, painted" }).waitFor();
  await screenshot("draw-refused");
  expect(readFileSync(painting("walk--down--0"), "utf8")).toBe(lost);

  await panel.getByRole("button", { name: "Remove walk--down--0.toml" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await page.getByRole("status").getByText(".spriteskin-backups").waitFor();
  await saveAll(page);
  expect(readFileSync(painting("walk--down--0"), "utf8")).toContain("gold.base");
  await close();
});
