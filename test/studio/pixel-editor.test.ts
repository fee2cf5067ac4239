import { expect, test } from "vitest";
import { takeDabs } from "../../src/apps/studio/jobs/draw-frame-dabs.ts";
import { gridOn, withHeadDabs } from "../../src/apps/studio/jobs/draw-head-text.ts";
import { withDabs } from "../../src/apps/studio/pixel-editor/layer.ts";
import { regionAt } from "../../src/apps/studio/pixel-editor/region.ts";
import { Sketch } from "../../src/apps/studio/pixel-editor/sketch.ts";
import { rowsAt } from "../../src/finish/slots.ts";
import { Loader } from "../../src/hosts/node/index.ts";
import { lineBetween } from "../../src/pixels/geometry.ts";
import { dress } from "../../src/skin/dress.ts";
import { standingFrames } from "../../src/template/steps.ts";
import { scratch } from "../support/cli.ts";

const layerOf = (...rows) => ({
  x: 0,
  y: 0,
  width: rows[0].length,
  height: rows.length,
  inks: [...rows.join("")],
});
const textOf = (sketch) => sketch.layer.value.inks.join("");

function stroke(sketch, x, ink) {
  sketch.paint([{ x, y: 0, ink }]);
  sketch.endStroke();
}

test("a line at any angle reaches both ends in steps of one pixel", () => {
  for (let x = -7; x <= 7; x++) {
    for (let y = -7; y <= 7; y++) {
      if (x === 1 && y === 2) continue;
      const line = lineBetween({ x: 1, y: 2 }, { x, y });
      expect([line[0], line.at(-1)]).toEqual([
        { x: 1, y: 2 },
        { x, y },
      ]);
      for (const [index, at] of line.slice(1).entries())
        expect(Math.max(Math.abs(at.x - line[index].x), Math.abs(at.y - line[index].y))).toBe(1);
    }
  }
});

test("a fill does not leak through a diagonal line, or round the edge", () => {
  expect(regionAt(layerOf("..#", ".#.", "#.."), { x: 0, y: 0 })).toHaveLength(3);
});

test("what is painted or undone while a save is under way stays unsaved", async () => {
  const sketch = new Sketch(layerOf("..."));
  stroke(sketch, 0, "a");
  stroke(sketch, 1, "b");
  await sketch.saving(async () => {
    sketch.undo();
    stroke(sketch, 2, "c");
    sketch.follow(layerOf("ab."));
  });
  expect(textOf(sketch)).toBe("a.c");
  expect(sketch.unsaved.value.map(({ ink }) => ink)).toEqual([".", "c"]);
});

test("strokes outlast a failed save, and a layer that grows and changes under them", async () => {
  const sketch = new Sketch(layerOf("..."));
  stroke(sketch, 1, "a");
  await expect(sketch.saving(() => Promise.reject(new Error("full")))).rejects.toThrow("full");
  sketch.follow({ ...layerOf("xxxxx"), x: -1 });
  expect(textOf(sketch)).toBe("xxaxx");
  sketch.revert();
  expect([textOf(sketch), sketch.isDirty.value]).toEqual(["xxxxx", false]);
  sketch.undo();
  expect(textOf(sketch)).toBe("xxaxx");
});

const PALETTE = '[palette]\nhair = "#b0482c"\n';
const LEGEND = '[head.legend]\nh = "hair.base" # bulk\n';
const GRID = '"""\n\n.\n.\n.\n...hhh..hh\n...h\n"""';
const folder = scratch({
  "parent.toml": `${PALETTE}${LEGEND}[head.grids]\nside = { size = [9, 8], grid = ${GRID} }\n`,
});
const loader = new Loader();

test.each([
  ["no grid yet", "side", PALETTE],
  ["its twin's grid", "side_l", `${PALETTE}${LEGEND}[head.grids]\nside = ${GRID}\n`],
  [
    "a grid for another head",
    "side",
    `${PALETTE}[head]\nsize = [9, 8]\n${LEGEND}[head.grids]\nside = ${GRID}\n`,
  ],
  [
    "a grid with a size of its own",
    "side",
    `${PALETTE}${LEGEND}[head.grids]\nside = { size = [9, 8], grid = ${GRID} }\n`,
  ],
  ["a grid under its own heading", "side", `${PALETTE}${LEGEND}[head.grids.side]\ngrid = ${GRID}\n`],
  ["its parent's grid", "side", 'extends = "parent.toml" # bulk\n'],
  [
    "a mark and CRLF",
    "side",
    `\uFEFF${PALETTE}${LEGEND}[head.grids]\nside = ${GRID}\n`.replaceAll("\n", "\r\n"),
  ],
])("a dab on a head with %s changes that pixel alone", async (_, facing, text) => {
  const file = { path: folder("hero.toml"), text };
  const before = await loader.load(file);
  const { head } = standingFrames(before.template).get(facing);
  const dab = { x: 4, y: 5, ink: "hair.shade" };
  const edited = withHeadDabs(file, before, head, [dab]);
  const after = await loader.load({ ...file, text: edited });
  const [character] = [...after.recipe.legend].find(([, { value }]) => value === dab.ink);
  expect(gridOn(after, head)).toEqual(withDabs(gridOn(before, head), [{ ...dab, ink: character }]));
  expect(edited.includes("# bulk")).toBe(text.includes("# bulk"));
  expect(/(?<!\r)\n/.test(edited)).toBe(!text.includes("\r"));
});

test("dabs on a frame keep the roles that they were made in, even where roles share a colour", async () => {
  const outfit = await loader.load({ path: folder("twins.toml"), text: `${PALETTE}rust = "#b0482c"\n` });
  const subject = { outfit, character: dress(outfit, { name: "twins" }) };
  const [slot] = rowsAt(subject, "walk/down/0", "")[0].slots;
  const dabs = ["rust.base", "hair.base", ""].map((ink, x) => ({ x, y: -14, ink }));
  const [{ changes }] = takeDabs(subject, slot, dabs);
  expect(changes.map(({ role }) => role.name)).toEqual(["rust.base", "hair.base", "clear"]);
  expect(() => takeDabs(subject, slot, [{ x: 0, y: 0, ink: "gone.base" }])).toThrow("no longer has");
});
