import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { loadRigTemplate, loadTemplateFolder } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { checkPoseFile, checkRig } from "../../src/project/check/rigs.ts";
import { labelOf } from "../../src/template/body-plan.ts";
import { Tone } from "../../src/template/tone.ts";
import { animationOf, comparable, frameAt } from "../rig/frames.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { withOnlyPose } from "./one-pose.ts";

const STILL = "loop = true\n[[frames]]\nms = 100\n";
const [, EXAMPLE] = /```toml\n(loop = [^`]*)```/.exec(
  readFileSync(packagePath("docs", "creature-rigs.md"), "utf8"),
);

const located = ({ errors }) => errors.map(({ line, message }) => `${line}: ${message}`);

async function copyOf(template) {
  const path = scratch();
  expect((await spriteskin("rig", "copy", path(), "--from", template)).code).toBe(0);
  return path;
}

describe("a creature's pose file", () => {
  it("adds the manual's example to the dog, and is known for a dog's with no template named", () => {
    const path = scratch({ "shake_hands.toml": EXAMPLE });
    const dog = loadRigTemplate("dog", { poseFolders: [path()] });
    expect(animationOf(dog, "shake_hands").strips).toHaveLength(8);
    const pawHeight = (address) => dog.pivot.y - frameAt(dog, address).anchors.forepaw_r.y;
    expect(pawHeight("shake_hands/side/0") - pawHeight("sit/side/0")).toBe(6);
    expect(checkPoseFile(nodeHost, path("shake_hands.toml")).errors).toEqual([]);
  });

  it("trades sides with `swap`, and draws a patch in a facing and in its mirror", () => {
    const text = `${STILL}forepaw_r = [1.5, 4, 6]\n[[frames]]\nms = 100\nfrom = 0\nswap = true
[[patches]]\nframe = 1\nfacing = "side"\nat = [-3, -8]\ntones = "b"\nlabels = "E"\n`;
    const cat = withOnlyPose("cat", text);
    expect(frameAt(cat, "mine/side/1").anchors.forepaw_l.y).toBe(
      frameAt(cat, "mine/side/0").anchors.forepaw_r.y,
    );
    const at = (address, x) => {
      const { tone, label } = frameAt(cat, address);
      const index = (cat.pivot.y - 8) * cat.width + cat.pivot.x + x;
      return [tone[index], label[index]];
    };
    expect(at("mine/side/1", -3)).toEqual([Tone.blush, labelOf(cat.plan, "ear_r")]);
    expect(at("mine/side_l/1", 2)).toEqual([Tone.blush, labelOf(cat.plan, "ear_l")]);
  });

  it.each([
    ["forpaw = [1, 1, 1]", /^4: .*`forpaw`.*`forepaw`/],
    ['use = ["seeted"]', /^4: .*`seeted`.*`seated`/],
    ['stamp.face = "shutt"', /^4: .*`shutt`.*`shut`/],
    ["widths.tail = [2, 2]", /^4: give 5 widths/],
    ["facings.side_l.look = 45", /^4: .*`side_l`.*mirrored/],
    ["from = 0", /^4: `from` should name an earlier frame/],
  ])("locates the fault in %s", (line, message) => {
    const file = scratch({ "mine.toml": `${STILL}${line}\n` })("mine.toml");
    expect(located(checkPoseFile(nodeHost, file, "cat"))).toEqual([expect.stringMatching(message)]);
  });
});

describe("a creature's rig of one's own", () => {
  it("is checked and baked as the bundled one is", async () => {
    const path = await copyOf("slime");
    for (const name of ["idle", "run", "pounce", "hurt", "die"]) rmSync(path("poses", `${name}.toml`));
    expect((await spriteskin("check", path())).code).toBe(0);
    expect((await spriteskin("rig", "bake", path(), "--out", path("baked"))).code).toBe(0);
    const baked = await loadTemplateFolder(path("baked"), []);
    const slime = loadRigTemplate("slime");
    expect(comparable(baked)).toEqual(comparable({ ...slime, animations: [animationOf(slime, "walk")] }));
  });

  it.each([
    ["skeleton.toml", 'on = ["chest"] }', 'on = ["chst"] }', /`chst`.*`chest`/],
    ["skeleton.toml", 'stamps = "ears"', 'stamps = "eras"', /`eras`.*`ears`/],
    ["skeleton.toml", 'layers = ["tail", ', "layers = [", /should also list tail/],
    ["skeleton.toml", 'plan = "quadruped"', 'plan = "quadrupd"', /`quadrupd`.*`quadruped`/],
    ["skeleton.toml", "pivot = [28,", "pivot = [27,", /halfway across/],
    ["stamps/head.toml", "NNN", "NZN", /unknown letter `Z`/],
    ["builds/dog-pricked.toml", '= "ears-pricked"', '= "paw"', /should also draw up/],
  ])("locates a fault in %s: %s", async (name, from, to, message) => {
    const path = await copyOf("dog");
    const text = readFileSync(path(name), "utf8");
    writeFileSync(path(name), text.replace(from, to));
    const line = text.slice(0, text.indexOf(from)).split("\n").length;
    const [error] = checkRig(nodeHost, path()).errors;
    expect(error).toMatchObject({ file: path(name), line, message: expect.stringMatching(message) });
  });
});
