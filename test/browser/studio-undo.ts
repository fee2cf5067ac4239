import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "vitest";
import { scratch } from "../support/cli.ts";
import { boardIn } from "../support/pixel-editor.ts";
import { openStudio } from "../support/studio.ts";
import { browser } from "./studio-browser.ts";

const HERO = `# Our hero.
[palette]
skin = "#c98a5e" # tanned

# Chosen with care.
[palette.cloth]
base = "#3366aa" # woad
shade = "#2c3c80"

# Never without it.
[[wear]]
item = "bomber" # a gift
colors = { main = "cloth" } # to match
`;
const HEADS = `[palette]
skin = "#e8b48c"
hair = "#b0482c"
gold = "#f0c020"

[parts]
figure = "skin"

[head]
size = [12, 10]

[head.legend]
H = "hair.base"

[head.grids]
# In profile.
side = '''
..........
..........
..........
....HHHHHH
....HHH...
''' # a fringe
`;
const POLL = { timeout: 60_000 };

async function studioOn(expect, files) {
  const path = scratch(files);
  const studio = await openStudio(browser, path());
  const { page } = studio;
  /** From the editor's own state, since it lays out only the lines that are in view. */
  const text = () =>
    page.locator(".cm-content").evaluate((content) => content.cmTile.root.view.state.doc.toString());
  const shows = (wanted) => expect.poll(text, POLL).toEqual(wanted);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  return { ...studio, path, text, shows, button, press };
}

test.concurrent("undo: each click is one step, and the keys stay in a dialog or a field", async ({
  expect,
}) => {
  const studio = await studioOn(expect, {
    "hero/recipe.toml": HERO,
    "other/recipe.toml": 'extends = "knight"\n',
  });
  const { page, errors, go, screenshot, close, path, text, shows, button, press } = studio;
  const swatch = page.getByLabel("cloth", { exact: true });
  const drag = (...colors) =>
    swatch.evaluate(async (input, hexes) => {
      for (const hex of hexes) {
        input.value = hex;
        input.dispatchEvent(new Event("input", { bubbles: true }));
        while (!document.querySelector(".cm-content").textContent.includes(hex))
          await new Promise(requestAnimationFrame);
      }
      input.dispatchEvent(new Event("change", { bubbles: true }));
    }, colors);

  // Typing, a colour and more typing, all on one spot and with no time between them.
  await swatch.waitFor();
  await page.evaluate(() => {
    const now = Date.now();
    Date.now = () => now;
  });
  await page.getByLabel("Recipe text").press("Control+Home");
  await press(
    "ArrowDown",
    "ArrowDown",
    "End",
    ...Array(' # tanned"e'.length).fill("ArrowLeft"),
    "Delete",
    "f",
  );
  const typed = HERO.replace("#c98a5e", "#c98a5f");
  await shows(typed);
  await page.getByLabel("skin", { exact: true }).fill("#e8b48c");
  const pale = HERO.replace("#c98a5e", "#e8b48c");
  await shows(pale);
  await page.getByLabel("Recipe text").press("!");
  await shows(expect.stringContaining("!"));
  for (const wanted of [pale, typed]) {
    await press("Control+z");
    await shows(wanted);
  }

  // A colour that is dragged, even through black, is one step, and the next is another.
  await drag("#000000", "#808080", "#b04a30");
  const red = await text();
  expect(red.replace(/"#\w+"/g, "")).toBe(HERO.replace(/"#\w+"/g, ""));
  expect(red).toMatch(/shade = "#[89].[23].[23]."/);
  await screenshot("undo-ramp");
  await drag("#308040");
  await swatch.focus();
  for (const [key, wanted] of [
    ["Control+z", red],
    ["Control+z", typed],
    ["Control+y", red],
  ]) {
    await press(key);
    await shows(wanted);
  }

  // Undo waits for a click that is on its way.
  await page.getByRole("radio", { name: "top", exact: true }).check();
  await button("t-shirt").evaluate((item) => {
    item.click();
    item.dispatchEvent(new KeyboardEvent("keydown", { key: "z", ctrlKey: true, bubbles: true }));
  });
  await press("Control+Shift+z");
  await shows(expect.stringContaining('item = "t-shirt" # a gift'));
  await page.getByRole("button", { name: "t-shirt", pressed: true }).click();
  await shows(expect.stringContaining("# Never without it.\n# a gift\n# to match\n"));
  await screenshot("undo-taken-off");

  await page.getByLabel("Recipe text").press("Control+End");
  await page.keyboard.type("# mine");
  const mine = await text();
  await button("New").click();
  const name = page.getByRole("dialog").getByLabel("Name");
  await name.press("End");
  await page.keyboard.type("ine");
  await press(...Array(6).fill("Control+z"));
  expect(await name.inputValue()).toBe("hero");
  await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).press("Control+z");
  await screenshot("undo-dialog");
  await press("Escape");
  const exporting = await go("Export");
  await press("Control+z");
  await exporting.getByRole("textbox").first().press("Control+z");
  await go("Dress");
  expect(await text()).toBe(mine);

  // Each recipe keeps its own history, and what is read from the disk is a step in it.
  await press("Control+s");
  await button("Saved").waitFor();
  const open = (recipe) =>
    page.getByLabel("Recipe", { exact: true }).first().selectOption(`${recipe}/recipe.toml`);
  await open("other");
  await shows('extends = "knight"\n');
  await button("Undo").click();
  await open("hero");
  await shows(mine);
  writeFileSync(path("hero/recipe.toml"), mine.replace("# mine", "# ours"));
  await shows(mine.replace("# mine", "# ours"));
  for (const wanted of [mine, mine.replace("# mine", "")]) {
    await button("Undo").click();
    await shows(wanted);
  }
  expect(readFileSync(path("other/recipe.toml"), "utf8")).toBe('extends = "knight"\n');
  expect(errors).toEqual([]);
  await close();
});

