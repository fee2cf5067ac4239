import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { test } from "vitest";
import { Loader } from "../../src/hosts/node/index.ts";
import { FACINGS } from "../../src/template/facing.ts";
import { formatTemplateFolder } from "../../src/template/write-folder.ts";
import { cutDown } from "../plans/cut-down.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import {
  createAnimation,
  downloadedBy,
  dragHandle,
  openSite,
  openStudio,
  posedAgain,
  saveAll,
} from "../support/studio.ts";
import { browser } from "./studio-browser.ts";

const POLL = { timeout: 60_000 };
const PLAIN = '[[wear]]\nitem = "tunic"\n';

const textOf = async (page) =>
  (await page.getByLabel("Pose text").locator(".cm-line").allTextContents()).join("\n");
const picturesOf = (page) =>
  page
    .locator(".pose-compass canvas")
    .evaluateAll((canvases) => canvases.map((canvas) => canvas.toDataURL()));
const chooseRecipe = (page, path) => page.getByLabel("Recipe", { exact: true }).first().selectOption(path);

test.concurrent("an animation that is made by dragging alone is saved, and `build` gives it to another character", async ({
  expect,
}) => {
  const drawn = formatTemplateFolder(cutDown("mannequin-small", { idle: 1 }, FACINGS));
  const path = scratch({
    "spriteskin.toml": "# Our game.\n",
    "characters/hero.toml": `${PLAIN}\n[[wear]]\nitem = "sword"\n`,
    "characters/kid.toml": `template = "mannequin-child"\n${PLAIN}`,
    "statue.toml": `template = "drawn"\n${PLAIN}`,
    ...Object.fromEntries(drawn.map(({ path, text }) => [`drawn/${path}`, text])),
  });
  const { page, go, errors, screenshot, close } = await openStudio(browser, path());
  const panel = await go("Animate");
  await createAnimation(page, "salute");
  await panel.getByRole("button", { name: "Duplicate" }).click();
  await panel.getByRole("radio", { name: "Frame 1, 150 ms", checked: true }).waitFor();
  const [blank, atRest] = [await textOf(page), await picturesOf(page)];
  expect(await dragHandle(page, "Right hand", -3, -12)).toBeLessThanOrEqual(1);
  expect((await picturesOf(page)).filter((picture, at) => picture !== atRest[at])).toHaveLength(8);

  // The whole drag is one step.
  const raised = await textOf(page);
  await page.keyboard.press("Control+z");
  await expect.poll(() => textOf(page), POLL).toBe(blank);
  await page.keyboard.press("Control+y");
  await expect.poll(() => textOf(page), POLL).toBe(raised);
  await dragHandle(page, "Right hand's aim", 8, -6);
  await panel.getByRole("radio", { name: "right", exact: true }).check();
  await panel.getByRole("radio", { name: "This facing only" }).check();
  expect(await dragHandle(page, "Left foot", 4, -3)).toBeLessThanOrEqual(1);
  await panel.getByRole("radio", { name: "right, with its own changes", exact: true }).waitFor();
  await screenshot("animate");

  // It outlasts another animation, and a recipe that cannot be posed.
  const made = await textOf(page);
  await panel.getByLabel("Animation", { exact: true }).selectOption("wave");
  await chooseRecipe(page, "statue.toml");
  await panel.getByText("This character cannot be posed").waitFor();
  expect(existsSync(path("poses"))).toBe(false);
  await saveAll(page);
  expect(readFileSync(path("poses/salute.toml"), "utf8")).toBe(made);
  expect(readFileSync(path("spriteskin.toml"), "utf8")).toBe('# Our game.\nposes = "poses"\n');
  expect(errors).toEqual([]);
  await close();

  const built = await spriteskin(
    "build",
    path("characters/kid.toml"),
    "--project",
    path(),
    "--anims",
    "salute",
  );
  expect(built.code).toBe(0);
  expect(readFileSync(path("out/kid/sheet.json"), "utf8")).toContain('"salute"');
  const { template } = await new Loader({ project: path() }).load(path("characters/kid.toml"));
  for (const { direction, steps } of template.animations.find(({ name }) => name === "salute").strips) {
    const [before, after] = steps.map(({ frame }) => frame.anchors);
    expect(before.hand_r.y - after.hand_r.y).toBeGreaterThan(6);
    expect(before.foot_l.y > after.foot_l.y).toBe(direction === "side");
  }
});

