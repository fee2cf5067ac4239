import { expect, test } from "vitest";
import { readTemplateFolder } from "../../src/import/read-template.ts";
import { stepsOf } from "../../src/index.ts";
import { mapFrames } from "../../src/template/steps.ts";
import { characterOf, labelFile, pictureAt } from "../support/dressing.ts";
import { cutDown } from "./cut-down.ts";

const SIDE = 24;

/** A square whose rows are `along` and whose columns go from 90° round to −90°, a pixel for a pixel of hide. */
function flatHide() {
  const template = readTemplateFolder({
    name: "hide",
    manifest: {
      path: "template.toml",
      text: `plan = "blob"\ncell = [${SIDE}, ${SIDE}]\n[[animations]]\nname = "idle"\nfacings.down = { frames = [0], ms = 1 }`,
    },
    labels: [{ path: "0.txt", text: labelFile(Array(SIDE).fill(`${".".repeat(SIDE)}|${"T".repeat(SIDE)}`)) }],
  });
  const plane = (Type, valueAt) =>
    Type.from({ length: SIDE * SIDE }, (_, index) =>
      valueAt((index % SIDE) + 0.5, Math.floor(index / SIDE) + 0.5),
    );
  const surface = {
    along: plane(Uint8Array, (_, y) => Math.round((y / SIDE) * 255)),
    around: plane(Int16Array, (x) => Math.round(((SIDE / 2 - x) / (Math.PI * SIDE)) * 360)),
    depth: plane(Int16Array, () => 0),
    normalX: plane(Int8Array, () => 0),
    normalY: plane(Int8Array, () => 0),
  };
  return { ...template, animations: mapFrames(template.animations, (frame) => ({ ...frame, surface })) };
}

const recipeOf = (rule) =>
  `palette.a.base = "#111"\nparts.figure = "a"\nrules = [{ color = "#222", ${rule} }]`;
const marked = (rule) =>
  pictureAt(characterOf(recipeOf(`part = "torso", ${rule}`), flatHide(), { keepCell: true }));
const columnOf = (rows, x) => rows.map((row) => row[x]).join("");
const runsOf = (line) => (line.match(/2+/g) ?? []).map(({ length }) => length);

test("bands are as many and as wide as asked, and taper, slant and turn", () => {
  expect(columnOf(marked('type = "bands", count = 3, width = 2'), 5)).toBe("111221111112211111122111");
  const range = 'type = "bands", count = 2, width = 4, around = [-55, 55]';
  const tapered = marked(`${range}, taper = 0.6`);
  expect([runsOf(columnOf(tapered, 12)), runsOf(columnOf(tapered, 1))]).toEqual([
    [4, 4],
    [2, 2],
  ]);
  const slanted = marked(`${range}, slant = 3`);
  expect(columnOf(slanted, 1).indexOf("2") - columnOf(slanted, 12).indexOf("2")).toBe(3);
  expect(runsOf(marked(`${range}, lengthwise = true`)[7])).toEqual([4, 4]);
});

test("a patch is an oval or a box, with a rim, and has no edge at the part's root", () => {
  const place = 'type = "patch", along = [0.25, 0.75], around = [-29, 29]';
  const [oval, box] = [marked(place), marked(`${place}, shape = "box", rim = "#333"`)];
  expect([runsOf(oval[5]), runsOf(oval[6]), runsOf(oval[12])]).toEqual([[], [4], [12]]);
  expect(box[6]).toBe("111113222222222222311111");
  expect(runsOf(marked('type = "patch", along = [0, 0.5], around = [-29, 29]')[0])).toEqual([12]);
});

test("`rough` moves an edge by no more than it says, and `mirror` makes both sides alike", () => {
  const edge = marked('type = "patch", along = [0, 0.5], rough = 2');
  const depths = Array.from({ length: SIDE }, (_, x) => columnOf(edge, x).lastIndexOf("2") + 1);
  expect(new Set(depths).size).toBeGreaterThan(1);
  expect(depths.every((depth) => Math.abs(depth - 12) <= 2)).toBe(true);

  const cheeks = marked('type = "patch", along = [0.2, 0.8], around = [15, 45], mirror = true, rough = 1');
  expect(runsOf(cheeks[12])).toHaveLength(2);
  expect(cheeks).toEqual(cheeks.map((row) => [...row].reverse().join("")));
});

test("spots follow their seed, and cover what their size and spacing say", () => {
  const spots = (seed) => marked(`type = "spots", size = 3, spacing = 6, seed = ${seed}`).join("");
  expect(spots(1)).toBe(spots(1));
  expect(spots(1)).not.toBe(spots(2));
  expect(spots(1).replaceAll("1", "").length / SIDE ** 2).toBeCloseTo((Math.PI * 1.5 ** 2) / 6 ** 2, 1);
});

test("a place on a moving cat is marked in every frame or in none", () => {
  const moving = cutDown("cat", { walk: 8, run: 6 }, ["side", "down_side"]);
  const character = characterOf(recipeOf('type = "spots", part = "torso+tail", size = 3, rough = 1'), moving);
  const byPlace = new Map();
  for (const { step } of stepsOf(character)) {
    const { base, origin, material } = step.frame;
    for (const [index, at] of origin.entries()) {
      const { name } = character.materials[material[index]];
      if (name !== "#222222" && name !== "a.base") continue;
      const place = [base.label[at], base.surface.along[at], base.surface.around[at]].join();
      byPlace.set(place, [...(byPlace.get(place) ?? []), name]);
    }
  }
  const seenAgain = [...byPlace.values()].filter((names) => names.length > 1);
  expect(new Set(seenAgain.flat()).size).toBe(2);
  expect(seenAgain.filter((names) => new Set(names).size > 1)).toEqual([]);
});
