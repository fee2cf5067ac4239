import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { withProportion } from "../../src/apps/studio/jobs/look-proportions.ts";
import { emptyReport } from "../../src/base/problem.ts";
import { remembered } from "../../src/base/remembered.ts";
import { Loader } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { readRigFiles, rigFolderOf } from "../../src/project/loading/rigs.ts";
import { composeTemplate } from "../../src/rig/compose.ts";
import { readRig } from "../../src/rig/read/rig.ts";
import { scaleStamp } from "../../src/rig/shape/scale-stamp.ts";
import { compileRecipe } from "../../src/skin/compile.ts";
import { dress } from "../../src/skin/dress.ts";
import { labelOf } from "../../src/template/body-plan.ts";
import { Feature, Tone } from "../../src/template/tone.ts";
import { fillBoxOf, frameAt } from "../rig/frames.ts";
import { built, packed } from "../runtime/sheets.ts";
import { STORED } from "../safety/formats.ts";
import { scratch, spriteskin } from "../support/cli.ts";

const rigs = new Map();

/** A creature with only the frames that a test looks at. */
function shaped(build, proportions, names = ["idle"], folder = rigFolderOf(nodeHost, build)) {
  const rig = remembered(rigs, folder, () => readRig(readRigFiles(nodeHost, folder)));
  const poses = rig.poses
    .filter(({ name }) => names.includes(name))
    .map((file) => ({
      ...file,
      facings: ["down", "side"],
      frames: file.speed ? file.frames : file.frames.slice(0, 1),
    }));
  return composeTemplate({ ...rig, poses }, build, { proportions });
}

/** A part's fill, with its top and bottom counted up from the ground. */
function measure(template, address, part) {
  const box = fillBoxOf(template, frameAt(template, address), part);
  return { ...box, top: template.pivot.y - box.y, bottom: template.pivot.y - box.y - box.height };
}

describe("size", () => {
  test.each([
    ["dog", 1.6],
    ["horse", 0.7],
    ["pig", 1.3],
  ])("scales the %s by %d, and its planted feet keep up with its speed", (build, size) => {
    const [usual, sized] = [{}, { size }].map((one) => shaped(build, one, ["idle", "walk"]));
    const [was, is] = [usual, sized].map((one) => measure(one, "idle/side/0", "head").top);
    expect(Math.abs(is - was * size)).toBeLessThan(2);
    const sole = (one) => measure(one, "idle/side/0", "hindpaw_r").bottom;
    expect(sole(sized)).toBe(sole(usual));

    const { speed, strips } = sized.animations.find(({ name }) => name === "walk");
    const { steps } = strips.find(({ direction }) => direction === "side");
    const travel = (speed * steps[0].ms) / 1000;
    expect(travel).toBeCloseTo(Math.round(travel), 1);
    const paws = steps.map((_, at) => measure(sized, `walk/side/${at}`, "hindpaw_r"));
    const pushes = paws.slice(1).flatMap((paw, at) => {
      const isPlanted = paw.bottom === sole(sized) && paws[at].bottom === sole(sized);
      return isPlanted && paw.x < paws[at].x ? paws[at].x - paw.x : [];
    });
    expect(new Set(pushes)).toEqual(new Set([Math.round(travel)]));
  });

  test.each([0.6, 1.5, 2.5])("keeps the eyes' marks on two equal eyes at %d", (size) => {
    const { anchors, feature, width } = frameAt(shaped("cat", { size }), "idle/down/0");
    const marked = [anchors.eye_r, anchors.eye_l].map(
      ({ x, y }) => feature[Math.floor(y) * width + Math.floor(x)],
    );
    expect(marked).toEqual([Feature.iris, Feature.iris]);
    const irises = [...feature.keys()].filter((index) => feature[index] === Feature.iris);
    expect(irises.filter((index) => index % width < width / 2).length * 2).toBe(irises.length);
  });

  test("keeps a stamp's slope, and its ink line one pixel wide", () => {
    const stamp = { width: 5, height: 5, cells: "o....oo...ooo..o##o.ooooo" };
    const rows = scaleStamp(stamp, { width: 15, height: 15 }, [3, 3]).cells.match(/.{15}/g);
    expect(rows.filter((row) => row.includes("#"))).toHaveLength(1);
    const lengths = rows.map((row) => row.replaceAll(".", "").length).slice(2, 13);
    expect(lengths.slice(1).map((length, at) => length - lengths[at])).toEqual(Array(10).fill(1));
  });
});

