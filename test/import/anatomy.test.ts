import { describe, expect, test } from "vitest";
import { sketchedPoses } from "../../scripts/labeller/sketch/sketch.ts";
import { Random } from "../../src/base/random.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { analyseSource } from "../../src/import/analysis/analyse-source.ts";
import { decide } from "../../src/import/deciding/decide.ts";
import { trimHands } from "../../src/import/deciding/hands.ts";
import { steadySides } from "../../src/import/deciding/steady.ts";
import { drawnPixelsOf, Light, positionsInPixels } from "../../src/import/labels/figure.ts";
import { HUMAN } from "../../src/import/labels/humanoid-parts.ts";
import { guessParts } from "../../src/import/network/guess.ts";
import { inputsOf } from "../../src/import/network/inputs.ts";
import { askNetwork } from "../../src/import/network/network.ts";
import { pyramidOf } from "../../src/import/network/pyramid.ts";
import { gaplessGrid } from "../../src/import/source/source.ts";
import { bundledNetwork } from "../../src/project/import/networks.ts";
import { HUMANOID } from "../../src/template/body-plan.ts";
import { Tone } from "../../src/template/tone.ts";
import { CELL, drawRows, figure, sheetOf, VIEWS } from "./figures.ts";

/** By label. */
const LETTERS = " HNTRLrlPQpqX";
const ANY_PART = (1 << (HUMAN.count + 1)) - 2;

const labelsOf = (rows) => Uint8Array.from(rows.join(""), (letter) => LETTERS.indexOf(letter));
const rowsOf = (label, width) =>
  Array.from(label, (value) => LETTERS[value])
    .join("")
    .match(new RegExp(`.{${width}}`, "g"));
const sizeOf = (rows) => ({ width: rows[0].length, height: rows.length });

const stateOf = (upright) => ({
  figure: upright,
  parts: HUMAN,
  positions: positionsInPixels(upright),
  allowed: new Uint32Array(upright.pixels.length).fill(ANY_PART),
  painted: new Uint8Array(upright.pixels.length),
  beliefs: new Float32Array(upright.pixels.length * HUMAN.count),
});

/** Decides on a flat figure that is believed to be as written. Its sides are surer toward the left of the screen. */
function decided(rows, paintedAt = -1) {
  const guess = labelsOf(rows);
  const light = guess.map((label) => (label ? Light.base : Light.none));
  const { width, height } = sizeOf(rows);
  const stature = { length: 10, width: 10 };
  const state = stateOf({ width, height, light, pixels: drawnPixelsOf(light), facing: "down", stature });
  for (const [position, index] of state.figure.pixels.entries()) {
    const doubt = (0.3 * (index % width)) / width;
    state.beliefs[position * HUMAN.count + guess[index] - 1] += 1 - doubt;
    state.beliefs[position * HUMAN.count + HUMAN.twins[guess[index]] - 1] += doubt;
    if (index === paintedAt) [state.allowed[position], state.painted[position]] = [1 << guess[index], 1];
  }
  return rowsOf(decide(state).label, width);
}

describe("one hand a side", () => {
  const twice = (row) => [row, row];

  test("of two right fists, the less sure becomes the left, with its arm", () => {
    expect(decided(twice("rrRRTTTTRRrr"))).toEqual(twice("rrRRTTTTLLll"));
    expect(decided(twice("qqQQTTTTQQqq"))).toEqual(twice("qqQQTTTTPPpp"));
  });

  test("a painted pixel keeps its side", () => {
    expect(decided(twice("rrRRTTTTRRrr"), 11)[0][11]).toBe("r");
  });

  test("a scrap of hand on the cheek is head, but one at the figure's edge may be a hand from behind", () => {
    const face = ["HHHHH", "HllHH", "HlHHH", "HHHHH"];
    expect(decided(face).join("")).not.toContain("l");
    const edge = ["HHH  ", "HHHll", "HHHl ", "HHH  "];
    expect(decided(edge)).toEqual(edge);
  });
});

