import { expect, test } from "vitest";
import { InputError, readTemplateFolder, stepsOf } from "../../src/index.ts";
import { packTemplate, unpackTemplate } from "../../src/template/pack.ts";
import { readPlanFile } from "../../src/template/plan-file.ts";
import { formatTemplateFolder } from "../../src/template/write-folder.ts";
import { characterOf, labelFile, pictureAt } from "../support/dressing.ts";
import { asTable, BIRD, birdRows } from "./bird.ts";
import { cutDown } from "./cut-down.ts";

function folderOf(files) {
  const inside = (folder) => files.filter(({ path }) => path.startsWith(folder));
  return readTemplateFolder({
    name: "test",
    manifest: files[0],
    labels: inside("labels"),
    planes: inside("planes"),
  });
}

function birdTemplate(plan = asTable(BIRD)) {
  const rows = birdRows(0, 0).map((row) => `${row.replaceAll(".", " ").replace(/\S/g, ".")}|${row}`);
  const manifest = `cell = [20, 18]\n${plan}\n[[animations]]\nname = "idle"\nfacings.side = { frames = [0], ms = 100 }`;
  return folderOf([
    { path: "template.toml", text: manifest },
    { path: "labels/000.txt", text: labelFile(rows, "side@10,2") },
  ]);
}

function problemsOf(read) {
  try {
    read();
  } catch (error) {
    if (error instanceof InputError) return error.problems.map(({ line, message }) => `${line} ${message}`);
    throw error;
  }
  return [];
}

test("a recipe dresses a declared plan by its parts and groups, and mirrors its pairs", () => {
  const recipe = `palette = { a.base = "#111", b.base = "#222", c.base = "#333", d.base = "#444" }
    parts = { figure = "a", beak = "b", legs = "c", leg_r = "d" }`;
  const bird = characterOf(recipe, birdTemplate(), { keepCell: true });
  expect(pictureAt(bird, "idle/side/0")[4]).toBe("          11111222  ");
  expect(pictureAt(bird, "idle/side/0")[14]).toBe("    33 44           ");
  expect(pictureAt(bird, "idle/side_l/0")[14]).toBe("           33 44    ");
});

test("on a level body with no planes, `along` runs from chest to rump and `around` from belly to back", () => {
  const recipe = `palette = { a.base = "#111" }
    parts = { figure = "a" }
    rules = [
      { type = "surface", part = "torso", color = "#222", around = [-60, 60] },
      { type = "surface", part = "torso", color = "#333", along = [0.8, 1] },
      { type = "surface", part = "beak", color = "#444", along = [0.6, 1] },
    ]`;
  const bird = characterOf(recipe, birdTemplate(), { keepCell: true });
  const [right, left] = ["side", "side_l"].map((facing) => pictureAt(bird, `idle/${facing}/0`));
  expect([right[7], right[11]]).toEqual(["  3311111111        ", "  3322222222        "]);
  expect(right[4]).toMatch(/11+4+ +$/);
  expect(left).toEqual(right.map((row) => [...row].reverse().join("")));
});

test("a plan survives being written as a folder and being packed", () => {
  const bird = birdTemplate();
  expect(bird.plan).toEqual(readPlanFile({ path: "bird.toml", text: BIRD }));
  expect(folderOf(formatTemplateFolder(bird)).plan).toEqual(bird.plan);
  expect(unpackTemplate(packTemplate(bird)).plan).toEqual(bird.plan);

  const slime = cutDown("slime", { walk: 4 }, ["side"]);
  const baked = folderOf(formatTemplateFolder(slime));
  expect(baked.plan.name).toBe("blob");
  const headsOf = (template) => stepsOf(template).map(({ step }) => step.frame.head);
  expect(headsOf(baked).slice(0, 4)).toEqual(headsOf(slime));
});

test("a misspelt built-in plan is located", () => {
  expect(problemsOf(() => birdTemplate('plan = "quadroped"'))).toEqual([
    "2 unknown body plan `quadroped`; did you mean `quadruped`?",
  ]);
});

test.each([
  ['parent = "head"', 'parent = "haed"', /^10 unknown part `haed`; did you mean `head`/],
  ['parent = "head", ', "", /^10 only one part may have no `parent`/],
  ['"H", parent = "torso"', '"H", parent = "beak"', /^9 `head` grows from itself/],
  ['letter = "B"', 'letter = "H"', /^10 the letter `H` stands for `head` already/],
  ['letter = "B"', 'letter = "K"', /^10 the letter `K` stands for pixels kept as drawn/],
  ['letter = "B"', 'letter = "|"', /^10 `letter` should be one letter or digit/],
  ['letter = "B"', 'leter = "B"', /10 unknown key `leter`; did you mean `letter`/],
  ["#e63c3c", "#FF7828", /^11 the colour #ff7828 stands for `beak` already/],
  ["#e63c3c", "#5a5a5a", /^10 the colour #5a5a5a stands for "work it out"/],
  ['"#e63c3c"', '"#e63c3c", either = "#123"', /^10 `either` is for a mirror pair/],
  ['"#ffaa6e"', '"#ffaa6e", either = "#123"', /^12 `leg_r` has another `either` colour/],
  [/^leg_l = /m, "wing_l = ", /11 `leg_r` is one of a mirror pair, but there is no `leg_l`/],
  [/^beak = /m, "fx = ", /^10 every body plan has `fx` already/],
  [/^legs = /m, "head = ", /^15 `head` is a part already/],
  ['strikers = ["beak"]', 'strikers = ["claw"]', /^5 unknown part `claw`; choose from torso, head/],
  ['"bird"', '"blob"', /^1 `blob` is a built-in body plan/],
  ['"level"', '"flat"', /^2 unknown value `flat`; choose from upright, level/],
])("a declaration with %s changed to %s is refused at its line", (from, to, wanted) => {
  const text = BIRD.replace(from, to);
  expect(problemsOf(() => readPlanFile({ path: "bird.toml", text })).join("\n")).toMatch(wanted);
});

test("a declaration's faults are located inside template.toml too", () => {
  expect(problemsOf(() => birdTemplate(asTable(BIRD.replace('letter = "B"', 'letter = "X"'))))).toEqual([
    "12 the letter `X` stands for `fx` already; choose another",
  ]);
});