test.each(["dog", "horse"])("`leg_length` raises a standing %s, and not a sleeping one", (build) => {
  const [usual, leggy] = [{}, { leg_length: 4 }].map((one) => shaped(build, one, ["idle", "sleep"]));
  const rise = (address, part) => measure(leggy, address, part).top - measure(usual, address, part).top;
  expect([
    rise("idle/side/0", "head"),
    rise("idle/side/0", "forepaw_r"),
    rise("sleep/side/0", "torso"),
  ]).toEqual([4, 0, 0]);
});

test.each(["dog", "horse"])("`bulk` thickens a %s's trunk and legs, and not its head", (build) => {
  const [usual, stout] = [{}, { bulk: 4 }].map((one) => shaped(build, one));
  const gain = (address, part, side) =>
    measure(stout, address, part)[side] - measure(usual, address, part)[side];
  expect(gain("idle/side/0", "torso", "height")).toBeGreaterThanOrEqual(3);
  expect([gain("idle/side/0", "forepaw_r", "width"), gain("idle/down/0", "head", "width")]).toEqual([2, 0]);
});

test("a creature of its own plan, whose legs bend to reach, takes them too", () => {
  const [usual, tall] = [{}, { size: 2, leg_length: 3 }].map((one) =>
    shaped("hen", one, ["idle"], `${STORED}/bird`),
  );
  const rise = (part, side) =>
    measure(tall, "idle/side/0", part)[side] - measure(usual, "idle/side/0", part)[side];
  expect(rise("torso", "top")).toBeGreaterThan(measure(usual, "idle/side/0", "torso").top);
  expect(Math.abs(rise("claw_r", "bottom"))).toBeLessThanOrEqual(1);
});

test.each([
  ["mannequin-small", "size = 2"],
  ["slime", "belly = 2"],
  ["slime", "leg_length = 2"],
])("%s warns of `%s` where it is written", async (template, line) => {
  const report = emptyReport();
  await new Loader().load(
    {
      path: "odd.toml",
      text: `template = "${template}"\n[proportions]\n${line}\n[parts]\nfigure = "fur"\n[palette]\nfur = "#808080"`,
    },
    report,
  );
  expect(report.warnings).toMatchObject([
    { file: "odd.toml", line: 3, message: expect.stringContaining(line.split(" ")[0]) },
  ]);
});

test("the studio's slider writes a proportion, and takes it out again at the usual value", async () => {
  const slid = (text, value) => withProportion(new Loader(), { path: "blob.toml", text }, "size", value);
  const grown = await slid('extends = "green-slime"\n', 1.5);
  expect(grown).toContain("size = 1.5");
  expect(await slid(grown, 1)).not.toContain("size");
});

test("a sheet that carries its recipe builds again in the same proportions", async () => {
  const path = scratch({ "big.toml": 'extends = "green-slime"\nproportions.size = 2' });
  const only = ["--anims", "idle", "--facings", "down"];
  await spriteskin("build", path("big.toml"), "green-slime", "--out", path("first"), ...only);
  const again = await spriteskin("build", path("first/big/sheet.png"), "--out", path("again"), ...only);
  const bodyIn = (folder) =>
    JSON.parse(readFileSync(path(folder, "sheet.json"), "utf8")).anims.idle.down[0].boxes.body;
  expect(again.code).toBe(0);
  expect(bodyIn("again/big")).toEqual(bodyIn("first/big"));
  expect(bodyIn("again/big")[2]).toBeGreaterThan(1.7 * bodyIn("first/green-slime")[2]);
});

test("a pack keeps them, and sizes its gear to match", async () => {
  const path = scratch({
    "big.toml": 'extends = "pink-pig"\nproportions.size = 1.5\nwear = [{ item = "antlers" }]',
  });
  const only = ["--anims", "idle"];
  const inGame = (await packed(path("big.toml"), ...only)).figure().sheet().colorImage();
  const { color } = await built(path("big.toml"), ...only);
  const drawn = ({ pixels }) => pixels.filter((pixel) => pixel !== 0).length;
  expect(drawn(inGame)).toBe(drawn(color));
});

