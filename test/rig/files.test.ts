import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { loadRigTemplate, loadTemplateFolder } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { checkPoseFile, checkRig } from "../../src/project/check/rigs.ts";
import { bundledRig } from "../../src/project/loading/rig-templates.ts";
import { isRigReference, mannequinFolder, readRigFiles } from "../../src/project/loading/rigs.ts";
import { composeTemplate } from "../../src/rig/compose.ts";
import { readRig } from "../../src/rig/read/rig.ts";
import { labelOf } from "../../src/template/body-plan.ts";
import type { Template } from "../../src/template/model.ts";
import { packTemplate, unpackTemplate } from "../../src/template/pack.ts";
import { Tone } from "../../src/template/tone.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { faultsOf } from "./faults.ts";
import { animationOf, comparable, fillOf, frameAt } from "./frames.ts";

const STILL = "loop = true\n[[frames]]\nms = 100\n";
const SALUTE = `loop = false
[[frames]]
ms = 200
events = ["salute"]
hand_r = { at = [4, 6, 0] }
[[frames]]
ms = 300
from = 0
mirror = true
`;

function withPose(text: string, build = "mannequin", name = "mine"): Template {
  return loadRigTemplate(build, { poseFolders: [scratch({ [`${name}.toml`]: text })()] });
}

function poseErrors(text: string): string[] {
  const { errors } = checkPoseFile(nodeHost, scratch({ "mine.toml": text })("mine.toml"));
  return errors.map(({ line, column, message }) => `${line}:${column} ${message}`);
}

async function copiedRig(): Promise<(...pieces: string[]) => string> {
  const path = scratch();
  expect((await spriteskin("rig", "copy", path())).code).toBe(0);
  return path;
}

function edit(path: string, from: string, to: string): void {
  writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
}

describe("a user's pose file", () => {
  it.each(["mannequin", "mannequin-child", "mannequin-small"])("adds an animation to %s", (build) => {
    const template = withPose(SALUTE, build, "salute");
    const { loop, strips } = animationOf(template, "salute");
    expect([loop, strips.length, template.animations.length]).toEqual([false, 8, 18]);
    expect(strips[0].steps.map(({ ms, events }) => [ms, events])).toEqual([
      [200, ["salute"]],
      [300, []],
    ]);
    const [first, mirrored] = strips[0].steps.map(({ frame }) => frame.anchors ?? {});
    expect(first.hand_r.y).toBeLessThan(first.neck.y);
    expect([template.width - mirrored.hand_l.x, mirrored.hand_l.y]).toEqual([first.hand_r.x, first.hand_r.y]);
    expect(faultsOf(template)).toEqual([]);
  });

  it("replaces the animation of its name", () => {
    const template = withPose(STILL, "mannequin", "walk");
    expect(template.animations).toHaveLength(17);
    expect(template.animations[1].strips[0].steps).toHaveLength(1);
  });

  it("changes only the facings that it lists", () => {
    const template = withPose(`${STILL}facings."up+side".hip = [0, -3, 0]`);
    const hips = ["down", "up", "side"].map((facing) => frameAt(template, `mine/${facing}/0`).anchors?.hip.y);
    expect(hips).toEqual([30, 33, 33]);
  });

  it("changes only the builds that it lists, in their own scale", () => {
    const keys = "builds.mannequin-small.facings.down.head = [4, 0, 0]";
    const shiftOn = (build: string, facing: string): number => {
      const [before, after] = [STILL, STILL + keys].map((text) =>
        frameAt(withPose(text, build), `mine/${facing}/0`),
      );
      return after.head.x - before.head.x;
    };
    const shifts = [
      shiftOn("mannequin-small", "down"),
      shiftOn("mannequin-small", "up"),
      shiftOn("mannequin", "down"),
    ];
    expect(shifts).toEqual([-2, 0, 0]);
  });

  it("is read with a byte-order mark and CRLF", () => {
    expect(poseErrors(`\uFEFF${SALUTE.replaceAll("\n", "\r\n")}`)).toEqual([]);
  });

  it("has all of its errors located", () => {
    const lines = [
      "hand_x = {}",
      "lean = 9000",
      'foot_r = { stamp = "flta" }',
      "facings.sied.lean = 2",
      "turn = 10",
    ];
    expect(poseErrors(STILL + lines.join("\n"))).toEqual([
      expect.stringMatching(/^4:1 unknown key `hand_x`; did you mean `hand_r`/),
      expect.stringMatching(/^5:8 `lean` should be at most 180/),
      expect.stringMatching(/^6:20 .*did you mean `flat`/),
      expect.stringMatching(/^7:1 unknown facing `sied`; did you mean `side`/),
      expect.stringMatching(/^8:8 .*multiple of 45/),
    ]);
  });

  it("cannot start a frame from itself", () => {
    expect(poseErrors(`${STILL}from = 0`)).toEqual([expect.stringMatching(/^4:8 .*an earlier frame/)]);
  });

  it("must be in a folder that exists", () => {
    expect(() => loadRigTemplate("mannequin", { poseFolders: [scratch()("none")] })).toThrow(
      "no such folder",
    );
  });
});