test.concurrent("a creature is animated by keyboard, and a file with errors, or someone else's changes, is not written over", async ({
  expect,
}) => {
  const swish = "# Swish.\r\nloop = true\r\n\r\n[[frames]]\r\nms = 100\r\ntail_tip = [0, 1, 1] # curled\r\n";
  const path = scratch({ "cat.toml": 'template = "cat"\nposes = "moves"\n', "moves/swish.toml": swish });
  const { page, go, errors, close } = await openStudio(browser, path());
  const panel = await go("Animate");
  await panel.getByLabel("Animation", { exact: true }).selectOption("swish");
  await panel.getByRole("radio", { name: "Frame 0, 100 ms" }).focus();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(() => posedAgain(page));
  };
  await press("]", "Control+d", "+", "Shift+ArrowLeft");
  await panel.getByRole("button", { name: "Tail tip" }).focus();
  await press("ArrowUp", "Shift+ArrowLeft");
  await saveAll(page);
  const first = "[[frames]]\r\nms = 110\r\ntail_tip = [0, 2, -3] # curled\r\n\r\n";
  const saved = swish.replace("[[frames]]", `${first}[[frames]]`);
  expect(readFileSync(path("moves/swish.toml"), "utf8")).toBe(saved);

  await page.getByLabel("Pose text").press("Control+End");
  await page.keyboard.insertText("tale = 1");
  await panel.getByRole("list", { name: "Problems" }).getByText("line 11").waitFor();
  await page.keyboard.press("Control+s");
  await page.getByRole("alert").getByText("An animation with errors is not saved").waitFor();
  expect(readFileSync(path("moves/swish.toml"), "utf8")).toBe(saved);

  await page.keyboard.press("Shift+Home");
  await page.keyboard.insertText("# Mine.");
  writeFileSync(path("moves/swish.toml"), `${saved}# Theirs.\r\n`);
  await page.keyboard.press("Control+s");
  await page.getByRole("dialog").getByRole("button", { name: "Load theirs" }).click();
  await expect.poll(() => textOf(page), POLL).toContain("# Theirs.");
  expect(readFileSync(path("moves/swish.toml"), "utf8")).toBe(`${saved}# Theirs.\r\n`);
  expect(errors).toEqual([]);
  await close();
});

test.concurrent("saving takes what is typed in a field and breaks no other file, and reverting shows the file as it is", async ({
  expect,
}) => {
  const frame = "\n[[frames]]\nms = 100\n";
  const path = scratch({
    "hero.toml": `poses = "moves"\n${PLAIN}`,
    "moves/rally.toml": `loop = true\n${frame}${frame}`,
    "moves/cheer.toml": `loop = true\n${frame}like = "rally/1"\n`,
  });
  const onDisk = () => readFileSync(path("moves/rally.toml"), "utf8");
  const { page, go, errors, close } = await openStudio(browser, path());
  const panel = await go("Animate");
  await panel.getByLabel("Animation", { exact: true }).selectOption("rally");
  await panel.getByRole("radio", { name: "Frame 1, 100 ms" }).waitFor();
  await panel.getByLabel("Duration").fill("400");
  await page.keyboard.press("Control+s");
  await expect.poll(onDisk, POLL).toContain("ms = 400");

  const saved = onDisk();
  await panel.getByRole("button", { name: "Delete" }).click();
  await panel.getByRole("button", { name: "Revert" }).waitFor();
  await page.keyboard.press("Control+s");
  await page.getByRole("alert").getByText("it would break moves/cheer.toml").waitFor();
  expect(onDisk()).toBe(saved);

  // The new file shows when the studio has seen both changes.
  writeFileSync(path("moves/rally.toml"), `# Theirs.\n${saved}`);
  writeFileSync(path("moves/shrug.toml"), saved);
  await panel.locator("option", { hasText: "shrug" }).first().waitFor({ state: "attached" });
  await panel.getByRole("button", { name: "Revert" }).click();
  await expect.poll(() => textOf(page), POLL).toContain("# Theirs.");
  expect(errors).toEqual([]);
  await close();
});

test.concurrent("the static site keeps a new animation by itself, but replaces a bundled one only when asked", async ({
  expect,
}) => {
  const { page, go, errors, close } = await openSite(browser, scratch()("site"));
  const panel = await go("Animate");
  await dragHandle(page, "Head", 0, -2);
  await panel.getByText("Saving replaces the bundled walk").waitFor();
  await createAnimation(page, "strut", "walk");
  await page.getByText("Saved poses/strut.toml").waitFor();
  await panel.getByLabel("Animation", { exact: true }).selectOption("walk");
  await panel.getByRole("button", { name: "Revert" }).click();
  await page.getByRole("button", { name: "Saved" }).waitFor();

  const files = unzipSync(await downloadedBy(page, "Download all"));
  const read = (name) => Buffer.from(files[name]).toString();
  expect(Object.keys(files).sort()).toEqual(["courier/recipe.toml", "poses/strut.toml"]);
  expect(read("poses/strut.toml")).toContain("head = [0, 2, 0]");
  expect(read("courier/recipe.toml")).toContain('poses = "../poses"');
  expect(errors).toEqual([]);
  await close();
});
