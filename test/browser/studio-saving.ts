import { existsSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HERO, project } from "../finish/project.ts";
import { boardIn, wouldAskBeforeClosing } from "../support/pixel-editor.ts";
import { holdNextWrite, openStudio, typeAtEnd } from "../support/studio.ts";
import { browser } from "./studio-browser.ts";

const WAIT = { timeout: 60_000 };
const LONG_AGO = new Date("2020-01-01");

/** As a sync or an archive does it: the size may stay, and the modification time does. */
function writeKeepingTime(file, text) {
  writeFileSync(file, text);
  utimesSync(file, LONG_AGO, LONG_AGO);
}

async function inStudio(path, steps) {
  const studio = await openStudio(browser, path());
  const { page } = studio;
  const press = (keys) => page.keyboard.press(keys);
  const saved = () => page.getByRole("button", { name: "Saved" }).waitFor();
  const painter = async () => {
    const panel = await studio.go("Draw");
    await panel.getByRole("radio", { name: "Frames" }).click();
    const frame = await boardIn(panel, "walk/side/0");
    await panel.getByRole("radio", { name: "gold.base", exact: true }).click();
    return frame;
  };
  try {
    await steps({
      ...studio,
      press,
      saved,
      painter,
      slowSave: () => holdNextWrite(page, () => press("Control+s")),
    });
    expect(studio.errors).toEqual([]);
  } finally {
    await studio.close();
  }
}

test.concurrent("saving: on a slow disk, stroke, save, undo, save leaves no stroke", async () => {
  const path = project();
  await inStudio(path, async ({ page, press, saved, painter, slowSave, screenshot }) => {
    const frame = await painter();
    await frame.drag([6, 11]);
    const release = await slowSave();
    await press("Control+z");
    await press("Control+s");
    await screenshot("saving");
    expect(await wouldAskBeforeClosing(page)).toBe(true);
    expect(await page.getByRole("button", { name: "Saved" }).count()).toBe(0);
    await release();
    await saved();
    expect(path.stored()).toEqual([]);

    await frame.drag([6, 11]);
    const releaseAgain = await slowSave();
    await frame.drag([7, 12]);
    await press("Control+s");
    await releaseAgain();
    await saved();
    expect([await path.colorAt("walk/side/0", 6, 11), await path.colorAt("walk/side/0", 7, 12)]).toEqual([
      "#e8b84a",
      "#e8b84a",
    ]);
  });
});

test.concurrent("saving: on a slow disk, the recipe's last text wins, and is no outside change", async () => {
  const path = project();
  const onDisk = () => readFileSync(path("hero/recipe.toml"), "utf8");
  await inStudio(path, async ({ page, press, saved, slowSave }) => {
    await typeAtEnd(page, "# one");
    let release = await slowSave();
    await press("Control+z");
    await press("Control+s");
    await release();
    await saved();
    expect(onDisk()).toBe(HERO);

    await typeAtEnd(page, "# one");
    release = await slowSave();
    await typeAtEnd(page, ", two");
    await press("Control+s");
    await release();
    await saved();
    expect(onDisk()).toBe(`${HERO}# one, two`);
    expect(await page.getByRole("alert").count()).toBe(0);
  });
});

test.concurrent("saving: an outside edit that keeps the size and the time is loaded, and never overwritten", async () => {
  const path = project();
  const [file, painting] = [path("hero/recipe.toml"), path("hero/paintings/walk--side--0.toml")];
  await path.paint("walk/side/0", [[6, 11, "#3ff0ff"]]);
  writeKeepingTime(file, HERO);
  writeKeepingTime(painting, readFileSync(painting, "utf8"));
  await inStudio(path, async ({ page, press, saved, painter, slowSave }) => {
    writeKeepingTime(file, HERO.replace("#204080", "#111111"));
    await expect.poll(() => page.getByLabel("Recipe text").innerText(), WAIT).toContain("#111111");

    // This one comes after the studio has looked, and before its write arrives.
    await typeAtEnd(page, "# mine");
    let release = await slowSave();
    const theirs = HERO.replace("#204080", "#222222");
    writeKeepingTime(file, theirs);
    await release();
    await page.getByText("was changed outside the studio").waitFor();
    expect(readFileSync(file, "utf8")).toBe(theirs);
    await page.getByRole("button", { name: "Overwrite with mine" }).click();
    const [backup] = /\S*\.spriteskin-backups\/\S+/.exec(
      await page.getByRole("status").locator("span").innerText(),
    );
    await saved();
    expect(readFileSync(path(backup), "utf8")).toBe(theirs);
    expect(readFileSync(file, "utf8")).toContain("# mine");

    await (await painter()).drag([7, 12]);
    release = await slowSave();
    writeKeepingTime(painting, readFileSync(painting, "utf8").replace("neon.base", "skin.base"));
    await release();
    await saved();
    expect([await path.colorAt("walk/side/0", 6, 11), await path.colorAt("walk/side/0", 7, 12)]).toEqual([
      "#e8b48c",
      "#e8b84a",
    ]);

    // Taking their text is no leave to store strokes.
    await (await painter()).drag([6, 13]);
    await page.getByRole("navigation").getByRole("button", { name: "Dress" }).click();
    await typeAtEnd(page, " too");
    const before = readFileSync(painting, "utf8");
    writeKeepingTime(file, HERO);
    await page.getByRole("button", { name: "Load theirs" }).click();
    await expect.poll(() => page.getByLabel("Recipe text").innerText(), WAIT).not.toContain("# mine");
    await page.getByRole("button", { name: "Save", exact: true }).waitFor();
    expect(readFileSync(painting, "utf8")).toBe(before);
    await press("Control+s");
    await saved();
    expect(await path.colorAt("walk/side/0", 6, 13)).toBe("#e8b84a");
  });
});

test.concurrent("saving: leaving a recipe waits for its save, and asks about what came since", async () => {
  const path = project({ "other/recipe.toml": HERO });
  await inStudio(path, async ({ page, press, painter, slowSave }) => {
    const list = page.getByLabel("Recipe", { exact: true }).first();
    const answer = (name) => page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
    await (await painter()).drag([6, 11]);
    const release = await slowSave();
    await press("Control+z");
    await list.selectOption("other/recipe.toml");
    await release();
    await answer("Save");
    await expect.poll(() => page.evaluate(() => localStorage["spriteskin-recipe"]), WAIT).toMatch(/^other/);
    expect(path.stored()).toEqual([]);

    // A new character is work, edited or not, and takes no name that is in use.
    await page.getByRole("button", { name: "New" }).click();
    await page.getByRole("button", { name: "Create" }).click();
    await expect.poll(() => list.inputValue(), WAIT).toBe("hero-2/recipe.toml");
    expect([await wouldAskBeforeClosing(page), existsSync(path("hero-2"))]).toEqual([true, false]);
    await list.selectOption("hero/recipe.toml");
    await answer("Save");
    await expect.poll(() => existsSync(path("hero-2/recipe.toml")), WAIT).toBe(true);
    expect(readFileSync(path("hero/recipe.toml"), "utf8")).toBe(HERO);
  });
});
