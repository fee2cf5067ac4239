import { describe, expect, it } from "vitest";
import { loadRigTemplate } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { boundsOf } from "../../src/pixels/geometry.ts";
import { humanoidBuildNames } from "../../src/project/loading/rigs.ts";
import { templateFlaws } from "../../src/query/craft.ts";
import { FACINGS } from "../../src/template/facing.ts";
import type { Frame, Template } from "../../src/template/model.ts";
import type { Proportions } from "../../src/template/proportions.ts";
import { distinctFramesOf, stepsOf } from "../../src/template/steps.ts";
import { Feature, Tone } from "../../src/template/tone.ts";
import { faultsOf } from "./faults.ts";
import { animationOf, fillBoxOf, fillOf, frameAt } from "./frames.ts";

const ANIMATIONS =
  "idle walk run jump attack interact slash thrust shoot cast hurt die sit carry push wave rotate";
const PROPORTIONS: Record<string, Proportions> = {
  "as drawn": {},
  smallest: { height: -4, limb_width: -1, torso_width: -2, foot_size: -1 },
  largest: { height: 6, limb_width: 2, torso_width: 4, foot_size: 2 },
  lanky: { height: 5, limb_width: -1, torso_width: -1, foot_size: 2 },
  squat: { height: -3, limb_width: 1, torso_width: 3, foot_size: -1 },
};
const LARGE = ["mannequin-tall", "mannequin-tall-slim", "mannequin-giant"];
const CELLS = {
  "mannequin-small": [24, { x: 12, y: 22 }],
  "mannequin-tall": [72, { x: 36, y: 67 }],
  "mannequin-tall-slim": [72, { x: 36, y: 67 }],
  "mannequin-giant": [112, { x: 56, y: 102 }],
};
const CASES = humanoidBuildNames(nodeHost).flatMap((build) =>
  Object.keys(PROPORTIONS).map((shape) => [build, shape]),
);

const framesOf = (template: Template, name: string, facing: string): Frame[] =>
  stepsOf(template).flatMap(({ address, step }) =>
    address.startsWith(`${name}/${facing}/`) ? step.frame : [],
  );

const bottomOf = (frame: Frame): number => {
  const box = boundsOf(frame, (index) => frame.tone[index] !== Tone.none);
  return box ? box.y + box.height : 0;
};

describe.each(CASES)("%s, %s", (build, shape) => {
  const template = loadRigTemplate(build, { proportions: PROPORTIONS[shape] });
  const ground = template.pivot.y - 1;

  it("has a whole, outlined, unclipped figure with its anchors in every frame", () => {
    expect(faultsOf(template)).toEqual([]);
  });

  it("stands with flat soles on the ground line", () => {
    for (const frame of FACINGS.flatMap((facing) => framesOf(template, "idle", facing))) {
      expect(bottomOf(frame)).toBe(template.pivot.y);
      const feet = [...fillOf(template, frame, "foot_r"), ...fillOf(template, frame, "foot_l")];
      const sole = feet.filter((index) => Math.floor(index / frame.width) === ground - 1);
      expect(sole.length).toBeGreaterThanOrEqual(3);
    }
  });

  it.each(["walk", "run", "carry", "push"])("keeps a planted foot still at the speed of %s", (name) => {
    const { speed = 0, strips } = animationOf(template, name);
    for (const [facing, heading] of [
      ["side", 1],
      ["side_l", -1],
    ] as const) {
      const steps = strips.find(({ direction }) => direction === facing)?.steps ?? [];
      const slides = steps.flatMap(({ frame, ms }, position) =>
        ["foot_r", "foot_l"].flatMap((foot) => {
          const now = frame.anchors?.[foot];
          const next = steps[(position + 1) % steps.length].frame.anchors?.[foot];
          return now?.y === ground && next?.y === ground
            ? next.x - now.x + (heading * speed * ms) / 1000
            : [];
        }),
      );
      expect(slides.length).toBeGreaterThanOrEqual(2);
      for (const slide of slides) expect(slide).toBeCloseTo(0, 2);
    }
  });

  it("has its right arm on its right", () => {
    const armOffset = (address: string): number => {
      const frame = frameAt(template, address);
      return fillBoxOf(template, frame, "arm_r").x - fillBoxOf(template, frame, "arm_l").x;
    };
    expect(armOffset("idle/down/0")).toBeLessThan(0);
    expect(armOffset("idle/up/0")).toBeGreaterThan(0);
    for (const { address, step } of stepsOf(template)) {
      const { neck, shoulder_r: right, shoulder_l: left } = step.frame.anchors ?? {};
      const [frontX, , frontZ] = neck.aim ?? [0, 0, 0];
      if (step.frame.head.turns) continue;
      expect((right.depth - left.depth) * frontX - (right.x - left.x) * frontZ, address).toBeGreaterThan(0);
    }
  });
});

