import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { findRecipe, Loader, loadRigTemplate } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { compileRecipe, dress, emptyReport, frameImage, stepsOf } from "../../src/index.ts";
import { mannequinFolder } from "../../src/project/loading/rigs.ts";
import { STORED } from "../safety/formats.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { comparable, fillBoxOf, fillOf, frameAt } from "./frames.ts";

const CROUCH = "loop = true\n[[frames]]\nms = 100\nhip = [0, -4, 0]\n";

function copiedRig(files = {}) {
  const path = scratch(files);
  cpSync(mannequinFolder(nodeHost), path("rig"), { recursive: true });
  return path;
}

function picturesOf(outfit, animation = "walk") {
  const animations = outfit.template.animations.filter(({ name }) => name === "idle" || name === animation);
  const character = dress({ ...outfit, template: { ...outfit.template, animations } }, { name: "" });
  return stepsOf(character).map(({ step }) => frameImage(character, step.frame).pixels.join());
}

describe("a bird with its own body plan", () => {
  const hen = loadRigTemplate(`${STORED}/bird`);

  test("shows its parts, with the beak ahead of the head either way", () => {
    expect(hen.plan.name).toBe("bird");
    for (const [facing, ahead] of [
      ["side", 1],
      ["side_l", -1],
    ]) {
      const frame = frameAt(hen, `idle/${facing}/0`);
      const [beak, head] = ["beak", "head"].map((part) => fillBoxOf(hen, frame, part));
      expect(Math.sign(beak.x - head.x)).toBe(ahead);
    }
    const front = frameAt(hen, "idle/down/1");
    const shown = hen.plan.parts.filter(({ name }) => fillOf(hen, front, name).length > 0);
    expect(shown).toHaveLength(hen.plan.parts.length - 1);
  });

  test("bends its legs to keep its claws on the ground", () => {
    const [standing, crouching] = [0, 1].map((at) => frameAt(hen, `idle/side/${at}`).anchors);
    expect(crouching.thigh_r.y - standing.thigh_r.y).toBe(2);
    expect(crouching.claw_r).toEqual(standing.claw_r);
    expect(crouching.hock_r.x).toBeLessThan(standing.hock_r.x);
  });

  test("trades its legs with `swap`", () => {
    const [first, second] = [0, 1].map((at) => frameAt(hen, `walk/down/${at}`).anchors);
    expect([second.claw_l.y, second.claw_r.y]).toEqual([first.claw_r.y, first.claw_l.y]);
    expect(first.claw_r.y).toBeGreaterThan(first.claw_l.y);
  });

  test("is dressed and built by its own parts' names", async () => {
    const recipe = `template = '${STORED}/bird'\npalette = { down = "#eeddcc", horn = "#ffaa22" }\nparts = { figure = "down", beak = "horn" }`;
    const path = scratch({ "hen.toml": recipe });
    expect(await spriteskin("build", path("hen.toml"), "--out", path("out"))).toMatchObject({
      code: 0,
      stderr: "",
    });
  });
});

test("a person takes a tail of joints and a tube, which turns with the hips", () => {
  const path = copiedRig();
  const tail = `
[joints]
tail_tip = { on = ["hip"] }
[pieces]
tail = { part = "leg_r", joints = ["hip", "tail_tip"] }
[rest]
tail_tip = [0, 0, -12]
widths.tail = [2, 2]
`;
  appendFileSync(path("rig/skeleton.toml"), tail);
  const template = loadRigTemplate(path("rig"));
  const [right, left] = ["side", "side_l"].map((facing) =>
    fillBoxOf(template, frameAt(template, `idle/${facing}/0`), "leg_r"),
  );
  expect([template.pivot.x - right.x, left.x + left.width - template.pivot.x]).toEqual([13, 13]);
});

