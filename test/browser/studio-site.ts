import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { scratch } from "../support/cli.ts";
import { boardIn } from "../support/pixel-editor.ts";
import { createRecipe, downloadedBy, openedRecipe, openSite, typeAtEnd } from "../support/studio.ts";
import { browser } from "./studio-browser.ts";

const WAIT = { timeout: 60_000 };

const everything = async (page) => unzipSync(await downloadedBy(page, "Download all"));

async function create(page, name, path) {
  await createRecipe(page, name, path);
  await page.getByRole("button", { name: "Saved" }).waitFor();
}

test.concurrent("the static site keeps a new character that is never edited, and hands over fresh strokes", async () => {
  const { page, go, errors, close } = await openSite(browser, scratch()());
  try {
    await create(page, "ann", "ann/recipe.toml");
    await page.reload();
    expect(await openedRecipe(page)).toBe("ann/recipe.toml");
    await create(page, "Ann", "Ann-2/recipe.toml");

    const panel = await go("Draw");
    await panel.getByRole("radio", { name: "Frames" }).click();
    await (await boardIn(panel, "walk/down/0")).drag([12, 30]);
    expect(Object.keys(await everything(page)).sort()).toEqual([
      "Ann-2/paintings/walk--down--0.toml",
      "Ann-2/recipe.toml",
      "ann/recipe.toml",
    ]);
    expect(errors).toEqual([]);
  } finally {
    await close();
  }
});

test.concurrent("two tabs of the static site do not write over each other", async () => {
  const { page, openTab, close } = await openSite(browser, scratch()());
  try {
    await create(page, "ann", "ann/recipe.toml");
    const tabs = [page, (await openTab()).page];
    // While the storage is busy, both tabs' saves queue up behind it, and both then read the same text.
    await page.evaluate(async () => {
      const request = indexedDB.open("spriteskin-studio");
      await new Promise((resolve) => (request.onsuccess = resolve));
      const table = request.result.transaction("files", "readwrite").objectStore("files");
      const keepBusy = () => {
        if (!globalThis.isDone) table.get("").onsuccess = keepBusy;
      };
      keepBusy();
    });
    for (const [index, tab] of tabs.entries()) {
      await typeAtEnd(tab, `# tab ${index}`);
      await tab.keyboard.press("Control+s");
    }
    await page.evaluate(() => (globalThis.isDone = true));

    const shown = (name) => Promise.all(tabs.map((tab) => tab.getByRole("button", { name }).count()));
    await expect.poll(async () => (await shown("Load theirs")).sort(), WAIT).toEqual([0, 1]);
    const late = (await shown("Load theirs")).indexOf(1);
    for (const [index, tab] of tabs.entries())
      expect(await tab.getByLabel("Recipe text").innerText()).toContain(`# tab ${index}`);
    expect(strFromU8((await everything(tabs[1 - late]))["ann/recipe.toml"])).toContain(`# tab ${1 - late}`);

    // A zip without this tab's text would look like all of its work.
    await tabs[late].getByRole("button", { name: "Download all" }).click();
    await tabs[late].getByText("choose which to keep").waitFor();
    await tabs[late].getByRole("button", { name: "Overwrite with mine" }).click();
    const texts = Object.values(await everything(tabs[late])).map((bytes) => strFromU8(bytes).slice(-7));
    expect(texts.sort()).toEqual(["# tab 0", "# tab 1"]);
  } finally {
    await close();
  }
});
