import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dress } from "../../src/skin/dress.ts";
import { AS_PAINTED, looking, markedHero, PAINTING } from "../finish/marks.ts";
import { scratch } from "../support/cli.ts";
import { boardIn } from "../support/pixel-editor.ts";
import { dropFile, openSite, openStudio, typeAtEnd } from "../support/studio.ts";
import { browser } from "./studio-browser.ts";

test.concurrent("a painting of version 1 follows its parts in the studio, as do strokes that are added to it", async () => {
  const path = markedHero(1);
  path.change("proportions = { height = 6 }");
  const { pivot } = dress((await looking(path.recipe)).outfit, { name: "hero" });
  const { page, errors, go, screenshot, close } = await openStudio(browser, path());
  try {
    const panel = await go("Draw");
    await panel.getByRole("radio", { name: "Frames" }).click();
    await panel.getByLabel("Animation").selectOption("idle");
    const board = await boardIn(panel, "idle/down/0");
    await panel.getByRole("radio", { name: "pin.base", exact: true }).click();
    await board.drag([pivot.x + 2, pivot.y - 8]);
    await page.keyboard.press("Control+s");
    await page.getByRole("button", { name: "Saved" }).waitFor();
    await expect.poll(() => readFileSync(path(PAINTING), "utf8")).toContain("version = 2");
    await screenshot("follow");
    path.change('template = "mannequin-child"');
    expect((await looking(path.recipe)).grounds).toEqual({
      ...AS_PAINTED,
      pin: [...AS_PAINTED.pin, "leg_l"],
    });
    expect(errors).toEqual([]);
  } finally {
    await close();
  }
});

test.concurrent("the static site places the paintings of a first release's sheet on another body", async () => {
  const path = markedHero(1);
  const { page, go, errors, close } = await openSite(browser, scratch()());
  try {
    await dropFile(await go("Export"), "hero.png", readFileSync(path("hero/sheet.png")));
    await expect
      .poll(() => page.getByLabel("Recipe", { exact: true }).first().inputValue(), { timeout: 60_000 })
      .toContain("hero");
    await typeAtEnd(page, "\n[proportions]\nheight = 6\n");
    await page.keyboard.press("Control+s");
    await page.getByRole("button", { name: "Saved" }).waitFor();
    await (await go("Export")).getByRole("button", { name: "Share as a link" }).click();
    const link = page.getByLabel("Link", { exact: true });
    await expect.poll(() => link.inputValue(), { timeout: 60_000 }).toContain("#");
    const { hash } = new URL(await link.inputValue());
    writeFileSync(
      path("shared.png"),
      Buffer.from(new URLSearchParams(hash.slice(1)).get("character"), "base64url"),
    );
    const shared = await looking(path("shared.png"));
    expect([shared.outfit.recipe.proportions, shared.grounds, errors]).toEqual([
      { height: 6 },
      AS_PAINTED,
      [],
    ]);
  } finally {
    await close();
  }
});
