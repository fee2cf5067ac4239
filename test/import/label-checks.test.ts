import { mkdirSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadRigTemplate } from "../../src/hosts/node/index.ts";
import { swapSides } from "../../src/import/deciding/side-swaps.ts";
import { type GuessedFrame, steadySides } from "../../src/import/deciding/steady.ts";
import { HUMAN } from "../../src/import/labels/humanoid-parts.ts";
import { labelFlaws } from "../../src/query/label-checks.ts";
import { labelOf } from "../../src/template/body-plan.ts";
import type { Frame, Template } from "../../src/template/model.ts";
import { formatTemplateFolder } from "../../src/template/write-folder.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { asDrawn } from "./creature-scoring.ts";
import { scoreSwaps } from "./swap-scoring.ts";

const mannequin = loadRigTemplate("mannequin");
const [ARM_R, ARM_L, HAND_R, TORSO] = ["arm_r", "arm_l", "hand_r", "torso"].map((name) =>
  labelOf(mannequin.plan, name),
);

/** One strip of the mannequin, with its second frame changed. */
function spoilt(name: string, facing: string, change: (frame: Frame) => Partial<Frame>): Template {
  const animations = mannequin.animations
    .filter((animation) => animation.name === name)
    .map((animation) => {
      const [{ direction, steps }] = animation.strips.filter((strip) => strip.direction === facing);
      const frame = { ...steps[1].frame, ...change(steps[1].frame) };
      return { ...animation, strips: [{ direction, steps: steps.with(1, { ...steps[1], frame }) }] };
    });
  return { ...mannequin, animations };
}

function kindsIn(template: Template): string[] {
  return labelFlaws(template).map(({ kind, address }) => `${kind} ${address}`);
}

describe("label checks", () => {
  test("exact labels pass, although limbs cross and hide in a walk and a run", () => {
    const animations = mannequin.animations.filter(({ name }) => ["idle", "walk", "run"].includes(name));
    expect(kindsIn({ ...mannequin, animations })).toEqual([]);
  });

  test.each([
    ["walk", "down", "arms"],
    ["walk", "up", "legs"],
    ["idle", "side", "arms"],
    ["idle", "down_side", "legs"],
    ["run", "side", "arms"],
    ["run", "side", "legs"],
  ] as const)("swapped sides: %s/%s, %s", (name, facing, limbs) => {
    const template = spoilt(name, facing, ({ label }) => ({ label: swapSides(label, limbs, HUMAN) }));
    expect(kindsIn(template)).toEqual([`sides swap ${name}/${facing}/1`]);
  });

  test.each(["mannequin", "mannequin-small"])("on %s, nine planted swaps in ten are named", (build) => {
    const { caught, falseAlarms } = scoreSwaps(asDrawn(loadRigTemplate(build)), 2);
    expect(caught).toBeGreaterThan(0.9);
    expect(falseAlarms).toBeLessThan(0.005);
  });

  test("a part that is still drawn but has lost its label", () => {
    const [idle] = mannequin.animations;
    const [{ frame }] = idle.strips[0].steps;
    const spoiltFrame = { ...frame, label: frame.label.map((value) => (value === HAND_R ? TORSO : value)) };
    const steps = [frame, spoiltFrame, frame].map((shown) => ({ frame: shown, ms: 100, events: [] }));
    const animations = [{ ...idle, strips: [{ direction: "down" as const, steps }] }];
    expect(kindsIn({ ...mannequin, animations })).toEqual(["part vanishes idle/down/1"]);
  });

  test("a part in two places", () => {
    const foot = labelOf(mannequin.plan, "foot_l");
    const template = spoilt("idle", "down", ({ label }) => ({
      label: label.map((value) => (value === foot ? ARM_R : value)),
    }));
    expect(kindsIn(template)).toContain("part splits idle/down/1");
  });

  test("a head box that has left the head", () => {
    const template = spoilt("walk", "side", ({ head }) => ({ head: { ...head, y: head.y + 6 } }));
    expect(kindsIn(template)).toContain("head jumps walk/side/1");
  });

  test("check names the command that mends a swap, and is quiet after it", async () => {
    const path = scratch();
    const template = spoilt("walk", "down", ({ label }) => ({ label: swapSides(label, "arms", HUMAN) }));
    for (const folder of ["labels", "planes"]) mkdirSync(path(folder));
    for (const file of formatTemplateFolder(template)) writeFileSync(path(file.path), file.text);
    expect((await spriteskin("check", path())).stderr).toContain("swap DIR walk/down/1 --arms");
    await spriteskin("swap", path(), "walk/down/1", "--arms");
    expect((await spriteskin("check", path())).stderr).not.toContain("sides swap");
  });
});

describe("steadying a guess", () => {
  test.each([
    [false, ARM_R],
    [true, ARM_L],
  ])("an unsure swap is undone unless the frame is a key (key: %s)", (isKey, wanted) => {
    const { frame } = mannequin.animations[0].strips[0].steps[0];
    const frames = [200, 150, 200].map(
      (sureness, position): GuessedFrame => ({
        ...frame,
        label: position === 1 ? swapSides(frame.label, "arms", HUMAN) : frame.label.slice(),
        confidence: new Uint8Array(frame.label.length).fill(sureness),
        isKey,
      }),
    );
    const facings = { down: { frames: [0, 1, 2], ms: 100 } };
    steadySides([{ name: "idle", aliases: [], loop: true, facings }], (number) => frames[number], HUMAN);
    expect(frames[1].label[frame.label.indexOf(ARM_R)]).toBe(wanted);
  });
});
