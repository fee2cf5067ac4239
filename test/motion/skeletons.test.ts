import { writeFileSync } from "node:fs";
import { NodeIO } from "@gltf-transform/core";
import { describe, expect, test } from "vitest";
import { mapValues } from "../../src/base/lists.ts";
import { convertMotion } from "../../src/hosts/node/index.ts";
import { actorDocument, actorGlb, actorGltf, CLIPS, only, SCHEMES, turn } from "../support/actor.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { converted, differences, frameWith, posesOf } from "./support.ts";

const clips = only("Left Punch", "Sword Slash", "Walk", "Collapse");
const { poses: expected } = await converted({ clips });

test.each([
  ["Mixamo's names, in centimetres", { size: 100 }],
  ["names in a namespace", { names: mapValues(SCHEMES.unreal, (name) => `Target_Dummy:${name}`) }],
  ["names with serial numbers", { names: SCHEMES.numbered }],
  [
    "Rigify's bones, side by side among their controls",
    {
      names: SCHEMES.rigify,
      flat: true,
      helpers: [
        "ORG-thigh.L",
        "MCH-hand.R",
        "hand_ik.L",
        "upper_arm_fk.R",
        "DEF-thigh.L.001",
        "head",
        "hips",
      ],
    },
  ],
  [
    "Unreal's, with z up and axes of their own",
    {
      names: SCHEMES.unreal,
      turned: [90, 0, 0],
      ownAxes: true,
      helpers: ["ik_hand_r", "ik_foot_l", "upperarm_twist_01_l"],
    },
  ],
  ["VRoid's, facing the other way", { names: SCHEMES.vroid, turned: [0, 180, 0] }],
  ["VRM's, with no skin", { names: SCHEMES.vrm, skinned: false }],
  [
    "KayKit's, with their IK bones",
    { names: SCHEMES.kaykit, helpers: ["handIK.l", "IK-foot.r", "control-toe-roll.l", "kneeIK.r"] },
  ],
  ["a biped's, with x up, in millimetres", { names: SCHEMES.biped, turned: [0, 0, -90], size: 1000 }],
  ["a figure that faces no axis", { turned: [0, 30, 0] }],
  [
    "an A-pose with no skin",
    { rest: { arm_r: [0, 0, 45], arm_l: [0, 0, -45] }, skinned: false, ownAxes: true },
  ],
  ["bones left in mid-kick", { rest: CLIPS["Right Kick"].poseAt(0.45), ownAxes: true }],
  ["bones left lying down", { rest: CLIPS.Collapse.poseAt(1) }],
])("the same poses come of %s", async (_, options) => {
  expect(differences((await converted({ clips, ...options })).poses, expected)).toEqual([]);
});

test("the comparison would notice the other hand", async () => {
  const { poses } = await converted({ clips: { ...clips, "Left Punch": CLIPS["Right Punch"] } });
  expect(differences(poses, expected)).not.toEqual([]);
});

test.each([
  [
    "turned and scaled",
    (root) =>
      root
        .setRotation(turn([-90, 20, 0]))
        .setScale([0.01, 0.01, 0.01])
        .setTranslation([3, 1, -2]),
  ],
  ["flipped", (root) => root.setScale([-1, 1, 1])],
])("an armature that is %s as a whole changes nothing", async (_, change) => {
  const document = actorDocument({ clips });
  change(document.getRoot().listNodes()[0]);
  const path = scratch({ "a.glb": await new NodeIO().writeBinary(document) });
  expect(differences(posesOf(await convertMotion(path("a.glb"), { out: path("poses") })), expected)).toEqual(
    [],
  );
});

