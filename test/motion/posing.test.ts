import { describe, expect, test } from "vitest";
import { loadRigTemplate } from "../../src/hosts/node/index.ts";
import { templateFlaws } from "../../src/query/craft.ts";
import { CLIPS, only } from "../support/actor.ts";
import { converted, eventsOf, frameWith, lengthOf } from "./support.ts";

const { path, poses } = await converted();
const template = loadRigTemplate("mannequin", { poseFolders: [path("poses")] });
const stepsOf = (name, facing) =>
  template.animations.find((one) => one.name === name).strips.find(({ direction }) => direction === facing)
    .steps;

test("cycles loop, and actions that end as they began do not", () => {
  expect(Object.keys(poses).filter((name) => poses[name].loop)).toEqual([
    "idle",
    "walk",
    "walk_on",
    "retreat",
  ]);
});

test("a clip keeps its length, in a few frames", () => {
  for (const [at, { seconds }] of Object.values(CLIPS).entries()) {
    const pose = Object.values(poses)[at];
    expect(Math.abs(lengthOf(pose) - seconds * 1000)).toBeLessThanOrEqual(30);
    expect(pose.frames.length).toBeLessThanOrEqual(10);
  }
});

describe.each([
  ["right_punch", "hand_r", "hand_l"],
  ["left_punch", "hand_l", "hand_r"],
  ["right_kick", "foot_r", "foot_l"],
  ["left_kick", "foot_l", "foot_r"],
  ["sword_slash", "hand_r", "hand_l"],
])("%s", (name, limb, other) => {
  const { frames } = poses[name];
  const impact = frames.indexOf(frameWith(poses[name], "hit"));

  test("holds its wind-up and its impact round one quick smear", () => {
    const [windUp, smear, hit] = frames.slice(impact - 2, impact + 1);
    expect(eventsOf(poses[name]).filter((event) => event === "hit")).toHaveLength(1);
    expect(Math.min(windUp.ms, hit.ms)).toBeGreaterThanOrEqual(150);
    expect(smear.ms).toBeLessThanOrEqual(60);
    expect(smear.swing ?? smear.smear ?? smear.flash).toBeDefined();
  });

  test.each([
    ["side", 1],
    ["side_l", -1],
  ])("strikes ahead with its own side, facing %s", (facing, way) => {
    const ahead = (frame, anchor) => way * stepsOf(name, facing)[frame].frame.anchors[anchor].x;
    expect(frames[impact].acts).toBe(limb);
    expect(ahead(impact, limb)).toBeGreaterThan(ahead(impact, other) + 3);
    expect(ahead(impact, limb)).toBeGreaterThan(ahead(impact - 2, limb) + 8);
  });
});

test("a cut is a swing of what is held, from above and behind", () => {
  const { frames } = poses.sword_slash;
  const at = frames.findIndex(({ swing }) => swing);
  expect(frames[at - 1].hand_r.point[2]).toBeLessThan(0);
  expect(frames[at + 1].hand_r.point[2]).toBeGreaterThan(0.7);
});

describe("a gait", () => {
  test("has the ground's speed, whether or not the clip travels", () => {
    // A metre is ten pixels, its short steps are lengthened by two thirds, and a frame goes a whole number of pixels.
    expect([poses.walk.speed, poses.walk_on.speed]).toEqual([16, 16]);
    expect(eventsOf(poses.walk_on)).toEqual(["footstep", "footstep"]);
  });

  test("plants its feet", () => {
    const slides = templateFlaws(template).filter(
      ({ kind, address }) => kind === "sliding foot" && /^walk/.test(address),
    );
    expect(slides).toEqual([]);
    const planted = poses.walk_on.frames.map(({ foot_r }) => foot_r.at).filter(([, up]) => up === 0);
    expect(planted.length).toBeGreaterThanOrEqual(4);
    expect(planted.map(([, , forward], step) => forward + 2 * step)).toEqual(
      planted.map(() => planted[0][2]),
    );
  });

  test("that goes backward travels that way", () => {
    expect(poses.retreat.speed).toBeUndefined();
    expect(new Set(poses.retreat.frames.map(({ travel }) => String(travel)))).toEqual(new Set(["0,0,-2"]));
  });
});

test("a leap's distance is the game's to move, and the figure stays over its pivot", () => {
  const { frames } = poses.leap;
  expect(frames.reduce((total, { travel = [0, 0, 0] }) => total + travel[2], 0)).toBe(17);
  expect(Math.max(...frames.map(({ hip = [0, 0, 0] }) => Math.abs(hip[2])))).toBeLessThanOrEqual(2);
  expect(Math.max(...frames.map(({ hip = [0, 0, 0] }) => hip[1]))).toBeGreaterThan(5);
  expect(eventsOf(poses.leap)).toEqual(["takeoff", "land"]);
});

test("a fall ends flat, and across the view in every facing", () => {
  expect(eventsOf(poses.collapse)).toEqual(["land"]);
  for (const { steps } of template.animations.find(({ name }) => name === "collapse").strips) {
    const { hip, neck } = steps.at(-1).frame.anchors;
    expect([Math.abs(hip.x - neck.x), hip.y - neck.y]).toEqual([7, 0]);
  }
});

test("a breath of less than a pixel still shows, and so does each beat of a wave", () => {
  expect(poses.idle.frames.map(({ hip = [0, 0, 0] }) => hip[1])).toEqual([0, -1]);
  const outs = poses.hello.frames.map(({ hand_r }) => hand_r.to?.[0]).filter(Boolean);
  const turns = outs.filter((out, at) => (out - outs[at - 1]) * (outs[at + 1] - out) < 0);
  expect(turns.length).toBeGreaterThanOrEqual(3);
});

test("hands that meet over the actor's head stay off the sprite's, in every facing", () => {
  for (const { steps } of template.animations.find(({ name }) => name === "reach_up").strips) {
    const { head, anchors } = steps.at(-1).frame;
    for (const { x, y } of [anchors.hand_r, anchors.hand_l]) {
      expect(y).toBeLessThan(anchors.neck.y);
      expect(Math.hypot((x - head.x) / head.width - 0.5, (y - head.y) / head.height - 0.5)).toBeGreaterThan(
        0.44,
      );
    }
  }
});

describe("options", () => {
  test.each([1, 2, 5, 24, 64])("%i frames are given exactly", async (frames) => {
    const made = await converted({ clips: only("Idle", "Walk", "Right Punch", "Collapse") }, { frames });
    expect(Object.values(made.poses).map((pose) => pose.frames.length)).toEqual([
      frames,
      frames,
      frames,
      frames,
    ]);
    if (frames < 24)
      expect(() => loadRigTemplate("mannequin-small", { poseFolders: [made.path("poses")] })).not.toThrow();
  });

  test("exaggeration leans further", async () => {
    const leans = [];
    for (const exaggeration of [0.5, 1, 2])
      leans.push(
        frameWith(
          (await converted({ clips: only("Sword Slash") }, { exaggeration })).poses.sword_slash,
          "hit",
        ).lean,
      );
    expect(leans[0]).toBeLessThan(leans[1]);
    expect(leans[1]).toBeLessThan(leans[2]);
  });

  test("a part of a clip can be taken, and made to loop", async () => {
    const { hello } = (await converted({ clips: only("Hello") }, { start: 0.45, end: 0.95, loop: true }))
      .poses;
    expect([hello.loop, lengthOf(hello)]).toEqual([true, 500]);
    expect(hello.frames.every(({ hand_r }) => hand_r.to[1] > 0)).toBe(true);
  });
});
