import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dress, frameImage } from "../../src/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { scratch } from "../support/cli.ts";
import { boardIn, colorsOn, wouldAskBeforeClosing } from "../support/pixel-editor.ts";
import { openStudio } from "../support/studio.ts";
import { frameAt } from "../support/wearing.ts";
import { browser, loader } from "./studio-browser.ts";

const HERO = `# The one with the plume.
[palette]
skin = "#e8b48c"
hair = "#b0482c"
brass = "#f0c020"
gold = "#f0c020"
cloth = "#3366aa"

[[wear]]
item = "bomber"
colors = { main = "cloth" }

[head.legend]
H = "hair.base" # the bulk of it

[head.grids]
# From the front.
down = """
....................
....................
....................
.......HHHHHH.......
"""
`;
const WAIT = { timeout: 60_000 };

test.concurrent("head grids go into the recipe's text, and painted frames into paintings", async () => {
  const path = scratch({ "hero/recipe.toml": HERO, "other/recipe.toml": HERO });
  const painting = path("hero/paintings/walk--down--1.toml");
  const { page, errors, go, screenshot, close } = await openStudio(browser, path());
  const save = async () => {
    await page.keyboard.press("Control+s");
    await page.getByRole("button", { name: "Saved" }).waitFor();
  };
  try {
    const panel = await go("Draw");
    const swatch = (name) => panel.getByRole("radio", { name, exact: true }).click();
    const head = await boardIn(panel, "Head grid down");
    await swatch("hair.base");
    // One jump of the pointer leaves no gap.
    await head.drag([5, 4], [14, 4]);
    await swatch("gold.base");
    await head.drag([8, 0], [11, 0], [11, 2], [8, 2], [8, 0]);
    await page.keyboard.press("g");
    await head.drag([9, 1]);
    await page.keyboard.press("e");
    await head.drag([0, 3], [19, 3]);
    await page.keyboard.press("Control+z");
    await page.keyboard.press("i");
    await head.drag([5, 4]);
    for (const key of ["ArrowDown", "Space", "Shift+ArrowDown", "Shift+ArrowDown", "Delete"])
      await page.keyboard.press(key);
    await expect.poll(() => colorsOn(panel.getByLabel("The character, moving")), WAIT).toContain("#f0c020");
    await save();
    await screenshot("draw-head");
    const text = readFileSync(path("hero/recipe.toml"), "utf8");
    const rows = /down = """\n([^"]*)"""/.exec(text)[1].split("\n");
    expect(rows.map((row) => row.replace(/\.+$/, ""))).toEqual([
      ...Array(3).fill("........gggg"),
      ".......HHHHHH",
      ".....HHHHHHHHHH",
      ".....H",
      ".....H",
      "",
    ]);
    expect(text).toContain('H = "hair.base" # the bulk of it\ng = "gold.base"\n');
    expect(text.match(/#\s.*/g)).toEqual(HERO.match(/#\s.*/g));

    await panel.getByRole("radio", { name: "Frames" }).click();
    await panel.getByRole("radio", { name: "1", exact: true }).click();
    const frame = await boardIn(panel, "walk/down/1");
    // Brass is the colour of the gold on the head, and must not be taken for it.
    await swatch("brass.base");
    await frame.drag([22, 28], [25, 28]);
    await page.keyboard.press("e");
    await frame.drag([22, 20]);
    // A stroke in the open gets its outline before it is saved.
    await page.keyboard.press("b");
    await frame.drag([12, 30]);
    const board = panel.getByRole("application").locator("canvas").last();
    const besideIt = () =>
      board.evaluate((canvas) => canvas.getContext("2d").getImageData(11, 30, 1, 1).data[3]);
    await expect.poll(besideIt, WAIT).toBe(255);
    // The strokes outlast a change of frame and of tab, and a change of recipe asks first.
    await page.keyboard.press(".");
    await go("Dress");
    await go("Draw");
    await panel.getByRole("radio", { name: "1, unsaved" }).click();
    await page.getByLabel("Recipe", { exact: true }).first().selectOption("other/recipe.toml");
    await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
    await panel.getByRole("button", { name: "Onion skin" }).click();
    await screenshot("draw-frame");
    expect(await wouldAskBeforeClosing(page)).toBe(true);
    expect(existsSync(painting)).toBe(false);
    await save();
    await panel.getByRole("radio", { name: "1, painted" }).waitFor();
    expect(readFileSync(painting, "utf8")).toMatch(/= "brass.base"/);
    expect(readFileSync(painting, "utf8")).toMatch(/= "clear"/);
    expect(await wouldAskBeforeClosing(page)).toBe(false);

    const recoloured = {
      path: path("hero/recipe.toml"),
      text: text.replace(/brass = .*/, 'brass = "#10e0a0"'),
    };
    const hero = dress(await loader.load(recoloured), { name: "hero" });
    const { pixels, width } = frameImage(hero, frameAt(hero, "walk/down/1"));
    const isBrass = [21, 22, 25, 26].map((x) => pixels[28 * width + x] === hexToRgba("#10e0a0"));
    expect(isBrass).toEqual([false, true, true, false]);

    // A further stroke keeps the comments that were typed into the painting.
    writeFileSync(
      painting,
      `${readFileSync(painting, "utf8").replace('= "clear"', '= "clear" # a gap')}# The end.\n`,
    );
    await frame.drag([22, 26]);
    await panel.getByRole("radio", { name: "1, unsaved" }).waitFor();
    await save();
    await panel.getByRole("radio", { name: "1, painted" }).waitFor();
    const stored = readFileSync(painting, "utf8");
    expect([stored.includes('= "clear" # a gap'), stored.includes("# The end.")]).toEqual([true, true]);
    await panel.getByRole("button", { name: "Remove painting" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
    await panel.getByRole("radio", { name: "1", exact: true }).waitFor();
    expect(existsSync(painting)).toBe(false);
    await page.getByRole("status").getByText(".spriteskin-backups/hero/paintings/").waitFor();
    await screenshot("draw-removed");
    expect(readFileSync(path(".spriteskin-backups/hero/paintings/walk--down--1.toml"), "utf8")).toBe(stored);

    await panel.getByRole("radio", { name: "Head grids" }).click();
    await panel.getByRole("button", { name: "Remove this grid" }).click();
    await page.keyboard.press("Enter");
    await panel.getByRole("radio", { name: "down", exact: true }).waitFor();
    await save();
    expect(readFileSync(path("hero/recipe.toml"), "utf8")).not.toMatch(/head\.grids|HHH/);
    expect(errors).toEqual([]);
  } finally {
    await close();
  }
});
