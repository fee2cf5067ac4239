import { describe, expect, it } from "vitest";
import { bundledBuildNames, loadRigTemplate } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { boundsOf } from "../../src/pixels/geometry.ts";
import { humanoidBuildNames } from "../../src/project/loading/rigs.ts";
import { templateFlaws } from "../../src/query/craft.ts";
import { labelOf } from "../../src/template/body-plan.ts";
import { FACINGS } from "../../src/template/facing.ts";
import { packTemplate, unpackTemplate } from "../../src/template/pack.ts";
import { distinctFramesOf, stepsOf } from "../../src/template/steps.ts";
import { Tone } from "../../src/template/tone.ts";
import { animationOf } from "../rig/frames.ts";
import { withOnlyPose } from "./one-pose.ts";

const QUADRUPEDS = ["cat", "dog", "dog-pricked"];
const NAMES = [...QUADRUPEDS, "slime"];
const PAWS = ["forepaw_r", "forepaw_l", "hindpaw_r", "hindpaw_l"];
const DOG_TRICKS = ["play_bow", "beg"];
const OWN_ANIMATIONS = {
  cat: ["loaf", "groom", "ponder", "climb", "play", "bat"],
  dog: DOG_TRICKS,
  "dog-pricked": DOG_TRICKS,
};
const templates = Object.fromEntries(NAMES.map((name) => [name, loadRigTemplate(name)]));

const stripOf = (template, animation, facing) =>
  animationOf(template, animation).strips.find(({ direction }) => direction === facing).steps;

function pixelsOf({ plan }, frame, part) {
  return [...frame.label.keys()]
    .filter((index) => frame.label[index] === labelOf(plan, part) && frame.tone[index] !== Tone.ink)
    .map((index) => ({
      x: index % frame.width,
      y: Math.floor(index / frame.width),
      along: frame.surface.along[index] / 255,
      around: frame.surface.around[index],
    }));
}

const mean = (pixels, key) => pixels.reduce((sum, pixel) => sum + pixel[key], 0) / pixels.length;

it("lists the creatures among the templates, but not among the humanoids", () => {
  const people = humanoidBuildNames(nodeHost);
  expect(bundledBuildNames().slice(0, people.length)).toEqual(people);
  expect(bundledBuildNames().slice(people.length)).toEqual(
    expect.arrayContaining([
      ...NAMES,
      ..."horse cow sheep pig chicken bird bat spider snake ghost dragon".split(" "),
    ]),
  );
});

describe.each(NAMES)("%s", (name) => {
  const template = templates[name];

  it("has no flaws of craft", () => {
    expect(templateFlaws(template)).toEqual([]);
  });

  it("has each animation in eight facings", () => {
    const resting = name === "slime" ? [] : ["sit", "sleep"];
    const expected = [
      "idle",
      "walk",
      "run",
      ...resting,
      "pounce",
      "hurt",
      "die",
      ...(OWN_ANIMATIONS[name] ?? []),
    ];
    expect(template.animations.map((animation) => animation.name)).toEqual(expected);
    for (const { strips } of template.animations)
      expect(strips.map(({ direction }) => direction)).toEqual(FACINGS);
  });

  it("labels exactly what it draws", () => {
    for (const { label, tone } of distinctFramesOf(template))
      expect(label.every((value, index) => (value === 0) === (tone[index] === Tone.none))).toBe(true);
  });

  it("tells of its footsteps and its strike", () => {
    const eventsOf = (animation) => stripOf(template, animation, "side").flatMap(({ events }) => events);
    expect(eventsOf("walk")).toContain("footstep");
    expect(eventsOf("run")).toContain("footstep");
    expect(eventsOf("pounce")).toContain("hit");
  });

  it("anchors each eye on an iris, with the right eye on the screen's left", () => {
    const [{ frame }] = stripOf(template, "idle", "down");
    const { eye_r, eye_l } = frame.anchors;
    for (const { x, y } of [eye_r, eye_l])
      expect(frame.feature[Math.floor(y) * frame.width + Math.floor(x)]).toBe(1);
    expect(eye_r.x).toBeLessThan(eye_l.x);
  });

  it("survives being precompiled", () => {
    const [packed, composed] = [unpackTemplate(packTemplate(template)), template].map(
      (one) => stripOf(one, "run", "down_side_l")[1].frame,
    );
    expect([packed.label, packed.surface, packed.head]).toEqual([
      composed.label,
      composed.surface,
      composed.head,
    ]);
  });
});

