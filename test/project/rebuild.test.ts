import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { NodeHost } from "../../src/hosts/node/node-host.ts";
import { buildTask } from "../../src/project/tasks/build.ts";
import { runTask } from "../../src/project/tasks/task.ts";
import { openSprite } from "../finish/editor.ts";
import { STORED } from "../safety/formats.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { contentsOf } from "../support/files.ts";
import { colorsIn, game, plainRecipe, stampsOf, touchedSince } from "./game.ts";

const CACHE = ".spriteskin-cache/build.txt";
const capped = `wear = [{ item = "cap" }]\n${plainRecipe()}`;
const small = 'template = "mannequin-small"\n';
const nod = (lean) => `loop = true\n[[frames]]\nms = 100\nlean = ${lean}\n`;

/** Two characters use each kind of input, since the second is given what was read for the first. */
function cast() {
  const twice = (name, text) => ({ [`characters/${name}1.toml`]: text, [`characters/${name}2.toml`]: text });
  const path = game(
    'items = ["items"]\nprops = ["props"]\npalette = "colors.hex"\n[export]\nanims = ["walk", "idle", "nod"]\nfacings = ["side", "down"]',
    {
      "colors.hex": "e8b48c\n3f4d78\nb03040\n201820\n3f7fb8\n30a050\n",
      "items/cap.toml": readFileSync(`${STORED}/items/cap.toml`),
      "poses/nod.toml": nod(10),
      "beasts/steed.toml": 'extends = "bay-horse"\npalette.fur = "#b03040"\n',
      ...twice("capped", capped),
      ...twice("child", 'extends = "ann"\n'),
      ...twice("nodder", `${small}poses = "../poses"\n${plainRecipe()}`),
      ...twice("rigged", `template = "../rig"\n${plainRecipe()}`),
      ...twice("rider", `${small}mount = "../beasts/steed.toml"\n${plainRecipe()}`),
      ...twice("squire", `extends = "courier"\n${small}`),
    },
  );
  for (const folder of ["props", "rig"]) cpSync(`${STORED}/${folder}`, path(folder), { recursive: true });
  const write = (name, text) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), text);
  };
  const replace = (name, old, now) => {
    expect(readFileSync(path(name), "utf8")).toMatch(old);
    write(name, readFileSync(path(name), "utf8").replace(old, now));
  };
  return Object.assign(path, { write, replace });
}

/** What a build dressed, and what it changed. */
async function rebuilt(path, ...flags) {
  const { characters, props, errors } = (await path.run("build", "--json", ...flags)).json();
  expect(errors).toEqual([]);
  const namesOf = (test) =>
    [...characters, ...props]
      .filter(test)
      .map(({ name }) => name)
      .sort()
      .join(" ");
  return { dressed: namesOf(({ cached }) => !cached), changed: namesOf(({ changed }) => changed.length > 0) };
}

