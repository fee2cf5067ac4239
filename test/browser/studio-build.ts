import {
  appendFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hexToRgba } from "../../src/pixels/color.ts";
import { openSprite } from "../finish/editor.ts";
import { project } from "../finish/project.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { decode } from "../support/mockups.ts";
import { boardIn } from "../support/pixel-editor.ts";
import { downloadedBy, openStudio, typeAtEnd } from "../support/studio.ts";
import { browser, loader } from "./studio-browser.ts";

const GOLD = "#e8b84a";
const CATS = {
  "spriteskin.toml": `recipes = "*.toml"
out = "sprites"
formats = ["phaser", "aseprite", "gif"]
[export]
anims = ["attack", "slash"]
facings = ["side"]
zip = true
`,
  "puss.toml": 'extends = "calico"\n',
};

/** Every file under a folder, hidden ones too, with its bytes. */
const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), "base64")]),
  );

/** Builds a copy of a project on the command line, and returns all that the copy then holds. */
async function builtByCommand(path, recipe, ...flags) {
  const copy = scratch();
  cpSync(path(), copy(), { recursive: true });
  expect(await spriteskin("build", copy(recipe), "--project", copy(), ...flags)).toMatchObject({ code: 0 });
  // Only the command keeps a cache, which is no output.
  rmSync(copy(".spriteskin-cache"), { recursive: true, force: true });
  return filesIn(copy());
}

const built = (page) => page.locator('.export[aria-busy="false"]').waitFor();

async function write(page, answer?) {
  await built(page);
  await page.getByRole("button", { name: "Write to folder" }).click();
  await answer?.(page.getByRole("dialog"));
  await page.getByRole("button", { name: "Write to folder" }).waitFor();
}

const hasGold = async (png) => (await decode(png)).pixels.includes(hexToRgba(GOLD));

/** The sheet that is built from a link to the open character. */
async function sharedSheet(page, path) {
  await page.getByRole("button", { name: "Share as a link" }).click();
  await page.getByRole("dialog").waitFor();
  const { hash } = new URL(await page.getByLabel("Link", { exact: true }).inputValue());
  await page.keyboard.press("Escape");
  const link = scratch({ "link.png": Buffer.from(new URLSearchParams(hash).get("character"), "base64url") });
  await spriteskin("build", link("link.png"), "--template", path("figure"), "--out", link());
  return readFileSync(link("link/sheet.png"));
}

test.concurrent("export: writing to the folder is `build`, byte for byte, and asks only about others' files", async () => {
  const path = scratch(CATS);
  const { page, errors, go, screenshot, close } = await openStudio(browser, path());
  try {
    const panel = await go("Export");
    await panel.getByRole("button", { name: "pounce", pressed: true }).waitFor();
    let wanted = await builtByCommand(path, "puss.toml");
    expect(Object.keys(wanted)).toEqual(
      expect.arrayContaining(["sprites/puss.zip", "sprites/puss/gif/pounce_side.gif"]),
    );
    await write(page);
    expect(filesIn(path())).toEqual(wanted);

    // Our own files are replaced with no question, and the zip with them.
    wanted = await builtByCommand(path, "puss.toml", "--no-recipe", "--scale", "2");
    await panel.getByLabel("Carry the recipe").uncheck();
    await panel.getByLabel("Scale").fill("2");
    await panel.getByLabel("Scale").blur();
    await write(page);
    expect(filesIn(path())).toEqual(wanted);
    expect((await spriteskin("build", path("sprites/puss/sheet.png"), "--out", scratch()())).code).toBe(1);

    const mine = ["sprites/index.json", "sprites/puss.zip", "sprites/puss/phaser.json"];
    for (const name of mine) writeFileSync(path(name), `my ${name}`);
    const before = filesIn(path());
    await write(page, async (question) => {
      const named = (await question.locator("p").innerText()).match(/sprites\S+/g);
      expect(named.sort()).toEqual(mine);
      await screenshot("export-replace");
      await question.getByRole("button", { name: "Cancel" }).click();
    });
    expect(filesIn(path())).toEqual(before);

    await write(page, (question) => question.getByRole("button", { name: "Replace" }).click());
    await screenshot("export-backups");
    for (const name of mine) {
      expect(await page.getByRole("status").innerText()).toContain(`.spriteskin-backups/${name}`);
      expect(readFileSync(path(".spriteskin-backups", name), "utf8")).toBe(`my ${name}`);
    }
    expect(filesIn(path())).toMatchObject(wanted);

    await panel.getByLabel("Output folder").fill(".git");
    await write(page);
    await page.getByRole("alert").getByText("it is hidden").waitFor();
    expect(existsSync(path(".git"))).toBe(false);
    expect(errors).toEqual([]);
  } finally {
    await close();
  }
});

