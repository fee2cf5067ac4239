import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { REFERENCE_ANIMALS } from "../../scripts/labeller/poses.ts";
import { loadTemplateFolder, readImage, writePng } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { stepsOf } from "../../src/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { createImage } from "../../src/pixels/image.ts";
import { bundledNetwork } from "../../src/project/import/networks.ts";
import { labelOf, lettersOf } from "../../src/template/body-plan.ts";
import { bareSheetOf } from "../import/bare-sheet.ts";
import { reimported, scoreCreature, surfaceErrors } from "../import/creature-scoring.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { asTable, BIRD, birdRows } from "./bird.ts";
import { cutDown } from "./cut-down.ts";

const POSES = [birdRows(0, 0), birdRows(1, 1), birdRows(2, 2)];
const LAYOUT = 'cell = [20, 18]\n[[animations]]\nname = "walk"\nrows = { side = 0 }\ncolumns = [0, 1, 2]\n';
const KEY_COLORS = { T: "#3caa5a", H: "#ffd23c", B: "#e63c3c", P: "#c85014", Q: "#ffaa6e" };

function sheetOf(poses, colors) {
  const sheet = createImage(60, 18);
  for (const [column, rows] of poses.entries()) {
    for (const [index, letter] of [...rows.join("")].entries()) {
      const at = Math.floor(index / 20) * 60 + column * 20 + (index % 20);
      if (colors[letter]) sheet.pixels[at] = hexToRgba(colors[letter]);
    }
  }
  return sheet;
}

function aviary(layout = LAYOUT) {
  const path = scratch({ "bird.toml": BIRD, "layout.toml": layout });
  writePng(path("sheet.png"), sheetOf(POSES, { T: "#ccb", H: "#ccb", B: "#ccb", P: "#ccb", Q: "#998" }));
  writePng(path("keys.png"), sheetOf(POSES.slice(0, 1), KEY_COLORS));
  const run = (...flags) =>
    spriteskin("import", path("sheet.png"), "--layout", path("layout.toml"), "--out", path("out"), ...flags);
  return { path, run };
}

test("a declared plan with no keys says what to paint; one key then labels the other frames", async () => {
  const { path, run } = aviary();
  const bare = await run("--plan", path("bird.toml"));
  expect(bare.code).toBe(0);
  expect(bare.stderr).toMatch(/no keys.*paint one frame of each facing.*beak #e63c3c/);
  const suggested = await spriteskin("labels", path("out"), "--suggest", "2", "--json");
  expect(suggested.json().frames).toHaveLength(2);

  // The folder remembers its plan and its sheet.
  const keyed = await spriteskin("import", path("out"), "--out", path("out"), "--keys", path("keys.png"));
  expect([keyed.code, keyed.stderr]).toEqual([0, ""]);
  await spriteskin("labels", path("out"), "--png", path("labels.png"));
  const [found, wanted] = [(await readImage(path("labels.png"))).pixels, sheetOf(POSES, KEY_COLORS).pixels];
  const right = wanted.filter((color, index) => color && color === found[index]).length;
  expect(right / wanted.filter(Boolean).length).toBeGreaterThan(0.93);

  const legAt = async () => {
    const template = await loadTemplateFolder(path("out"));
    const { frame } = stepsOf(template).find(({ address }) => address === "walk/side/2").step;
    return lettersOf(template.plan).get(frame.label[15 * 20 + 9]);
  };
  expect(await legAt()).toBe("P");
  expect((await spriteskin("swap", path("out"), "walk/side/2", "--arms")).stderr).toMatch(
    /the bird body plan has no arms; its pairs of limbs are: legs/,
  );
  await spriteskin("swap", path("out"), "walk/side/2", "--limbs", "legs");
  writeFileSync(
    path("out", "template.toml"),
    `# mine\n${readFileSync(path("out", "template.toml"), "utf8")}`,
  );
  expect((await run("--json")).json().kept).toEqual(["template.toml", "labels/002.txt"]);
  expect(await legAt()).toBe("Q");
});

test("a layout file may name or declare the plan, and its mistakes are located there", async () => {
  const declared = aviary(`${LAYOUT}${asTable(BIRD)}`);
  await declared.run();
  expect((await loadTemplateFolder(declared.path("out"))).plan.name).toBe("bird");
  const { run } = aviary(`plan = "blobb"\n${LAYOUT}`);
  expect((await run()).stderr).toMatch(/layout.toml:1:8: unknown body plan `blobb`; did you mean `blob`/);
});

test("keys in another plan's colours name that plan", async () => {
  const { path, run } = aviary();
  const { code, stderr } = await run("--keys", path("keys.png"));
  expect(code).toBe(1);
  expect(stderr).toMatch(/pass --plan quadruped/);
});

test("a slime's sheet needs no keys", async () => {
  const slime = cutDown("slime", { idle: 1, walk: 4 }, ["down", "side"]);
  const { sheet, layout } = bareSheetOf(slime, () => false);
  const path = scratch({ "layout.toml": `plan = "blob"\n${layout}` });
  writePng(path("sheet.png"), sheet);
  const result = await spriteskin(
    "import",
    path("sheet.png"),
    "--layout",
    path("layout.toml"),
    "--out",
    path("out"),
  );
  expect([result.code, result.stderr]).toEqual([0, ""]);
  expect(scoreCreature(slime, await loadTemplateFolder(path("out")), () => false).part).toBe(1);
});

test("a walking cat is guessed from the other animals, and labelled from two standing keys alone", () => {
  const cat = cutDown("cat", { idle: 1, walk: 8 }, ["down", "side"]);
  expect(REFERENCE_ANIMALS.map(([build]) => build)).not.toContain("cat");
  const isKey = (address) => address.startsWith("idle");
  const guessed = scoreCreature(
    cat,
    reimported(cat, () => false, bundledNetwork(nodeHost, cat.plan)),
    isKey,
  ).part;
  const keyed = scoreCreature(cat, reimported(cat, isKey), isKey).part;
  expect(guessed).toBeGreaterThan(0.7);
  expect(keyed).toBeGreaterThan(0.85);
  for (const name of ["torso", "tail", "head"])
    expect(surfaceErrors(cat, labelOf(cat.plan, name)).along, name).toBeLessThan(0.25);
});
