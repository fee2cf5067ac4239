import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { unzipSync } from "fflate";
import sharp from "sharp";
import { expect, test } from "vitest";
import { standingViews } from "../../src/mockup/candidate/standing.ts";
import { scratch } from "../support/cli.ts";
import { degrade } from "../support/mockups.ts";
import { dropFile, openStudio, saveAll, typeAtEnd, wear } from "../support/studio.ts";
import { browser, loader } from "./studio-browser.ts";

const SLIME = 'extends = "green-slime"\n';
const HERO = '[palette]\nskin = "#e8b48c"\n\n[[wear]]\nitem = "t-shirt"\n';

async function mockupOf(recipe, facings) {
  const figures = standingViews(await loader.load(recipe), facings).map(({ image }) => image);
  return Buffer.from(await degrade(figures, { pitch: 7.3, seed: 1 }));
}

test.concurrent("a held item goes in its usual hand, unless another is chosen", async () => {
  const path = scratch({ "hero.toml": HERO });
  const { page, screenshot, close } = await openStudio(browser, path());
  const held = async () => {
    await saveAll(page);
    const { wear } = (await loader.load(path("hero.toml"))).recipe;
    return wear
      .filter(({ slot }) => slot === "held")
      .map(({ item, side }) => `${item.name} ${side}`)
      .sort();
  };
  await wear(page, "held", "sword");
  for (const item of ["shield", "pistol", "bow"]) {
    await wear(page, "held", item);
    expect(await held()).toEqual([`${item} left`, "sword right"]);
  }
  expect(readFileSync(path("hero.toml"), "utf8")).not.toContain("side");
  await screenshot("dress-held");
  await page.getByRole("button", { name: "bow", exact: true }).click();
  await page.getByRole("button", { name: "bow", exact: true, pressed: false }).waitFor();
  await page.getByRole("radio", { name: "right" }).click();
  await wear(page, "held", "bow");
  await page.getByText("bow, right").waitFor();
  expect(await held()).toEqual(["bow right"]);

  await page.getByLabel("Posture").selectOption("stooped");
  await page.getByRole("checkbox", { name: "combat" }).click();
  await page.getByLabel("Animation").selectOption("overhead");
  await page.getByRole("radio", { name: "in overhead" }).click();
  await wear(page, "held", "axe");
  expect(await held()).toEqual(["axe right", "bow right"]);
  expect(readFileSync(path("hero.toml"), "utf8")).toMatch(/"stooped".*\["combat"\].*anims = \["overhead"\]/s);
  await page.getByRole("button", { name: "Boxes" }).click();
  await page.getByRole("button", { name: "Pause", exact: true }).click();
  await page.getByLabel("Frame").fill("3");
  await page.locator(".mark-attack").first().waitFor();
  await screenshot("dress-moves");
  await close();
});

test.concurrent("a click straight after typing a number downloads, or writes, with that number", async () => {
  const path = scratch({ "blob.toml": SLIME });
  const { page, go, close } = await openStudio(browser, path());
  const panel = await go("Export");
  await panel.getByRole("heading", { name: "blob" }).waitFor();
  const widthOf = async (png) => (await sharp(png).metadata()).width;
  // The pointer alone, since a locator's click would wait until the button was ready.
  const clickAfterTyping = async (scale, name) => {
    await page.locator('.export[aria-busy="false"]').waitFor();
    await panel.getByLabel("Scale").fill(String(scale));
    const { x, y } = await panel.getByRole("button", { name }).boundingBox();
    await page.mouse.click(x + 9, y + 9, { delay: 60 });
  };
  const downloaded = async (scale, name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), clickAfterTyping(scale, name)]);
    return readFileSync(await download.path());
  };
  const usual = await widthOf(await downloaded(1, "Download this file"));
  expect(await widthOf(unzipSync(await downloaded(2, "Download as a zip"))["blob/sheet.png"])).toBe(
    2 * usual,
  );
  expect(await widthOf(await downloaded(1, "Download this file"))).toBe(usual);
  await clickAfterTyping(2, "Write to folder");
  await page.getByText(/^Wrote \d+ files/).waitFor();
  expect(await widthOf(path("out/blob/sheet.png"))).toBe(2 * usual);
  await close();
});

