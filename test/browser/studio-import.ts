import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { encodeApng } from "../../src/codecs/apng.ts";
import { encodeGif } from "../../src/codecs/gif.ts";
import { loadTemplateFolder, readImage, writePng } from "../../src/hosts/node/index.ts";
import { nodeZlib } from "../../src/hosts/node/zlib.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { createImage, drawImage } from "../../src/pixels/image.ts";
import { labelOf } from "../../src/template/body-plan.ts";
import { bareImage } from "../../src/template/picture.ts";
import { stepsOf } from "../../src/template/steps.ts";
import { atlasOf } from "../import/written-ways.ts";
import { animationFile } from "../support/aseprite.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { boardIn, colorsOn, dragOver, wouldAskBeforeClosing } from "../support/pixel-editor.ts";
import { pixelsOf } from "../support/project.ts";
import { holdNextWrite, openStudio } from "../support/studio.ts";
import { browser, loader } from "./studio-browser.ts";

const HERO = '# Kept.\n[palette]\nskin = "#e8b48c"\n\n[[wear]]\nitem = "bomber"\n';
const COLUMNS = 4;
const FX = "#ffffff";
const WAIT = { timeout: 60_000 };

const mannequin = await loader.template();
const walking = (facing) =>
  stepsOf(mannequin)
    .filter(({ address }) => address.startsWith(`walk/${facing}/`))
    .slice(0, COLUMNS)
    .map(({ step }) => bareImage(step.frame));

function sheetOf(rows) {
  const { width, height } = mannequin;
  const sheet = createImage(width * COLUMNS, height * rows.length);
  for (const [y, row] of rows.entries())
    for (const [x, image] of row.entries()) drawImage(sheet, image, { x: x * width, y: y * height });
  return sheet;
}

/** Whether a control lies wholly within its side of the panel, in a window 800 px wide. */
async function showsWhenNarrow(page, control) {
  const usual = page.viewportSize();
  await page.setViewportSize({ ...usual, width: 800 });
  const shows = await control.evaluate(async (element) => {
    // What is sized to its room is drawn again a frame after it is measured.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const [own, side] = [element, element.closest(".side")].map((each) => each.getBoundingClientRect());
    return own.right <= side.right && own.bottom <= side.bottom;
  });
  await page.setViewportSize(usual);
  return shows;
}