describe("in a project that has been built", async () => {
  const path = cast();
  const ON_THE_FIGURE = "ann bo capped1 capped2 child1 child2";
  await rebuilt(path);

  test("a build with no change dresses nobody, and touches nothing", async () => {
    const before = stampsOf(path());
    expect(await rebuilt(path)).toEqual({ dressed: "", changed: "" });
    expect(touchedSince(before, path())).toEqual([]);
  });

  test.each([
    ["a recipe", "bo", () => path.replace("characters/bo/recipe.toml", "#b03040", "#30a050")],
    ["a parent", "ann child1 child2", () => path.replace("characters/ann.toml", "#3f4d78", "#b03040")],
    ["an item", "capped1 capped2", () => path.replace("items/cap.toml", "#3f7fb8", "#30a050")],
    ["a pose", "nodder1 nodder2", () => path.write("poses/nod.toml", nod(40))],
    ["a rig", "rigged1 rigged2", () => path.replace("rig/poses/idle.toml", /ms = \d+/, "ms = 77")],
    ["a template", ON_THE_FIGURE, () => path.replace("figure/template.toml", "ms = 100", "ms = 110")],
    ["a label file", ON_THE_FIGURE, () => path.replace("figure/labels/000.txt", "#..s.#", "#.ss.#")],
    ["a mount", "rider1 rider2", () => path.replace("beasts/steed.toml", "#b03040", "#30a050")],
    ["a prop", "props", () => path.replace("props/palette.toml", /#[0-9a-f]{6}/gi, "#30a050")],
    ["a new recipe", "cy", () => path.write("characters/cy.toml", plainRecipe())],
    [
      "a new painting",
      "bo",
      () => path.paint("walk/side/0", [[6, 11, "#e8b48c"]], { recipe: "characters/bo" }),
    ],
    ["a painting that is deleted", "bo", () => rmSync(path("characters/bo/paintings"), { recursive: true })],
    [
      "a new recipe that hides a bundled parent",
      "courier squire1 squire2",
      () => path.write("characters/far/courier.toml", small + plainRecipe()),
    ],
    ["an output that is deleted", "ann", () => rmSync(path("out/ann/sheet.json"))],
  ])("%s changes those that use it, and dresses no other", async (_, users, change) => {
    await change();
    expect(await rebuilt(path)).toEqual({ dressed: users, changed: users });
  });

  test("a comment dresses nobody on a bundled template", async () => {
    appendFileSync(path("characters/nodder1.toml"), "# A remark.\n");
    expect(await rebuilt(path)).toEqual({ dressed: "", changed: "" });
  });

  test("nothing was left stale by all that", async () => {
    expect(await path.run("build", "--check")).toMatchObject({ code: 0 });
  });
});

describe("a change to everyone's input reaches everyone", () => {
  test.each([
    ["the palette", (path) => writeFileSync(path("colors.hex"), "ffffff\n000000\n808080\n"), []],
    ["the project's keys", (path) => appendFileSync(path("spriteskin.toml"), "[export]\nscale = 2\n"), []],
    ["a flag", () => {}, ["--format", "gif"]],
    ["a flag of loading", () => {}, ["--no-palette"]],
  ])("%s", async (_, change, flags) => {
    const path = game('palette = "colors.hex"\n', { "colors.hex": "e8b48c\n3f4d78\n201820\n" });
    await rebuilt(path);
    change(path);
    expect((await rebuilt(path, ...flags)).changed).toBe("ann bo");
  });

  test.each(["dist/cli/bin.js", "package.json", "assets/wardrobe/hat.toml"])(
    "spriteskin's own %s",
    async (file) => {
      const own = scratch({ [file]: "one" });
      const host = Object.assign(new NodeHost(), { packageFolder: own() });
      const path = game();
      // The bundled names are listed once in a process, and must be the true package's.
      await rebuilt(path);
      const cached = async () =>
        (await runTask(buildTask, host, { project: path() }, {})).json.characters.map(({ cached }) => cached);
      await cached();
      expect(await cached()).toEqual([true, true]);
      writeFileSync(own(file), "two");
      expect(await cached()).toEqual([undefined, undefined]);
    },
  );
});

test("an item that is put nearer the recipe is taken up", async () => {
  const cap = readFileSync(`${STORED}/items/cap.toml`, "utf8");
  const path = game('items = ["items"]', { "items/cap.toml": cap, "characters/bo/recipe.toml": capped });
  await rebuilt(path);
  mkdirSync(path("characters/bo/items"));
  writeFileSync(path("characters/bo/items/cap.toml"), cap.replace("#3f7fb8", "#30a050"));
  expect(await rebuilt(path)).toEqual({ dressed: "bo", changed: "bo" });
});

test("an item is followed even if another of its name is worn too", async () => {
  const fork = readFileSync("examples/village/items/pitchfork.toml", "utf8");
  const path = game('[export]\nanims = ["idle"]\nfacings = ["down"]', {
    "characters/items/fork.toml": fork,
    "characters/farmer.toml": `${small}wear = [{ item = "fork" }]`,
    "characters/son/items/fork.toml": fork,
    "characters/son/recipe.toml": 'extends = "farmer"\nwear = [{ item = "fork", side = "left" }]',
  });
  await rebuilt(path, "son");
  writeFileSync(path("characters/items/fork.toml"), fork.replace(/#[0-9a-f]{6}/g, "#ff00ff"));
  expect((await rebuilt(path, "son")).changed).toBe("son");
});

test("a save in a linked file is taken in", async () => {
  const path = game();
  await path.run("paint", "export", "ann", "walk/side", "--out", path("ann.aseprite"), "--link");
  await rebuilt(path);
  openSprite(path("ann.aseprite")).dab(0, 6, 11, "#e8b48c").save();
  expect((await rebuilt(path)).changed).toBe("ann");
  expect((await path.run("build", "--check")).code).toBe(0);
});

test("an edit is seen even if its file's size and time are as they were", async () => {
  const path = game();
  const sneak = (name, old, now) => {
    const { atime, mtime } = statSync(path(name));
    writeFileSync(path(name), readFileSync(path(name), "utf8").replace(old, now));
    utimesSync(path(name), atime, mtime);
  };
  await rebuilt(path);
  sneak("characters/ann.toml", "#3f4d78", "#784d3f");
  expect((await rebuilt(path)).changed).toBe("ann");
  sneak("out/bo/sheet.json", "100", "999");
  expect(await path.run("build")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("has been edited"),
  });
});

test("warnings and errors are told every time", async () => {
  const path = game("", { "characters/blank.toml": "", "characters/bad.toml": 'parts.head = "nosuch"' });
  const { stderr } = await path.run("build");
  expect(stderr).toMatch(/paints nothing/);
  expect(await path.run("build")).toMatchObject({ code: 1, stderr });
});

test("a template's warning is told for each of its wearers", async () => {
  const path = game();
  cpSync(path("figure/labels/000.txt"), path("figure/labels/spare.txt"));
  const { stderr } = await path.run("build");
  expect(stderr).toMatch(/spare\.txt/);
  expect((await path.run("build", "bo")).stderr).toBe(stderr);
});

test("an archive whose record is lost is recorded again", async () => {
  const path = game("[export]\nzip = true");
  await rebuilt(path);
  const before = contentsOf(path("out"));
  rmSync(path("out/.spriteskin-record"));
  await rebuilt(path);
  expect(contentsOf(path("out"))).toEqual(before);
});

describe("a gallery", () => {
  async function withGallery() {
    const path = game();
    await rebuilt(path, "--gallery");
    return Object.assign(path, { page: () => readFileSync(path("out/gallery.html"), "utf8") });
  }

  test("is kept up to date until it is pruned", async () => {
    const path = await withGallery();
    writeFileSync(path("characters/cyril.toml"), plainRecipe());
    rmSync(path("characters/ann.toml"));
    const { warnings } = (await path.run("build", "--json")).json();
    expect(warnings.filter(({ file }) => !file.startsWith(path("out/ann")))).toEqual([]);
    expect(path.page().match(/\w+(?=\/sheet\.png)/g)).toEqual(["bo", "cyril"]);
    await rebuilt(path, "--prune");
    expect(existsSync(path("out/gallery.html"))).toBe(false);
  });

  test("follows a build of one character, and keeps the others", async () => {
    const path = await withGallery();
    await rebuilt(path, "ann", "--scale", "2");
    expect(path.page().match(/"scale":\d/g)).toEqual(['"scale":2', '"scale":1']);
  });

  test("keeps a character whose recipe has an error", async () => {
    const path = await withGallery();
    const before = path.page();
    writeFileSync(path("characters/ann.toml"), 'parts.head = "nosuch"');
    expect((await path.run("build")).code).toBe(1);
    expect(path.page()).toBe(before);
  });

  test("that has been edited stops no build that does not ask for it", async () => {
    const path = await withGallery();
    appendFileSync(path("out/gallery.html"), "<p>Mine</p>");
    await rebuilt(path);
    expect(path.page()).toContain("<p>Mine</p>");
  });
});

test("problems are told in the order of the recipes, whatever their templates", async () => {
  const on = { a: "figure", b: "second", c: "figure" };
  const path = game();
  cpSync(path("figure"), path("second"), { recursive: true });
  const told = async (text, kind, ...flags) => {
    for (const [name, template] of Object.entries(on))
      writeFileSync(path(`characters/${name}.toml`), `template = "../${template}"\n${text}`);
    const problems = (await path.run("build", "a", "b", "c", "--json", ...flags)).json()[kind];
    return [
      ...new Set(problems.flatMap(({ file }) => /[\\/]([abc])(?:\.toml|.sheet\.png)$/.exec(file)?.[1] ?? [])),
    ];
  };
  expect.soft(await told(plainRecipe(), "errors", "--check")).toEqual(["a", "b", "c"]);
  expect.soft(await told('parts.head = "nosuch"', "errors")).toEqual(["a", "b", "c"]);
  expect.soft(await told("", "warnings")).toEqual(["a", "b", "c"]);
});

describe("a save in another's linked file shows in the same build", () => {
  test.each([
    ["when the sharer has changed too", (path) => appendFileSync(path("characters/ann.toml"), "\n")],
    ["when the painted one's sheet is refused", (path) => writeFileSync(path("out/bo/sheet.json"), "mine")],
  ])("of a shared painting, %s", async (_, change) => {
    const path = game();
    const file = path("walk--side--any.aseprite");
    await path.run("paint", "export", "bo", "walk/side", "--out", file, "--link");
    await rebuilt(path);
    openSprite(file).dab(0, 6, 11, "#e8b48c").save();
    change(path);
    const { characters, painted } = (await path.run("build", "--json")).json();
    expect(painted).toHaveLength(1);
    expect(characters[0].changed).toContain(path("out/ann/sheet.png"));
  });

  test("of paintings that two linked recipes share with each other", async () => {
    const path = game();
    const fileOf = (name) => path(name, "walk--side--any.aseprite");
    for (const name of ["ann", "bo"])
      await path.run("paint", "export", name, "walk/side", "--out", fileOf(name), "--link");
    await rebuilt(path);
    for (const [frame, name] of ["ann", "bo"].entries())
      openSprite(fileOf(name)).dab(frame, 6, 11, "#e8b48c").save();
    expect((await path.run("build", "--json")).json().painted).toHaveLength(2);
    expect((await rebuilt(path)).changed).toBe("");
  });

  test("of a mount", async () => {
    const path = game('[export]\nanims = ["idle"]\nfacings = ["side"]', {
      "characters/mount.toml": 'extends = "bay-horse"\npalette.brand = "#ff00ff"\n',
      "characters/rider.toml": `template = "../rig"\nmount = "mount"\n${plainRecipe()}`,
    });
    // By their templates alone, the rider would come first.
    cpSync("assets/rig", path("rig"), { recursive: true });
    await path.run("paint", "export", "mount", "idle/side", "--out", path("mount.aseprite"), "--link");
    const sprite = openSprite(path("mount.aseprite"));
    const { pixels, width } = sprite.frames[0].cels[0];
    const hoof = pixels.findLastIndex(Boolean);
    sprite.dab(0, hoof % width, Math.floor(hoof / width), "#ff00ff").save();
    const { painted, errors } = (await path.run("build", "mount", "rider", "--json")).json();
    expect([errors, painted.length]).toEqual([[], 1]);
    expect(await colorsIn(path("out/rider/sheet.png"))).toContain("#ff00ff");
  });
});

test("characters that are built together are as each is alone, and are listed by name", async () => {
  const wearing = (item, template = small) => `${template}wear = [{ item = "${item}" }]\n${plainRecipe()}`;
  const recipes = {
    a: wearing("cape"),
    b: wearing("cape", 'template = "mannequin"\n'),
    c: wearing("wide-hat"),
    d: wearing("cape"),
  };
  const files = Object.entries(recipes).map(([name, text]) => [`characters/${name}.toml`, text]);
  const path = game('[export]\nanims = ["walk"]', Object.fromEntries(files));
  const { characters } = (await path.run("build", "--json")).json();
  expect(characters.map(({ name }) => name)).toEqual(["a", "ann", "b", "bo", "c", "d"]);
  for (const name of Object.keys(recipes)) {
    await path.run("build", name, "--out", path("alone"));
    for (const file of ["sheet.png", "sheet_normal.png", "sheet_emissive.png", "sheet.json"])
      expect(readFileSync(path("out", name, file)).equals(readFileSync(path("alone", name, file)))).toBe(
        true,
      );
  }
});

describe("the cache", () => {
  test("stays out of the outputs and of git, and a check writes none", async () => {
    const path = game();
    await path.run("build", "--check");
    await spriteskin("build", "--project", path(), "--out", scratch()());
    expect(existsSync(path(CACHE))).toBe(false);
    await rebuilt(path);
    expect(readFileSync(path(dirname(CACHE), ".gitignore"), "utf8")).toBe("*\n");
  });

  test("costs only time if it is damaged", async () => {
    const path = game();
    await rebuilt(path);
    writeFileSync(path(CACHE), readFileSync(path(CACHE)).subarray(0, 300));
    expect(await rebuilt(path)).toEqual({ dressed: "ann bo", changed: "" });
    expect((await rebuilt(path)).dressed).toBe("");
  });

  test("never replaces a file that is not its own", async () => {
    const path = game("", { [CACHE]: "my notes" });
    await rebuilt(path);
    expect(readFileSync(path(CACHE), "utf8")).toBe("my notes");
  });
});