test("a build's `hide` leaves out those pieces alone", () => {
  const [maned, bare] = ["horse", "horse-deer"].map((build) =>
    measure(shaped(build, {}), "idle/side/0", "tail"),
  );
  // The mane and forelock are labelled `tail` too, and a deer keeps only its scut.
  expect([bare.width > 0, bare.width < 8, maned.width > 30]).toEqual([true, true, true]);
});

test("a build's own stamps are used as drawn at its `stamps_size`, and resized at another", () => {
  const [drawn, usual] = [{ size: 1.6 }, {}].map(
    (proportions) => measure(shaped("dog-wolf", proportions), "idle/down/0", "head").width,
  );
  expect(drawn).toBe(19);
  expect(usual).toBeLessThan(14);
});

test.each([
  ["dog-bear", { size: 1.4, leg_length: 2, bulk: 6 }],
  ["dog-wolf", { size: 1.6, leg_length: 2, bulk: 2 }],
])("%s, which is drawn whole from the front, follows `leg_length` and `bulk` there", (build, drawn) => {
  const [usual, leggy, squat, slim] = [
    {},
    { leg_length: 5 },
    { leg_length: 0 },
    { bulk: drawn.bulk - 4 },
  ].map((changes) => shaped(build, { ...drawn, ...changes }));
  const gain = (one, part, side) =>
    measure(one, "idle/down/0", part)[side] - measure(usual, "idle/down/0", part)[side];
  const rises = (one) => [
    gain(one, "head", "top"),
    gain(one, "neck", "bottom"),
    gain(one, "forepaw_r", "bottom"),
  ];
  expect([rises(leggy), rises(squat), rises(slim)]).toEqual([
    [3, 3, 0],
    [-2, -2, 0],
    [0, 0, 0],
  ]);
  expect(gain(slim, "forepaw_r", "x") - gain(slim, "head", "x")).toBeGreaterThan(0);
  expect(gain(slim, "head", "width")).toBe(0);
});

describe("items", () => {
  /** The standing profile of a bare creature that wears one. */
  async function wearing(item, template) {
    const text = `template = "slime"\npalette.fur = "#808080"\nparts.figure = "fur"\nwear = [${item ? `{ item = "${item}" }` : ""}]`;
    const report = emptyReport();
    const recipe = new Loader().readLineage({ path: "beast.toml", text }, report);
    const outfit = compileRecipe(recipe, template, report.errors);
    expect(report.errors).toEqual([]);
    const { frame } = dress(outfit, { name: "beast" }).animations[0].strips.find(
      ({ direction }) => direction === "side",
    ).steps[0];
    const drawn = [...frame.tone.keys()].filter((index) => frame.tone[index] !== Tone.none);
    return {
      gear: drawn.filter((index) => frame.origin[index] < 0).length,
      of: (part) =>
        drawn.filter(
          (index) =>
            frame.tone[index] !== Tone.ink &&
            frame.base.label[frame.origin[index]] === labelOf(template.plan, part),
        ).length,
    };
  }

  test.each(["antlers", "tusks", "saddle"])("%s grow with the creature", async (item) => {
    const [usual, large] = await Promise.all([1, 2].map((size) => wearing(item, shaped("pig", { size }))));
    expect(large.gear).toBeGreaterThan(2 * usual.gear);
  });

  test("other ears and another tail take the place of its own, but a horse keeps its mane", async () => {
    const [dog, horse] = ["dog", "horse"].map((build) => shaped(build, {}));
    expect([
      (await wearing("bear-ears", dog)).of("ear_r"),
      (await wearing("bare-tail", dog)).of("tail"),
    ]).toEqual([0, 0]);
    const [whole, docked] = [await wearing("", horse), await wearing("bob-tail", horse)].map(({ of }) =>
      of("tail"),
    );
    expect(docked).toBeGreaterThan(0);
    expect(docked).toBeLessThan(whole * 0.75);
  });
});