test.concurrent("a sheet is marked, imported, keyed and dressed, and its template can be reopened", async ({
  expect,
}) => {
  const path = scratch({ "hero/recipe.toml": HERO });
  const art = scratch({
    "tagged.aseprite": animationFile(walking("side"), [{ name: "Run East", from: 0, to: 3 }]),
  });
  writePng(art("my walker.png"), sheetOf([walking("down"), walking("side")]));
  const folder = path("templates/my walker");
  const feetIn = async (address) => {
    const { frame } = stepsOf(await loadTemplateFolder(folder)).find((step) => step.address === address).step;
    const feet = ["foot_r", "foot_l"].map((name) => labelOf(mannequin.plan, name));
    return frame.label.filter((label) => feet.includes(label)).length;
  };
  const { page, errors, go, screenshot, close } = await openStudio(browser, path());
  try {
    const panel = await go("Import");
    const press = (name) => panel.getByRole("button", { name, exact: true }).click();
    await screenshot("import-start");
    await panel.getByLabel("Drop an").setInputFiles(art("tagged.aseprite"));
    await panel.getByRole("option", { name: "run/side · 4" }).waitFor();
    await screenshot("import-tags");
    await press("Import");
    await press("Cancel");
    await panel.getByRole("button", { name: "Import" }).waitFor();
    expect(existsSync(path("templates"))).toBe(false);
    await press("Close");

    await panel.getByLabel("Drop an").setInputFiles(art("my walker.png"));
    await panel.getByRole("option", { name: "walk/side · 4" }).waitFor();
    await screenshot("import-guess");
    expect(await showsWhenNarrow(page, panel.getByRole("radio", { name: "custom" }))).toBe(true);
    await panel.getByRole("radio", { name: "lpc" }).click();
    await panel.locator(".fault").waitFor();
    await screenshot("import-wrong-preset");
    await panel.getByRole("radio", { name: "custom" }).click();
    const strips = () => panel.getByLabel("Strips").getByRole("option").allTextContents();
    expect(await strips()).toEqual(["idle/down · 1", "idle/side · 1", "walk/down · 4", "walk/side · 4"]);
    expect(await wouldAskBeforeClosing(page)).toBe(false);
    await press("Remove");
    await press("Remove");
    await dragOver(panel.getByLabel("The sheet"), COLUMNS, [
      [0, 1],
      [1, 1],
    ]);
    // A new strip faces as its row does already.
    await dragOver(panel.getByLabel("The sheet"), COLUMNS, [
      [2, 1],
      [3, 1],
    ]);
    expect(await strips()).toEqual(["walk/down · 4", "walk/side · 2", "walk_2/side · 2"]);
    await panel.getByLabel("Animation").fill("sneak");
    await screenshot("import-layout");
    expect(await wouldAskBeforeClosing(page)).toBe(true);
    await press("Import");

    const key = await boardIn(panel, "Key walk/down/0");
    expect(readFileSync(`${folder}/layout.toml`, "utf8")).toContain(
      'name = "sneak"\nrows = { side = 1 }\ncolumns = [2, 3]',
    );
    const before = await feetIn("walk/down/1");
    // Boots up to the hips, which no guess would give, and a speck of smear.
    await panel.getByRole("radio", { name: "either foot" }).click();
    await key.drag(
      ...[34, 35, 36, 37, 38, 39].flatMap((y) => [
        [2, y],
        [45, y],
      ]),
    );
    await panel.getByRole("radio", { name: "fx" }).click();
    await key.drag([24, 28]);
    await screenshot("import-painting");
    expect(await showsWhenNarrow(page, panel.getByRole("button", { name: "Dress the open" }))).toBe(true);
    await press("Accept the rest");
    const moving = panel.getByLabel("walk/down, moving");
    expect(await colorsOn(moving)).not.toContain(FX);
    await page.getByRole("button", { name: "Save", exact: true }).click();
    await screenshot("import-applying");
    await panel.getByRole("radio", { name: "walk/down/0, key" }).waitFor();
    await expect.poll(() => colorsOn(moving), { ...WAIT, interval: 30 }).toContain(FX);
    await screenshot("import-spread");
    const painted = await pixelsOf(`${folder}/keys.png`);
    expect([painted(24, 28), painted(2, 36), painted(24, 15)]).toEqual([FX, null, "#ffd23c"]);
    expect(await feetIn("walk/down/1")).toBeGreaterThan(before * 1.3);

    await press("Close");
    await panel.getByLabel("Drop an").setInputFiles(art("my walker.png"));
    await panel.getByRole("option", { name: "sneak/side · 2" }).waitFor();
    await screenshot("import-remembered");
    await press("Close");
    await press("my walker");
    await panel.getByRole("radio", { name: "walk/down/0, key" }).click();
    expect(await wouldAskBeforeClosing(page)).toBe(false);
    await press("Clear key");
    expect(await wouldAskBeforeClosing(page)).toBe(true);
    await press("Close");
    await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
    await page.keyboard.press("Control+z");
    await press("Dress the open recipe on it");
    await page.getByRole("main", { name: "Dress" }).waitFor();
    await page.keyboard.press("Control+s");
    await page.getByRole("button", { name: "Saved" }).waitFor();
    await screenshot("import-dressed");
    expect(readFileSync(path("hero/recipe.toml"), "utf8")).toContain("# Kept.");
    expect((await loader.load(path("hero/recipe.toml"))).template.name).toBe("my walker");
    expect(errors).toEqual([]);
  } finally {
    await close();
  }
});

