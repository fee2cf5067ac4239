import { describe, expect, test } from "vitest";
import { Loader, loadRigTemplate } from "../../src/hosts/node/index.ts";
import { dress, frameImage } from "../../src/index.ts";
import { opaqueBounds } from "../../src/pixels/image.ts";
import { scratch } from "../support/cli.ts";
import { animationOf, fillOf, frameAt } from "./frames.ts";

const RELEASED = ["mannequin", "mannequin-slim", "mannequin-heavy", "mannequin-child", "mannequin-small"];
const LARGE = ["mannequin-tall", "mannequin-tall-slim", "mannequin-giant"];
const WITH_LINES = [...RELEASED.slice(0, -1), ...LARGE];

/** Each animation's length in 0.1.0, and the frames of its events. */
const TIMELINES = {
  idle: "9",
  walk: "6 0:footstep 3:footstep",
  run: "6 0:footstep 3:footstep",
  jump: "6 1:takeoff 4:land",
  attack: "7 2:hit 5:hit",
  interact: "5 2:touch",
  slash: "5 3:hit",
  thrust: "5 3:hit",
  shoot: "5 3:release",
  cast: "6 3:release",
  hurt: "4 0:hurt",
  die: "6 3:land",
  sit: "4",
  carry: "6 0:footstep 3:footstep",
  push: "6 0:footstep 3:footstep",
  wave: "4",
  rotate: "8",
};

const timelineOf = ({ strips: [{ steps }] }) =>
  [steps.length, ...steps.flatMap(({ events }, at) => events.map((event) => `${at}:${event}`))].join(" ");

const rowWidths = (frame, pixels) => {
  const rows = new Map();
  for (const index of pixels) {
    const y = Math.floor(index / frame.width);
    rows.set(y, (rows.get(y) ?? 0) + 1);
  }
  return [...rows.values()];
};

test.each(RELEASED)("%s keeps the released frame counts and events", (build) => {
  const { animations } = loadRigTemplate(build);
  expect(Object.fromEntries(animations.map((one) => [one.name, timelineOf(one)]))).toEqual(TIMELINES);
});

describe.each(LARGE)("%s", (build) => {
  const template = loadRigTemplate(build);
  const front = frameAt(template, "idle/down/0");

  test("has its height, and walks and runs in eight frames", () => {
    const height = template.pivot.y - front.head.y;
    expect(Math.abs(height - (build === "mannequin-giant" ? 64 : 46))).toBeLessThanOrEqual(2);
    for (const name of ["walk", "run"])
      expect(timelineOf(animationOf(template, name))).toBe("8 0:footstep 4:footstep");
  });

  test("has a waist, and legs that taper", () => {
    const trunk = rowWidths(front, fillOf(template, front, "torso"));
    const waist = Math.min(...trunk.slice(trunk.length / 2));
    expect(Math.max(...trunk.slice(0, trunk.length / 2)) - waist).toBeGreaterThanOrEqual(2);
    const leg = rowWidths(front, fillOf(template, front, "leg_r"));
    expect(Math.max(...leg.slice(0, leg.length / 3))).toBeGreaterThan(leg.at(-2));
  });

  test("plays a walk of the user's in place of its own", async () => {
    const path = scratch({
      "hero.toml": `template = "${build}"\nposes = "poses"`,
      "poses/walk.toml": "loop = true\n[[frames]]\nms = 100\n",
    });
    expect(timelineOf(animationOf((await new Loader().load(path("hero.toml"))).template, "walk"))).toBe("1");
  });
});

test("the giant's belly hangs below his hips in front, and not behind", () => {
  const template = loadRigTemplate("mannequin-giant");
  const belowHips = (facing) => {
    const frame = frameAt(template, `idle/${facing}/0`);
    const lastRow = Math.floor(Math.max(...fillOf(template, frame, "torso")) / frame.width);
    return lastRow - frame.anchors.hip.y;
  };
  expect(belowHips("down") - belowHips("up")).toBeGreaterThanOrEqual(2);
});

describe.each(WITH_LINES)("the body of %s", (build) => {
  const template = loadRigTemplate(build);
  const walk = (facing) =>
    animationOf(template, "walk").strips.find(({ direction }) => direction === facing).steps;

  test("has a line between the near forearm and the trunk, all through a walk in profile", () => {
    for (const { frame } of walk("side")) {
      const trunk = new Set(fillOf(template, frame, "torso"));
      const forearm = fillOf(template, frame, "arm_r").filter((index) => frame.surface.along[index] > 128);
      const pixels = [...forearm, ...fillOf(template, frame, "hand_r")];
      expect(pixels.length).toBeGreaterThan(3);
      const melting = pixels.filter((index) =>
        [-1, 1, -frame.width, frame.width].some((step) => trunk.has(index + step)),
      );
      expect(melting).toEqual([]);
    }
  });

  test("turns its shoulders against its hips", () => {
    const [{ frame }] = walk("side");
    const { shoulder_r, shoulder_l, foot_r, foot_l } = frame.anchors;
    expect(foot_r.x).toBeGreaterThan(foot_l.x);
    expect(shoulder_r.x).toBeLessThan(shoulder_l.x - 1);
  });
});

test("a head that nods takes its hat along", async () => {
  const pose = (nod) => `[[frames]]\nms = 100\nnod = ${nod}\n`;
  const path = scratch({
    "hero.toml": 'poses = "poses"\nwear = [{ item = "crown" }]',
    "poses/agree.toml": `loop = false\n${[-1, 0, 1].map(pose).join("")}`,
  });
  const character = dress(await new Loader().load(path("hero.toml")), { name: "" });
  const { steps } = animationOf(character, "agree").strips.find(({ direction }) => direction === "side");
  const peaks = steps.map(({ frame }) => {
    const image = frameImage(character, frame);
    const row = opaqueBounds(image).y * image.width;
    return image.pixels.subarray(row, row + image.width).findIndex(Boolean);
  });
  expect(peaks[0]).toBeLessThan(peaks[1]);
  expect(peaks[1]).toBeLessThan(peaks[2]);
});