describe("a hand far larger than the standing one", () => {
  const STANDING = ["RRRRrr", "RRRRrr"];
  const SWOLLEN = ["Rrrrrr", "Rrrrrr"];

  function trimmed({ inkColumn = -1, key = undefined }) {
    const labellings = [STANDING, SWOLLEN].map((rows) => ({
      label: labelsOf(rows),
      confidence: new Uint8Array(12),
    }));
    const values = new Uint8Array(12).map((_, index) => (index % 6 === inkColumn ? Tone.ink : Tone.base));
    const plane = { ...sizeOf(STANDING), values };
    trimHands(labellings, [
      { figure: plane, isPlain: true },
      { figure: plane, isPlain: false, key },
    ]);
    return rowsOf(labellings[1].label, 6);
  }

  test("gives its wrist back to the arm", () => {
    for (const row of trimmed({})) expect(row).toMatch(/^RRR.rr$/);
  });

  test("is kept if a line sets it off, or if it is painted", () => {
    expect(trimmed({ inkColumn: 1 })).toEqual(SWOLLEN);
    expect(trimmed({ key: new Uint32Array(12).fill(1) })).toEqual(SWOLLEN);
  });
});

describe("legs that stay put while the body twists", () => {
  const STANCE = ["TTTTTT", "PP  QQ", "pp  qq"];
  const CROSSED = ["TTTTTT", "QQ  PP", "qq  pp"];

  function steadied(poses, { loop = false, isKey = false } = {}) {
    const frames = poses.map((rows, position) => ({
      ...sizeOf(rows),
      label: labelsOf(rows),
      tone: labelsOf(rows).map((label) => (label ? Tone.base : Tone.none)),
      confidence: new Uint8Array(18).fill(200),
      // No two look the same way, so none can be held against the habits of its view.
      head: { x: 0, y: -4, width: 6, height: 4, facing: ["down", "side", "up", "side_l"][position] },
      isKey,
    }));
    const facings = { down: { frames: [...poses.keys()], ms: 100 } };
    steadySides([{ name: "punch", aliases: [], loop, facings }], (number) => frames[number], HUMAN);
    return frames.map(({ label }) => rowsOf(label, 6));
  }

  test.each([1, 3])("keep their sides in frame %i", (position) => {
    const wanted = new Array(4).fill(STANCE);
    expect(steadied(wanted.with(position, CROSSED))).toEqual(wanted);
  });

  test("may change places in a cycle, or in a key", () => {
    const poses = [STANCE, CROSSED, STANCE, STANCE];
    expect(steadied(poses, { loop: true })).toEqual(poses);
    expect(steadied(poses, { isKey: true })).toEqual(poses);
  });
});

test("a foot that is raised against a blown-up fist is no part of the smear", () => {
  const blow = [
    ...VIEWS.down.slice(0, 7),
    "   ##ss########## ",
    " ##.....#........#",
    "#.......#........#",
    "#..#....#........#",
    "#..#....#........#",
    "#..#....######### ",
    " ###.......#ss#  ",
    "  #..#######ss#  ",
    "  #..#     ####  ",
    ...VIEWS.down.slice(-3).map((row) => row.slice(0, 6)),
  ];
  const animations = [
    { name: "idle", aliases: [], loop: true, facings: { down: { frames: [0], ms: 100 } } },
    { name: "attack", aliases: [], loop: false, facings: { down: { frames: [0, 1, 0], ms: 100 } } },
  ];
  const picture = sheetOf([[figure("down"), drawRows(blow)]]);
  const grid = gaplessGrid(CELL.width, CELL.height);
  const { cells } = analyseSource({ file: "sheet.png", picture, grid, animations, decisions: [] }, HUMANOID);
  const isSmear = (x, y) => cells.get(1).extras[(y + 5) * CELL.width + x + 6] === HUMAN.effect;
  expect([isSmear(12, 9), isSmear(17, 9), isSmear(13, 14)]).toEqual([true, true, false]);
});

test("several glances at a figure in action label it better than one", () => {
  const network = bundledNetwork(nodeHost, HUMANOID);
  const random = new Random(7);
  const poses = Array.from({ length: 40 }, () => sketchedPoses(random, 1)[0]).filter(
    ({ isPlain, figure: { stature } }) => !isPlain && stature.length < 20,
  );
  let [once, several] = [0, 0];
  for (const { figure: sketch, label } of poses) {
    const { pixels, width } = sketch;
    const surprise = (beliefs) =>
      pixels.reduce((sum, index, at) => sum - Math.log(beliefs[at * HUMAN.count + label[index] - 1]), 0);
    const points = [...pixels].map((index) => ({ x: index % width, y: Math.floor(index / width) }));
    once += surprise(askNetwork(network, pyramidOf(points), inputsOf(sketch, pixels, false), HUMAN.count));
    several += surprise(guessParts(network, stateOf(sketch), false));
  }
  expect(several).toBeLessThan(once * 0.99);
});