test.concurrent("keys: the last state wins on a slow disk, and importing again asks before it drops a strip", async () => {
  const path = scratch({ "hero/recipe.toml": HERO });
  const frames = [...walking("down").slice(0, 2), ...walking("side").slice(0, 2)];
  const tags = [
    { name: "Walk South", from: 0, to: 1 },
    { name: "Run East", from: 2, to: 3 },
  ];
  const art = scratch({
    "both.aseprite": animationFile(frames, tags),
    "fewer.aseprite": animationFile(frames.slice(0, 2), tags.slice(0, 1)),
  });
  const folder = path("templates/walker");
  expect((await spriteskin("import", art("both.aseprite"), "--out", folder)).code).toBe(0);
  const labels = () => readFileSync(`${folder}/labels/000.txt`, "utf8");
  const unkeyed = labels();
  const { page, errors, go, screenshot, close } = await openStudio(browser, path());
  try {
    const panel = await go("Import");
    const press = (name) => panel.getByRole("button", { name, exact: true }).click();
    await press("walker");
    const key = await boardIn(panel, "Key walk/down/0");
    await panel.getByRole("radio", { name: "fx" }).click();
    await key.drag([24, 28]);
    const release = await holdNextWrite(page, () => page.keyboard.press("Control+s"));
    expect(await panel.getByRole("button", { name: "Cancel" }).isDisabled()).toBe(true);
    await page.keyboard.press("Control+z");
    await page.keyboard.press("Control+s");
    expect(await wouldAskBeforeClosing(page)).toBe(true);
    await release();
    await page.getByRole("button", { name: "Saved" }).waitFor();
    expect(existsSync(`${folder}/keys.png`) && (await pixelsOf(`${folder}/keys.png`))(24, 28)).not.toBe(FX);
    expect(labels()).toBe(unkeyed);
    await screenshot("import-key-undone");
    expect(await panel.getByRole("radio", { name: /, key$/ }).count()).toBe(0);

    // What is painted on the same key in another program meanwhile stays.
    await key.drag([24, 28]);
    const source = await readImage(`${folder}/source.png`);
    const outside = createImage(source.width, source.height);
    outside.pixels[29 * outside.width + 23] = hexToRgba(FX);
    writePng(`${folder}/keys.png`, outside);
    await page.keyboard.press("Control+s");
    await page.getByRole("button", { name: "Saved" }).waitFor();
    const both = await pixelsOf(`${folder}/keys.png`);
    expect([both(24, 28), both(23, 29)]).toEqual([FX, FX]);

    await press("Close");
    await panel.getByLabel("Drop an").setInputFiles(art("fewer.aseprite"));
    await panel.getByLabel("Template name").fill("walker");
    const animations = async () => (await loadTemplateFolder(folder)).animations.map(({ name }) => name);
    const question = page.getByRole("dialog");
    await press("Import");
    await question.getByText("the animation `run` is dropped").waitFor();
    await screenshot("import-again");
    await question.getByRole("button", { name: "Cancel" }).click();
    await panel.getByRole("button", { name: "Import", exact: true }).waitFor();
    expect(await animations()).toEqual(["walk", "run"]);

    // A layout that was marked here is kept beside the user's own.
    writeFileSync(`${folder}/layout.toml`, "# Mine.\n");
    await panel.getByRole("radio", { name: "custom" }).click();
    await press("Import");
    await question.getByRole("button", { name: "Import again" }).click();
    await panel.getByText(/saved as .*layout-2.toml/).waitFor();
    expect(await animations()).toEqual(["walk"]);
    expect(readFileSync(`${folder}/layout.toml`, "utf8")).toBe("# Mine.\n");
    expect(readFileSync(`${folder}/layout-2.toml`, "utf8")).toContain("[[animations]]");
    expect(errors).toEqual([]);
  } finally {
    await close();
  }
});

test.concurrent("several files of several kinds are imported together", async () => {
  const path = scratch({ "hero/recipe.toml": HERO });
  const played = (facing) => walking(facing).map((image) => ({ image, ms: 150 }));
  const files = {
    "walk front.gif": encodeGif(played("down")),
    "walk right.png": encodeApng(played("side"), true, nodeZlib),
    ...Object.fromEntries(
      atlasOf(
        walking("up").map((image, at) => [`walk_up_${at}`, image]),
        new Random(1),
      ),
    ),
  };
  const art = scratch(files);
  const { errors, go, screenshot, close } = await openStudio(browser, path());
  try {
    const panel = await go("Import");
    await panel.getByLabel("Drop an").setInputFiles(Object.keys(files).map((name) => art(name)));
    await panel.getByRole("option", { name: "walk/up · 4", exact: true }).waitFor();
    await panel.getByLabel("Template name").fill("mixed");
    await screenshot("import-several");
    await panel.getByRole("button", { name: "Import", exact: true }).click();
    await boardIn(panel, "Key walk/down/0");
    expect(await readImage(path("templates/mixed/source.png"))).toEqual(
      sheetOf(["down", "side", "up"].map(walking)),
    );
    expect(errors).toEqual([]);
  } finally {
    await close();
  }
});