describe("the bundled builds", () => {
  it("are eight, with the default first", () => {
    expect(humanoidBuildNames(nodeHost)).toEqual([
      "mannequin",
      "mannequin-child",
      "mannequin-giant",
      "mannequin-heavy",
      "mannequin-slim",
      "mannequin-small",
      "mannequin-tall",
      "mannequin-tall-slim",
    ]);
  });

  it.each(humanoidBuildNames(nodeHost).filter((build) => !LARGE.includes(build)))(
    "%s has no flaws of craft",
    (build) => {
      expect(templateFlaws(loadRigTemplate(build))).toEqual([]);
    },
  );

  it.each(LARGE)("%s has no flaws of craft but a rare uneven step or blip", (build) => {
    const template = loadRigTemplate(build);
    const flaws = templateFlaws(template);
    expect(flaws.filter(({ kind }) => kind !== "jaggy" && kind !== "flicker")).toEqual([]);
    expect(flaws.length).toBeLessThan(distinctFramesOf(template).length / 25);
  });

  it.each(humanoidBuildNames(nodeHost))(
    "%s has every animation, in its own cell, under one head",
    (build) => {
      const [side, pivot] = CELLS[build] ?? [48, { x: 24, y: 42 }];
      const size = build === "mannequin-small" ? [10, 9] : [14, 13];
      const template = loadRigTemplate(build);
      expect([template.width, template.height, template.pivot]).toEqual([side, side, pivot]);
      expect(template.animations.map(({ name }) => name).join(" ")).toBe(ANIMATIONS);
      for (const { name, strips } of template.animations) {
        expect(strips.map(({ direction }) => direction)).toEqual(name === "rotate" ? ["all"] : FACINGS);
      }
      for (const { head } of distinctFramesOf(template)) {
        expect([head.width, head.height]).toEqual(head.turns ? size.toReversed() : size);
      }
    },
  );
});

describe("the mannequin", () => {
  const template = loadRigTemplate("mannequin");
  const eventsOf = (name: string): string[] =>
    animationOf(template, name).strips[0].steps.flatMap((step) => step.events);

  it("turns through the facings in order", () => {
    expect(framesOf(template, "rotate", "all").map(({ facing }) => facing)).toEqual(FACINGS);
  });

  it("carries its events, and smears before a hit", () => {
    expect(eventsOf("walk")).toEqual(["footstep", "footstep"]);
    expect(eventsOf("attack")).toEqual(["hit", "hit"]);
    const hits = stepsOf(template).filter(({ step }) => step.events.includes("hit"));
    for (const { address, strip, position } of hits) {
      expect(fillOf(template, strip.steps[position - 1].frame, "fx").length, address).toBeGreaterThan(8);
    }
  });

  it("marks the eyes that show, and shuts them to blink", () => {
    const irises = ({ feature = new Uint8Array() }: Frame): number =>
      feature.filter((value) => value === Feature.iris).length;
    expect(framesOf(template, "rotate", "all").map(irises)).toEqual([4, 4, 2, 0, 0, 0, 2, 4]);
    expect(framesOf(template, "idle", "down").map(irises)).toContain(0);
    for (const [facing, names] of [
      ["down", ["eye_r", "eye_l"]],
      ["side", ["eye_r"]],
      ["side_l", ["eye_l"]],
    ] as const) {
      const { anchors = {}, feature, width } = frameAt(template, `idle/${facing}/0`);
      expect(Object.keys(anchors).filter((name) => name.startsWith("eye"))).toEqual(names);
      for (const { x, y } of names.map((name) => anchors[name])) {
        expect(feature?.[Math.floor(y) * width + Math.floor(x)]).toBe(Feature.iris);
      }
    }
  });

  it("shows a zipper's place from the front only, and grows `along` down the leg", () => {
    const zipperOf = (facing: string): number[] => {
      const frame = frameAt(template, `idle/${facing}/0`);
      const zipper = fillOf(template, frame, "torso").filter(
        (index) => Math.abs(frame.surface?.around[index] ?? 180) <= 12,
      );
      return [...new Set(zipper.map((index) => index % frame.width))];
    };
    expect(zipperOf("down")).toEqual([23, 24]);
    expect(Math.min(...zipperOf("down_side"))).toBeGreaterThan(24);
    expect(zipperOf("up")).toEqual([]);

    const frame = frameAt(template, "idle/down/0");
    const column = fillOf(template, frame, "leg_r").filter((index) => index % frame.width === 21);
    const along = column.map((index) => frame.surface?.along[index] ?? 0);
    expect(along).toEqual(along.toSorted((a, b) => a - b));
    expect([along[0] < 30, Math.max(...along) > 225]).toEqual([true, true]);
  });

  it("aims held things by the action", () => {
    const aimAt = (address: string, hand: string): readonly number[] =>
      frameAt(template, address).anchors?.[hand].aim ?? [];
    expect(aimAt("thrust/side/3", "hand_r")).toEqual([1, 0, 0]);
    expect(aimAt("thrust/side_l/3", "hand_r")).toEqual([-1, 0, 0]);
    expect(aimAt("shoot/down_side/2", "hand_l")).toEqual([0, -1, 0]);
    expect(aimAt("die/down/5", "hand_r")[1]).toBe(0);
  });

  it.each(FACINGS)("carries a blade at one angle, whether it stands, walks or runs %s", (facing) => {
    const frames = ["idle", "walk", "run"].flatMap((name) => framesOf(template, name, facing));
    expect(new Set(frames.map(({ anchors }) => String(anchors?.hand_r.aim))).size).toBe(1);
  });

  it("turns by degrees as it dies, never by a quarter at once", () => {
    for (const facing of FACINGS) {
      const fronts = framesOf(template, "die", facing)
        .filter(({ head }) => !head.turns)
        .map(({ anchors }) => anchors?.hip.aim ?? [0, 0, 0])
        .map(([x, , depth]) => Math.atan2(x, depth));
      for (const [position, front] of fronts.slice(1).entries()) {
        expect(Math.cos(front - fronts[position]), facing).toBeGreaterThan(0.45);
      }
    }
  });

  it("changes by its proportions, and grows its cell to fit", () => {
    const large = loadRigTemplate("mannequin", { proportions: PROPORTIONS.largest });
    const sizes = [template, large].map((one) => {
      const frame = frameAt(one, "idle/down/0");
      return [one.pivot.y - frame.head.y, fillBoxOf(one, frame, "foot_r").height];
    });
    expect(sizes).toEqual([
      [32, 2],
      [38, 4],
    ]);
    expect(large.height).toBeGreaterThan(48);
  });
});