test.concurrent("export: files and links have the unsaved strokes, which stay unsaved", async () => {
  const path = project();
  const untouched = filesIn(path());
  const { page, errors, go, close } = await openStudio(browser, path());
  try {
    await go("Export");
    await built(page);
    expect(await hasGold(await downloadedBy(page, "Download this file"))).toBe(false);
    await go("Dress");
    await typeAtEnd(page, "# Unsaved.");
    const panel = await go("Draw");
    await panel.getByRole("radio", { name: "Frames" }).click();
    await panel.getByRole("radio", { name: "gold.base", exact: true }).click();
    await (await boardIn(panel, "walk/side/0")).drag([6, 11]);

    await go("Export");
    await built(page);
    expect(await hasGold(await downloadedBy(page, "Download this file"))).toBe(true);
    expect(await hasGold(await sharedSheet(page, path))).toBe(true);
    expect(filesIn(path())).toEqual(untouched);

    await write(page);
    expect(await hasGold(readFileSync(path("out/hero/sheet.png")))).toBe(true);
    expect([path.stored(), filesIn(path())]).toMatchObject([[], untouched]);
    await page.keyboard.press("Control+s");
    await page.getByRole("button", { name: "Saved" }).waitFor();
    expect(await spriteskin("build", path("hero"), "--out", path("out"), "--check")).toMatchObject({
      code: 0,
    });
    expect(errors).toEqual([]);
  } finally {
    await close();
  }
});

test.concurrent("export: files and links have a linked file's edits, and only in the chosen animations", async () => {
  const path = project();
  appendFileSync(
    path("figure/template.toml"),
    '\n[[animations]]\nname = "idle"\nfacings.side = { frames = [2], ms = 100 }',
  );
  await spriteskin("paint", "export", path("hero"), "walk/side", "--out", path("hero.aseprite"), "--link");
  openSprite(path("hero.aseprite")).dab(0, 6, 11, GOLD).save();
  const untouched = filesIn(path());
  const { page, errors, go, close } = await openStudio(browser, path());
  try {
    const panel = await go("Export");
    expect(await hasGold(await sharedSheet(page, path))).toBe(true);
    await panel.getByRole("button", { name: "idle" }).click();
    expect(await hasGold(await sharedSheet(page, path))).toBe(false);
    expect(filesIn(path())).toEqual(untouched);

    await panel.getByRole("button", { name: "idle" }).click();
    await write(page);
    expect(await hasGold(readFileSync(path("out/hero/sheet.png")))).toBe(true);
    expect((await spriteskin("build", path("hero"), "--out", path("out"), "--check")).code).toBe(0);
    expect([path.stored(), errors]).toEqual([["walk--side--0.toml"], []]);
  } finally {
    await close();
  }
});

test.concurrent("export: a reopened sheet leaves its name to a new character that is not saved yet", async () => {
  const path = scratch({ "blob.toml": 'extends = "green-slime"\n' });
  const made = scratch();
  await spriteskin("build", path("blob.toml"), "--out", made(), "--anims", "idle");
  const { page, go, close } = await openStudio(browser, path());
  try {
    await page.getByRole("button", { name: "New" }).click();
    await page.getByRole("dialog").getByLabel("Name").fill("reopened");
    await page.getByRole("button", { name: "Create" }).click();
    await page.getByRole("button", { name: "Save", exact: true }).waitFor();
    await (await go("Export")).getByLabel("Reopen a sheet.png").setInputFiles(made("blob/sheet.png"));
    await page.getByRole("dialog").getByRole("button", { name: "Save" }).click();
    await page.getByText("Opened as reopened-2/recipe.toml").waitFor();
    const templateOf = async (folder) => (await loader.load(path(folder, "recipe.toml"))).template.name;
    expect([await templateOf("reopened"), await templateOf("reopened-2")]).toEqual(["mannequin", "slime"]);
  } finally {
    await close();
  }
});