test("keys may be splines, whole numbers, or late to start", async () => {
  const document = actorDocument({ clips });
  for (const sampler of document
    .getRoot()
    .listAnimations()
    .flatMap((animation) => animation.listSamplers())) {
    const [input, output] = [sampler.getInput(), sampler.getOutput()];
    const values = [...output.getArray()];
    sampler.setInput(input.clone().setArray(input.getArray().map((time) => time + 4)));
    if (output.getType() === "VEC4")
      output.setArray(Int16Array.from(values, (part) => Math.round(part * 32767))).setNormalized(true);
    else {
      const step = input.getScalar(1);
      const key = (at) => values.slice(3 * at, 3 * at + 3);
      const keys = [...input.getArray()].flatMap((_, at, { length }) => {
        const [before, after] = [Math.max(0, at - 1), Math.min(length - 1, at + 1)];
        const slope = key(after).map((part, axis) => (part - key(before)[axis]) / ((after - before) * step));
        return [...slope, ...key(at), ...slope];
      });
      sampler.setInterpolation("CUBICSPLINE");
      output.setArray(new Float32Array(keys));
    }
  }
  const path = scratch({ "a.glb": await new NodeIO().writeBinary(document) });
  expect(differences(posesOf(await convertMotion(path("a.glb"), { out: path("poses") })), expected)).toEqual(
    [],
  );
});

test.each(["VRM", "VRMC_vrm", "VRMC_vrm_animation"])(
  "%s's own list of bones is believed",
  async (extension) => {
    const { json, bin } = await actorGltf({ clips, names: SCHEMES.spanish });
    const listed = Object.entries(SCHEMES.vrm).map(([bone, name]) => ({
      bone: name,
      node: json.nodes.findIndex((node) => node.name === SCHEMES.spanish[bone]),
    }));
    const humanBones =
      extension === "VRM" ? listed : Object.fromEntries(listed.map(({ bone, node }) => [bone, { node }]));
    const path = scratch({
      "a.gltf": JSON.stringify({ ...json, extensions: { [extension]: { humanoid: { humanBones } } } }),
      "actor.bin": bin,
    });
    expect(
      differences(posesOf(await convertMotion(path("a.gltf"), { out: path("poses") })), expected),
    ).toEqual([]);
  },
);

describe("a map file", async () => {
  const path = scratch({ "a.glb": await actorGlb({ clips, names: SCHEMES.spanish }) });
  const lines = Object.entries(SCHEMES.spanish).flatMap(([bone, name]) =>
    /^(hips|chest|collar)/.test(bone) ? [] : `${bone.replace(/^arm/, "upper_arm")} = "${name}"`,
  );
  const run = (text) => {
    writeFileSync(path("map.toml"), text);
    return spriteskin("motion", path("a.glb"), "--map", path("map.toml"), "--out", path("poses"), "--json");
  };

  test("is asked for, with the bones that there are", async () => {
    const { code, stderr } = await spriteskin("motion", path("a.glb"));
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/no humanoid skeleton.*upper_arm_r.*--map.*brazo_der/),
    ]);
  });

  test("settles names that are not known", async () => {
    expect(differences(posesOf((await run(`[bones]\n${lines.join("\n")}`)).json()), expected)).toEqual([]);
  });

  test("settles the axes", async () => {
    const result = (await run(`forward = "x"\nup = "y"\n[bones]\n${lines.join("\n")}`)).json();
    expect([result.forward, posesOf(result).walk.speed]).toEqual(["x", undefined]);
  });

  test("has its slips named by line", async () => {
    const { stdout } = await run('[bones]\nhand_r = "mano_dr"\nfoot_r = "pie_der"\nfoot_l = "pie_der"');
    expect(JSON.parse(stdout).errors).toMatchObject([
      { line: 2, message: expect.stringContaining("did you mean `mano_der`") },
      { line: 4, message: expect.stringContaining("already `foot_r`") },
    ]);
  });
});

test("a blow is found in a clip whose name says nothing", async () => {
  const { poses } = await converted({
    clips: { "mixamo.com": CLIPS["Left Punch"], "Take 001": CLIPS["Right Kick"], a: CLIPS.Hello },
  });
  expect(Object.values(poses).map((pose) => frameWith(pose, "hit")?.acts)).toEqual([
    "hand_l",
    "foot_r",
    undefined,
  ]);
});
