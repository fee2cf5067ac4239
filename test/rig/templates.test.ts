import { describe, expect, it } from "vitest";
import { loadRigTemplate } from "../../src/hosts/node/index.ts";
import { answeringAnimations, chosenAnimations, unknownAnimation } from "../../src/template/choice.ts";
import { groundVelocity } from "../../src/template/ground.ts";
import { readDrawnTemplate } from "../../src/template/read-folder.ts";

/** A figure of two pixels that walks, with more keys for that animation. */
function walker(keys: string) {
  const text = `cell = [2, 1]\n[[animations]]\nname = "walk"\n${keys}`;
  const labels = [{ path: "labels/000.txt", text: "00 |..|HT|\n" }];
  return readDrawnTemplate({ name: "walker", manifest: { path: "template.toml", text }, labels });
}

describe("an artist's template", () => {
  it.each([
    ["its twin's speed", "{ side = 10 }", -10],
    ["a speed that is given to it", "{ side = 10, side_l = 12 }", -12],
  ])("moves a mirrored facing at %s", (_, speeds, across) => {
    const { camera, animations } = walker(
      `speed = 30\nspeeds = ${speeds}\nfacings.side = { frames = [0], ms = 100 }`,
    );
    expect(camera && groundVelocity(camera, animations[0], "side_l")).toEqual([across, 0]);
  });

  it("reads a position that is written with leading zeros, as label files are named", () => {
    const notes = 'events = { 01 = ["footstep"] }, travel = { 001 = [2, 0] }';
    const [{ strips }] = walker(`facings.side = { frames = [0, 0], ms = 100, ${notes} }`).animations;
    expect(strips[0].steps[1]).toMatchObject({ events: ["footstep"], travel: [2, 0] });
  });
});

describe("an animation that a rig's template lacks", () => {
  const template = loadRigTemplate("mannequin");

  it.each([
    ["roll", /^[^;]*unknown animation `roll`; it is a move, so add it to `moves` in the recipe$/],
    ["salute", /choose from idle, .*; for a pose file of your own, name its folder in the recipe's `poses`$/],
    ["wlak", /did you mean `walk`\?$/],
  ])("says how to get `%s`", (name, message) => {
    expect(() => chosenAnimations({ ...template, template }, { anims: [name] })).toThrow(message);
    expect(() =>
      answeringAnimations({ name: "hero", template }, { anims: [name] }, unknownAnimation),
    ).toThrow(message);
  });
});