describe.each(QUADRUPEDS)("the body of %s", (name) => {
  const template = templates[name];

  it.each(["walk", "run"])("keeps a planted paw still on the ground in a %s", (animation) => {
    const { speed } = animationOf(template, animation);
    const steps = stripOf(template, animation, "side");
    const groundY = stripOf(template, "idle", "side")[0].frame.anchors.forepaw_r.y;
    for (const paw of PAWS) {
      const slides = steps.flatMap(({ frame, ms }, position) => {
        const [from, to] = [frame, steps[(position + 1) % steps.length].frame].map((one) => one.anchors[paw]);
        return from.y === groundY && to.y === groundY ? [Math.abs(to.x - from.x + (speed * ms) / 1000)] : [];
      });
      expect(slides.length).toBeGreaterThan(0);
      expect(Math.max(...slides)).toBeLessThan(0.1);
    }
  });

  it("runs `along` from chest to rump, with the spine above and the near side's sign", () => {
    for (const [facing, sign] of [
      ["side", 1],
      ["side_l", -1],
    ] as const) {
      for (const { frame } of ["walk", "run"].flatMap((animation) => stripOf(template, animation, facing))) {
        const torso = pixelsOf(template, frame, "torso");
        const where = (test) => torso.filter(test);
        const [chest, rump] = [where(({ along }) => along < 0.5), where(({ along }) => along > 0.7)];
        const spine = where(({ around }) => Math.abs(around) > 120);
        const belly = where(({ around }) => Math.abs(around) < 60);
        expect((mean(chest, "x") - mean(rump, "x")) * sign).toBeGreaterThan(2);
        expect(mean(spine, "y")).toBeLessThan(mean(belly, "y"));
        expect(mean(torso, "around") * sign).toBeGreaterThan(45);
      }
    }
  });

  it("turns its belly up in a pose that rolls", () => {
    const text = "loop = true\n[[frames]]\nms = 100\nroll = 180\n";
    const rolled = withOnlyPose(name, text);
    const torso = pixelsOf(rolled, stripOf(rolled, "mine", "side")[0].frame, "torso");
    const belly = torso.filter(({ around }) => Math.abs(around) < 60);
    expect(mean(belly, "y")).toBeLessThan(mean(torso, "y"));
  });

  it.each(["down", "up"])("stands on four paws that all show when it faces %s", (facing) => {
    const [{ frame }] = stripOf(template, "idle", facing);
    expect(PAWS.filter((paw) => pixelsOf(template, frame, paw).length === 0)).toEqual([]);
  });

  it.each([
    ["down", 1],
    ["up", -1],
  ])("strikes straight ahead when it faces %s", (facing, sign) => {
    const { frame } = stripOf(template, "pounce", facing).find(({ events }) => events.includes("hit"));
    const [effect, head] = ["fx", "head"].map((part) => pixelsOf(template, frame, part));
    expect(Math.abs(mean(effect, "x") - mean(head, "x"))).toBeLessThan(2);
    expect((mean(effect, "y") - mean(head, "y")) * sign).toBeGreaterThan(5);
  });

  it.each(["down", "up"])("dies with its head laid low, from %s", (facing) => {
    const { frame } = stripOf(template, "die", facing).at(-1);
    const [{ frame: standing }] = stripOf(template, "idle", facing);
    const [fallen, held] = [frame, standing].map((one) => mean(pixelsOf(template, one, "head"), "y"));
    expect(fallen - held).toBeGreaterThan(5);
    if (facing === "down") expect(frame.anchors.eye_r ?? frame.anchors.eye_l).toBeDefined();
  });

  it("shows the tip of its tail in every frame of a walk", () => {
    const walk = stepsOf({ animations: [animationOf(template, "walk")] });
    const tipless = walk.filter(
      ({ step }) => !pixelsOf(template, step.frame, "tail").some(({ along }) => along > 0.75),
    );
    expect(tipless.map(({ address }) => address)).toEqual([]);
  });
});

it("stands a cat at half a mannequin's height, and a dog above it", () => {
  const heightOf = (name) => {
    const [{ frame }] = stripOf(templates[name], "idle", "side");
    const tail = labelOf(templates[name].plan, "tail");
    return boundsOf(frame, (index) => frame.label[index] !== 0 && frame.label[index] !== tail).height;
  };
  expect([heightOf("cat"), heightOf("dog")]).toEqual([16, 20]);
});

it("keeps a climbing cat's gripping paw still on the wall", () => {
  const steps = stripOf(templates.cat, "climb", "side").slice(0, 3);
  const heights = steps.map(({ frame }) => frame.anchors.forepaw_r.y);
  expect(heights.map((y) => y - heights[0])).toEqual([0, 2, 4]);
});

it("keeps a slime's gloss on the left in every facing", () => {
  for (const { steps } of animationOf(templates.slime, "idle").strips) {
    const { tone, width } = steps[0].frame;
    expect(tone.lastIndexOf(Tone.highlight) % width).toBeLessThan(templates.slime.pivot.x);
  }
});