test("an animal takes a smear, and keys for one build", () => {
  const pose = `loop = true\n[[frames]]\nms = 100\n[frames.builds.dog]\nsmear = { at = "neck", through = [[0, 12, 4], [0, 4, 16], [0, -4, 12]], width = 4 }`;
  const poseFolders = [scratch({ "bite.toml": pose })()];
  const [dog, other] = ["dog", "dog-pricked"].map((name) => loadRigTemplate(name, { poseFolders }));
  expect(fillOf(dog, frameAt(dog, "bite/side/0"), "fx").length).toBeGreaterThan(10);
  expect(fillOf(other, frameAt(other, "bite/side/0"), "fx")).toEqual([]);
});

describe("what is asked of a rig", () => {
  test("comes from the recipe, so a loaded template and a loader give the same pixels", async () => {
    const loaded = await new Loader().load({
      path: "tall.toml",
      text: 'extends = "knight"\nproportions.height = 3',
    });
    const errors = [];
    const compiled = compileRecipe(loaded.recipe, loadRigTemplate("mannequin"), errors);
    expect([errors, picturesOf(compiled)]).toEqual([[], picturesOf(loaded)]);
    expect(picturesOf(compiled)).not.toEqual(picturesOf(await new Loader().load(findRecipe("knight"))));
  });

  test("includes an item's stance, which the user's own pose wins over", async () => {
    const recipe = 'template = "rig"\nwear = [{ item = "sack" }]\n';
    const path = copiedRig({
      "items/sack.toml": 'slot = "back"\nstance = "laden"',
      "porter.toml": recipe,
      "own.toml": `poses = "poses"\n${recipe}`,
      "poses/walk.toml": readFileSync(`${mannequinFolder(nodeHost)}/poses/walk.toml`, "utf8"),
    });
    mkdirSync(path("rig/stances/laden"), { recursive: true });
    writeFileSync(path("rig/stances/laden/walk.toml"), CROUCH);
    const [porter, own] = await Promise.all(
      ["porter", "own"].map((name) => new Loader().load(path(`${name}.toml`))),
    );
    const plain = loadRigTemplate(path("rig"));
    const hipOf = (template, address) => frameAt(template, address).anchors.hip.y;
    expect(hipOf(porter.template, "walk/side/0")).toBe(hipOf(plain, "idle/side/0") + 4);
    expect(hipOf(porter.template, "run/side/0")).toBe(hipOf(plain, "run/side/0"));
    expect(hipOf(own.template, "walk/side/0")).toBe(hipOf(plain, "walk/side/0"));
    expect(picturesOf(compileRecipe(porter.recipe, plain, []))).toEqual(picturesOf(porter));
  });

  test("is named if the rig cannot give it", async () => {
    const path = scratch({
      "items/sack.toml": 'slot = "back"\nstance = "laden"',
      "porter.toml": 'wear = [{ item = "sack" }]',
    });
    const report = emptyReport();
    await new Loader().load(path("porter.toml"), report);
    expect(report.warnings).toMatchObject([
      { file: path("items/sack.toml"), line: 2, message: expect.stringContaining("stances/laden") },
    ]);
  });

  test.each([
    ["in the usual cell", CROUCH],
    ["in a cell that it grows", `${CROUCH}hand_r.at = [20, 25, 0]\n`],
  ])("is the same whether the rest was composed beforehand or not, with a pose %s", (_, pose) => {
    const path = copiedRig({ "poses/walk.toml": pose, "poses/extra.toml": pose });
    const options = { poseFolders: [path("poses")] };
    expect(comparable(loadRigTemplate("mannequin", options))).toEqual(
      comparable(loadRigTemplate(path("rig"), options)),
    );
  });
});

test("a frame keeps its expression, and gets its face when it is dressed", async () => {
  const { template } = await new Loader().load(findRecipe("knight"));
  const [bare, dressed] = [template.rig.ask({}), template].map((one) => frameAt(one, "slash/down/1"));
  expect(bare.head.expression).toBe("strained");
  expect([bare.feature.some(Boolean), dressed.feature.some(Boolean)]).toEqual([false, true]);
});