test.concurrent("undo: a mirrored or removed head grid comes back as it was written", async ({ expect }) => {
  const { page, errors, go, screenshot, close, path, text, shows, button, press } = await studioOn(expect, {
    "hero/recipe.toml": HEADS,
  });
  const panel = await go("Draw");
  const still = (name) => panel.getByRole("radio", { name, exact: true });
  const remove = async () => {
    await button("Remove this grid").click();
    await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  };
  await still("side_l, mirrored").click();
  await still("gold.base").click();
  const left = await boardIn(panel, "Head grid side_l");
  await left.drag([6, 2], [10, 2]);
  await still("side_l, painted").waitFor();
  const once = await text();
  await left.drag([8, 1]);
  await shows(expect.not.stringContaining(once));
  await screenshot("undo-head-painted");
  await press("Control+z", "Control+z");
  await shows(HEADS);
  await still("side_l, mirrored").waitFor();
  await screenshot("undo-head-mirrored");
  await press("Control+y");
  await shows(once);

  // Undo goes back through a removal to the stroke before it, on whichever facing that was.
  await still("side, painted").click();
  await remove();
  await shows(expect.stringContaining("# In profile.\n# a fringe\n"));
  const removed = await text();
  await still("side, mirrored").waitFor();
  await press("Control+z");
  await shows(once);
  await still("side, painted").waitFor();
  await press("Control+y");
  await still("side, mirrored").waitFor();
  await (await boardIn(panel, "Head grid side")).drag([8, 8]);
  await still("side, painted").waitFor();
  await screenshot("undo-head-removed");
  await press("Control+z", "Control+z", "Control+z");
  await shows(HEADS);
  await panel.getByRole("application", { name: "Head grid side_l" }).waitFor();
  await press("Control+y", "Control+y");
  await shows(removed);

  // What is typed meanwhile stays.
  await go("Dress");
  await page.getByLabel("Recipe text").press("Control+Home");
  await page.keyboard.insertText("# Typed.\n");
  await go("Draw");
  await panel.getByRole("button", { name: "Undo" }).click();
  await panel.getByRole("button", { name: "Undo" }).click();
  await still("side_l, mirrored").waitFor();
  await press("Control+s");
  await button("Saved").waitFor();
  const saved = readFileSync(path("hero/recipe.toml"), "utf8");
  expect(saved).toMatch(/^# Typed\.\n.*\n\.{4}HHHHHH\n\.{4}HHH\.{3}\n/s);
  expect(saved).not.toMatch(/side_l|gold\.base/);

  // Strokes that were made while the server was away arrive as a step each.
  await page.route(/disk\//, (route) => route.abort());
  await page.getByText("server has stopped").waitFor();
  const mirrored = await boardIn(panel, "Head grid side_l");
  await mirrored.drag([6, 2], [10, 2]);
  await mirrored.drag([8, 1]);
  await page.unrouteAll({ behavior: "wait" });
  await shows(expect.stringMatching(/side_l = .*\n\.+\n\.+g\.+\n\.+ggggg/));
  await press("Control+z");
  await shows(expect.stringMatching(/side_l = .*\n\.+\n\.+\n\.+ggggg/));

  // Undo does not take what was typed into a grid.
  await press("Control+s");
  await button("Saved").waitFor();
  const retyped = (await text()).replace("ggggg", "gHHHg");
  writeFileSync(path("hero/recipe.toml"), retyped);
  await shows(retyped);
  await press("Control+z");
  await page.getByText("has been changed in the text").waitFor();
  expect(await text()).toBe(retyped);
  expect(errors.filter((error) => !error.includes("ERR_FAILED"))).toEqual([]);
  await close();
});

test.concurrent("undo: a coat and Randomise keep the user's parent, and are a step each", async ({
  expect,
}) => {
  const pet = '# Hers.\nextends = "mother" # never changes\n';
  const { page, errors, screenshot, close, text, shows, button, press } = await studioOn(expect, {
    "kitten/recipe.toml": pet,
    "mother/recipe.toml": 'extends = "tabby"\n',
  });
  const coats = page.getByLabel("Coats");
  await coats.getByRole("button", { name: "tabby", exact: true, pressed: true }).waitFor();
  await button("calico").click();
  await coats.getByRole("button", { name: "calico", pressed: true }).waitFor();
  const calico = await text();
  await screenshot("undo-coat");
  await button("Randomise").click();
  await coats.getByRole("button", { name: "calico", pressed: false }).waitFor();
  expect([calico, await text()]).toEqual(Array(2).fill(expect.stringContaining(pet)));
  for (const wanted of [calico, pet]) {
    await press("Control+z");
    await shows(wanted);
  }
  expect(errors).toEqual([]);
  await close();
});

test.concurrent("undo: the user's own build is told from a bundled one, and saved though just clicked", async ({
  expect,
}) => {
  const { page, errors, close, path, shows, button, press } = await studioOn(expect, {
    "blob/recipe.toml": 'extends = "green-slime" # wet\n',
  });
  cpSync("assets/creatures/slime", path("slime"), { recursive: true });
  await page.getByLabel("Build").selectOption("./slime");
  await press("Control+s");
  const own = 'extends = "green-slime" # wet\ntemplate = "../slime"\n';
  await expect.poll(() => readFileSync(path("blob/recipe.toml"), "utf8"), POLL).toBe(own);
  await button("Undo").click();
  await shows('extends = "green-slime" # wet\n');
  await expect.poll(() => page.getByLabel("Build").inputValue(), POLL).toBe("slime");
  await button("Redo").click();
  await expect.poll(() => page.getByLabel("Build").inputValue(), POLL).toBe("./slime");
  expect(errors).toEqual([]);
  await close();
});