describe("a patch", () => {
  const patch = (keys: string): string => `${STILL}[[patches]]\nframe = 0\nfacing = "down"\n${keys}`;
  const plain = withPose(STILL);
  const before = frameAt(plain, "mine/down/0");
  const chest = (42 - 15) * 48 + 24;

  it("redraws its pixels, which keep their part and coordinates", () => {
    const after = frameAt(withPose(patch('at = [0, -15]\ntones = "#.x"')), "mine/down/0");
    const changed = [...after.tone.keys()].filter((index) => after.tone[index] !== before.tone[index]);
    expect(changed).toEqual([chest, chest + 2]);
    expect([after.tone[chest], after.label[chest]]).toEqual([Tone.ink, labelOf(plain.plan, "torso")]);
    expect(after.surface?.along[chest]).toBe(before.surface?.along[chest]);
    expect([after.tone[chest + 2], after.label[chest + 2]]).toEqual([Tone.none, 0]);
  });

  it("replaces a whole frame, with labels, coordinates and anchors", () => {
    const template = withPose(patch('replace = true\nat = [0, -15]\ntones = "oo"\nlabels = ".r"'));
    const after = frameAt(template, "mine/down/0");
    expect(after.tone.filter(Boolean)).toHaveLength(2);
    expect([fillOf(template, after, "torso"), fillOf(template, after, "hand_r")]).toEqual([
      [chest],
      [chest + 1],
    ]);
    expect(after.surface?.depth[chest]).toBeGreaterThan(0);
    expect(after.anchors).toEqual(before.anchors);
  });

  it("passes over builds that it does not name", () => {
    const after = frameAt(
      withPose(patch('builds = ["mannequin-slim"]\nat = [0, -15]\ntones = "#"')),
      "mine/down/0",
    );
    expect(after.tone).toEqual(before.tone);
  });

  it("has its errors located", () => {
    expect(poseErrors(patch('at = [0, 0]\ntones = """\noo\noz\n"""\nlabels = "T"'))).toEqual([
      expect.stringMatching(/^10:2 unknown letter `z`/),
      expect.stringMatching(/^12:10 `labels` is 1×1/),
    ]);
  });
});

describe("a copied rig", () => {
  it("composes as the bundled one does, and takes edits", async () => {
    const path = await copiedRig();
    const build = path("builds", "mannequin.toml");
    expect([path(), build, path("poses", "walk.toml")].map((one) => isRigReference(nodeHost, one))).toEqual([
      true,
      true,
      false,
    ]);
    expect(checkRig(nodeHost, path())).toEqual({ errors: [], warnings: [], notes: [] });
    expect(comparable(loadRigTemplate(path()))).toEqual(comparable(loadRigTemplate("mannequin")));
    edit(build, "hip_height = 11", "hip_height = 12");
    const taller = loadRigTemplate(build);
    expect(taller.pivot.y - frameAt(taller, "idle/down/0").head.y).toBe(33);
  });

  it("is refused before drawing when its poses need a vast cell", async () => {
    const path = await copiedRig();
    edit(path("skeleton.toml"), "hip_height = 10", "hip_height = 1");
    edit(path("poses", "idle.toml"), "ms = 600", "ms = 600\nhip = [48, 48, 48]");
    const expected = {
      file: path("poses", "idle.toml"),
      line: 1,
      message: expect.stringContaining("past the limits"),
    };
    expect(checkRig(nodeHost, path()).errors).toEqual([expected]);
  });

  it("is never written over", async () => {
    const path = await copiedRig();
    writeFileSync(path("skeleton.toml"), "mine");
    const { code, stderr } = await spriteskin("rig", "copy", path());
    expect([code, readFileSync(path("skeleton.toml"), "utf8")]).toEqual([1, "mine"]);
    expect(stderr).toContain("nothing was written");
  });

  it.each([
    ["builds/mannequin.toml", "hip_height = 11", "hip_height = 1000", /at most 48/],
    ["builds/mannequin-slim.toml", "[limbs.arm]", "[limbs.amr]", /did you mean `arm`/],
    ["skeleton.toml", 'part = "arm_r"', 'part = "arn_r"', /did you mean `arm_r`/],
    ["stamps/head.toml", "..##oooooo##..", "..##ooZooo##..", /unknown letter `Z`/],
  ])("locates an error in %s", async (file, from, to, message) => {
    const path = await copiedRig();
    const line = readFileSync(path(file), "utf8").split(from)[0].split("\n").length;
    edit(path(file), from, to);
    const expected = { file: path(file), line, message: expect.stringMatching(message) };
    expect(checkRig(nodeHost, path()).errors).toContainEqual(expect.objectContaining(expected));
  });
});

describe("a composed template", () => {
  const template = loadRigTemplate("mannequin-heavy");

  it("unpacks as it was packed", () => {
    expect(comparable(unpackTemplate(packTemplate(template)))).toEqual(comparable(template));
  });

  it("is the same from the rig's compiled JSON, which names no path", () => {
    const rig = bundledRig(nodeHost, mannequinFolder(nodeHost));
    expect(readFileSync(new URL("../../dist/rigs/rig.json", import.meta.url), "utf8")).not.toContain(
      mannequinFolder(nodeHost),
    );
    const [fromJson, fromToml] = [
      JSON.parse(JSON.stringify(rig)),
      readRig(readRigFiles(nodeHost, mannequinFolder(nodeHost))),
    ].map((one) => composeTemplate(one, "mannequin-heavy"));
    expect(comparable(fromJson)).toEqual(comparable(fromToml));
  });

  it("reads back from a baked folder", async () => {
    const folder = scratch()("baked");
    const { json } = await spriteskin("rig", "bake", "mannequin-heavy", "--out", folder, "--json");
    expect(json().folder).toBe(folder);
    expect(comparable(await loadTemplateFolder(folder))).toEqual(comparable(template));
  });

  it("is suggested for a misspelt name", () => {
    expect(() => loadRigTemplate("manequin")).toThrow("did you mean `mannequin`");
  });
});
