import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { handlesOf } from "../../src/animate/handles.ts";
import { BLANK_ANIMATION } from "../../src/animate/start.ts";
import { Loader } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { dress, frameImage } from "../../src/index.ts";
import { colorAt, cropImage, opaqueBounds } from "../../src/pixels/image.ts";
import { Animator } from "../../src/project/animate/animator.ts";
import { nameInProject, poseHomeOf } from "../../src/project/animate/pose-home.ts";
import { RigBuild } from "../../src/project/loading/rig-templates.ts";
import { Project } from "../../src/project/settings/project.ts";
import { FACINGS } from "../../src/template/facing.ts";
import { scratch } from "../support/cli.ts";

const loader = new Loader();
const animatorOf = async (text) => new Animator(loader, await loader.load({ path: "hero.toml", text }));

describe("a copy of an animation is dressed as a build dresses the original", () => {
  test.each([
    ['extends = "knight"', "slash"],
    ['extends = "knight"\nmoves = ["chop"]', "chop"],
    ['extends = "calico"', "walk"],
  ])("%s, %s", async (recipe, name) => {
    const animator = await animatorOf(recipe);
    const { outfit } = animator;
    const animations = outfit.template.animations.filter((one) => one.name === name);
    const character = dress({ ...outfit, template: { ...outfit.template, animations } }, { name: "" });
    const built = character.animations[0].strips.map(({ steps }) =>
      steps.map(({ frame }) => {
        const image = frameImage(character, frame);
        const box = opaqueBounds(image);
        return [box.x - character.pivot.x, box.y - character.pivot.y, cropImage(image, box).pixels.join()];
      }),
    );
    const { draft, dresser } = animator.perform({ path: `${name}.toml`, text: animator.textOf(name) });
    const shown = dresser.dress(draft);
    expect(
      shown.map(({ pictures }) => pictures.map(({ x, y, image }) => [x, y, image.pixels.join()])),
    ).toEqual(built);
  });
});

test("handles lie on the dressed figure, also once it has outgrown its cell", async () => {
  const animator = await animatorOf('extends = "knight"');
  for (const keys of ["", "hand_r.at = [4, 40, 0]\naltitude = 9\n"]) {
    const { draft, dresser } = animator.perform({ path: "test.toml", text: BLANK_ANIMATION + keys });
    const strips = dresser.dress(draft, 0);
    for (const [index, handles] of handlesOf(draft, 0, FACINGS).entries()) {
      const [{ x, y, image }] = strips[index].pictures;
      for (const handle of handles.filter(({ name }) => /^(hand_.|head|hip)$/.test(name)))
        expect(colorAt(image, Math.floor(handle.x - x), Math.floor(handle.y - y)), handle.name).not.toBe(0);
    }
  }
});

describe("a new folder of poses is named in the project", () => {
  test.each([
    ["", "mannequin-tall", 'poses = "poses"\n'],
    ["", "horse-deer", 'poses = { horse = "poses/horse" }\n'],
    ['poses = "old" # ours\n', "cat", 'poses = { mannequin = "old", cat = "poses/cat" } # ours\n'],
    ['[poses]\ncat = "poses"\n', "mannequin", '[poses]\ncat = "poses"\nmannequin = "poses/mannequin"\n'],
    ['poses = "old"\n', "mannequin-slim", 'poses = "old"\n'],
  ])("%j, for %s", (before, template, expected) => {
    const path = scratch({ "spriteskin.toml": before, "old/.keep": "", "poses/.keep": "" });
    const project = new Project(nodeHost, path("spriteskin.toml"));
    nameInProject(project, poseHomeOf(nodeHost, {}, new RigBuild(nodeHost, template, {}), project));
    expect(readFileSync(path("spriteskin.toml"), "utf8")).toBe(expected);
  });

  test("but never one that holds another rig's files", () => {
    const path = scratch({
      "spriteskin.toml": "",
      "poses/swish.toml": `${BLANK_ANIMATION}tail_tip = [0, 1, 0]\n`,
    });
    const project = new Project(nodeHost, path("spriteskin.toml"));
    expect(poseHomeOf(nodeHost, {}, new RigBuild(nodeHost, "mannequin", {}), project).folder).toBe(
      path("poses/mannequin"),
    );
  });
});