test.concurrent("an error goes once it is mended, here or in another program", async () => {
  const path = scratch({ "hero/recipe.toml": 'extends = "../lib/base.toml"\n', "lib/notes.txt": "" });
  const { page, go, close } = await openStudio(browser, path());
  const mended = async (error, mend) => {
    await error.waitFor();
    await mend();
    await error.waitFor({ state: "detached" });
  };
  const parent = path("lib/base.toml");
  for (const name of ["Dress", "Draw", "Export"]) {
    rmSync(parent, { force: true });
    await mended((await go(name)).getByText("unknown recipe"), () => writeFileSync(parent, HERO));
  }

  const alert = page.getByRole("alert");
  const fit = await go("Fit");
  const mockup = await mockupOf(path("hero/recipe.toml"), ["down"]);
  await dropFile(fit, "notes.jpg", Buffer.from("not a picture"));
  await mended(alert, () => dropFile(fit, "hero.jpg", mockup));

  await go("Dress");
  await typeAtEnd(page, "[");
  await page.getByRole("button", { name: "Randomise" }).click();
  await mended(alert, () => page.getByLabel("Recipe text").press("Backspace"));

  writeFileSync(path("hero/mockup.jpg"), mockup);
  writeFileSync(path("hero/compare.toml"), "colour = 1\n");
  await page.reload();
  await mended((await go("Fit")).getByText("compare.toml"), () => rmSync(path("hero/compare.toml")));
  await close();
});

/** The controls on show that lie beyond the window's sides, or that their own column cuts off. */
function cutOff(page) {
  return page.locator("button, select, input").evaluateAll((controls) =>
    controls
      .filter((control) => control.checkVisibility() && !control.closest(".filmstrip, .fit-views, .stage"))
      .filter((control) => {
        const { left, right } = control.getBoundingClientRect();
        const column = (control.closest(".side, .middle") ?? document.body).getBoundingClientRect();
        const isSqueezed = control.tagName === "BUTTON" && control.scrollWidth > control.clientWidth + 1;
        return isSqueezed || left < Math.max(0, column.left) || right > Math.min(innerWidth, column.right);
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );
}

test.concurrent("every panel fits a window 800 px wide, and Fit speaks of a repeated facing", async () => {
  const path = scratch({ "hero/recipe.toml": HERO });
  const mockup = await mockupOf(path("hero/recipe.toml"), ["down", "side", "up"]);
  writeFileSync(path("hero/mockup.jpg"), mockup);
  const { page, go, screenshot, close } = await openStudio(browser, path());
  await page.setViewportSize({ width: 800, height: 600 });
  const fits = async (name, ready) => {
    await ready.first().waitFor();
    await screenshot(`narrow-${name}`);
    expect(await cutOff(page), name).toEqual([]);
  };
  await fits("dress", page.getByRole("group", { name: "Items" }));
  const draw = await go("Draw");
  await fits("heads", draw.getByRole("application"));
  await draw.getByRole("radio", { name: "Frames" }).click();
  await fits("frames", draw.getByRole("application", { name: "walk/down/0" }));
  await fits("animate", (await go("Animate")).getByRole("button", { name: "Hip" }));
  await fits("export", (await go("Export")).getByRole("heading", { name: "hero" }));
  const importing = await go("Import");
  await fits("import", importing.locator(".drop-zone"));
  const [{ image: hero }] = standingViews(await loader.load(path("hero/recipe.toml")), ["down"]);
  await dropFile(
    importing,
    "sheet.png",
    await sharp(Buffer.from(hero.pixels.buffer), {
      raw: { width: hero.width, height: hero.height, channels: 4 },
    })
      .png()
      .toBuffer(),
  );
  await fits("layout", importing.locator(".columns"));
  await importing.getByRole("button", { name: "Import", exact: true }).click();
  await fits("keys", importing.getByRole("application"));
  const fit = await go("Fit");
  await fits("comparison", fit.getByRole("region", { name: "Review" }));
  await dropFile(fit, "hero.jpg", mockup);
  await fit.getByLabel("Facing of figure 2").selectOption("down");
  await fits("mockup", fit.getByText("so figure 2 is compared as `down_side`"));

  await page.setViewportSize({ width: 400, height: 600 });
  const save = await page.getByRole("button", { name: "Saved" }).boundingBox();
  expect(save.x + save.width).toBeLessThan(400);
  await close();
});
