import { beforeAll, describe, expect, test } from "vitest";
import { marksOf } from "../../src/export/marks.ts";
import { dress, stepsOf } from "../../src/index.ts";
import { characterFlaws, templateFlaws } from "../../src/query/craft.ts";
import type { Character } from "../../src/skin/character.ts";
import type { Outfit } from "../../src/skin/compile.ts";
import { labelOf } from "../../src/template/body-plan.ts";
import { FACINGS } from "../../src/template/facing.ts";
import { groundVelocity } from "../../src/template/ground.ts";
import type { Template } from "../../src/template/model.ts";
import { inStep, mountBox } from "../../src/template/mount.ts";
import { dressedFor, frameAt, outfitOf, pixelsAt, wear } from "../support/wearing.ts";

const MOUNT = 'mount = "bay-horse"\n';
const SIX = ["idle", "walk", "run", "slash", "shoot", "hurt"];

let outfit: Outfit;
let rider: Character;
let horse: Template;
beforeAll(async () => {
  outfit = await outfitOf(MOUNT + wear("trousers", "cape", "sword"));
  rider = dress(outfit, { name: "rider" });
  horse = (await outfitOf('extends = "bay-horse"')).template;
});

const named = ({ animations }, name) => animations.find((animation) => animation.name === name);
const isOnMount = ({ mount }, { x, y }) =>
  x >= mount.x &&
  x < mount.x + mount.frame.width &&
  mount.frame.tone[(y - mount.y) * mount.frame.width + x - mount.x] > 0;

describe("a rider's animations", () => {
  test("are six, in eight facings", () => {
    expect(rider.animations.map(({ name }) => name)).toEqual(SIX);
    for (const { strips } of rider.animations)
      expect(strips.map(({ direction }) => direction)).toEqual(FACINGS);
  });

  test.each(["idle", "walk", "run", "hurt"])("keep the mount's time in %s", (name) => {
    const [own, gait] = [rider, horse].map((one) => named(one, name));
    const timing = ({ strips }) => strips[2].steps.map(({ ms, events }) => [ms, events]);
    expect(timing(own)).toEqual(timing(gait));
    for (const facing of FACINGS)
      expect(groundVelocity(rider.template.camera, own, facing)).toEqual(
        groundVelocity(horse.camera, gait, facing),
      );
  });

  test.each([
    ["mannequin-small", "side"],
    ["mannequin-tall", "isometric"],
  ])("keep %s in the saddle under the %s camera", async (build, camera) => {
    const { template } = await outfitOf(
      `template = "${build}"\ncamera = "${camera}"\n${MOUNT}${wear("tunic")}`,
    );
    expect(template.mount.camera.name).toBe(camera);
    for (const { step, address } of stepsOf({ animations: [named(template, "run")] })) {
      const { anchors, mount, facing } = step.frame;
      const { saddle } = mount.frame.anchors;
      expect(Math.abs(anchors.hip.x - mount.x - saddle.x), address).toBeLessThanOrEqual(0.5);
      const above = mount.y + saddle.y - anchors.hip.y;
      expect(above > 0 && above < (facing === "down" ? 13 : 4), address).toBe(true);
    }
  });
});

test.each([
  ["side", "r", "l"],
  ["side_l", "l", "r"],
  ["down_side", "r", "l"],
  ["up_side_l", "l", "r"],
])("facing %s, the near leg is over the mount and the far one behind it", (facing, near, far) => {
  for (const address of [`idle/${facing}/0`, `run/${facing}/3`]) {
    const { base } = frameAt(rider, address);
    const over = pixelsAt(rider, address).filter((pixel) => isOnMount(base, pixel));
    const countOf = (side) =>
      over.filter(({ part }) => [`leg_${side}`, `foot_${side}`].includes(part)).length;
    expect(countOf(near), address).toBeGreaterThan(8);
    expect(countOf(far), address).toBe(0);
  }
});

test("from the front the mount's head is before the rider, and below their eyes", () => {
  const { base } = frameAt(rider, "idle/down/0");
  const { head } = base.mount.frame;
  const { label, width } = base.mount.frame;
  const skull = labelOf(horse.plan, "head");
  const overlaps = pixelsAt(rider, "idle/down/0").filter(
    ({ x, y }) =>
      isOnMount(base, { x, y }) &&
      label[(y - base.mount.y) * width + x - base.mount.x] === skull &&
      base.label[y * base.width + x] !== 0,
  );
  expect(overlaps.length).toBeGreaterThan(0);
  expect(overlaps.filter(({ part, item }) => part ?? item)).toEqual([]);
  expect(base.anchors.eye_r.y).toBeLessThan(base.mount.y + head.y - 1);
});

describe("a mount under a blow or a shot", () => {
  test.each([
    ["slash", "brace", "hit"],
    ["shoot", "duck", "release"],
  ])("moves in %s, and its %s has the rider's %s", (name, answer, event) => {
    for (const [index, { steps }] of named(rider, name).strips.entries()) {
      const under = steps.map(({ frame }) => frame.base.mount.frame);
      const own = named(rider.template.mount, answer).strips[index].steps;
      const climax = (list) => list.findIndex(({ events }) => events.includes(event));
      expect(under[climax(steps)]).toBe(own[climax(own)].frame);
      expect(new Set(under.map(({ drawn }) => String(drawn))).size).toBeGreaterThan(3);
    }
  });

  test.each([
    ["...!.", "ab!c", "abb!c"],
    [".!...", "abc!d", "b!ddd"],
    ["..!.", "!", "!!!!"],
    ["..!.", "ab", "aabb"],
  ])("with the steps %s plays %s as %s", (own, answer, played) => {
    const stepsIn = (text) => [...text].map((name) => ({ name, events: name === "!" ? ["hit"] : [] }));
    const names = inStep(stepsIn(own), stepsIn(answer)).map(({ name }) => name);
    expect(names.join("")).toBe(played);
  });
});

test("a ridden horse carries its head lower from the front, and still nods as it walks", () => {
  const heights = (template) =>
    named(template, "walk").strips[0].steps.map(({ frame }) => template.pivot.y - frame.head.y);
  const [free, ridden] = [horse, rider.template.mount].map(heights);
  const drops = new Set(free.map((height, position) => height - ridden[position]));
  expect(new Set(ridden).size).toBeGreaterThan(1);
  expect(drops.size).toBe(1);
  expect([...drops][0]).toBeGreaterThan(0);
});

test.each(["down", "up"])("facing %s, a rider's trunk and both feet show", async (facing) => {
  const plain = await dressedFor(MOUNT + wear("t-shirt", "trousers"), "idle");
  const pixels = pixelsAt(plain, `idle/${facing}/0`);
  const countOf = (name) => pixels.filter(({ part }) => part === name).length;
  expect(countOf("torso")).toBeGreaterThan(35);
  for (const foot of ["foot_r", "foot_l"]) expect(countOf(foot), foot).toBeGreaterThan(4);
});

test("from behind, a horse's head shows beside its rider's", () => {
  const { base } = frameAt(rider, "idle/up/0");
  const { label, width } = base.mount.frame;
  const skull = labelOf(horse.plan, "head");
  const seen = pixelsAt(rider, "idle/up/0").filter(
    ({ x, y, part, item }) =>
      !(part ?? item) &&
      isOnMount(base, { x, y }) &&
      label[(y - base.mount.y) * width + x - base.mount.x] === skull,
  );
  expect(seen.length).toBeGreaterThan(20);
});

test("from the front, a wolf's tail hides neither of its rider's feet", async () => {
  const onAWolf = await dressedFor('extends = "orc"\nmount = "dire-wolf"', "hurt");
  const pixels = pixelsAt(onAWolf, "hurt/down/1");
  const [right, left] = ["foot_r", "foot_l"].map((foot) => pixels.filter(({ part }) => part === foot).length);
  expect(right).toBeGreaterThan(0);
  expect(left).toBeGreaterThanOrEqual(right / 2);
});

test.each(["top-down", "side", "isometric"])(
  "a mounted knight has no flaws of craft under the %s camera",
  async (camera) => {
    const knight = dress(await outfitOf(`extends = "knight"\ncamera = "${camera}"\n${MOUNT}`), { name: "" });
    expect([...templateFlaws(knight.template), ...characterFlaws(knight)]).toEqual([]);
  },
);

describe("the reins", () => {
  test("run from the bit to the free hand in every frame of a gait", () => {
    for (const { step, address } of stepsOf({
      animations: SIX.slice(0, 3).map((name) => named(rider, name)),
    })) {
      const { anchors, mount, facing } = step.frame.base;
      if (!facing.startsWith("side")) continue;
      const pixelOf = ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) });
      expect(mount.reins[0], address).toEqual(pixelOf(mount.frame.anchors.reins));
      expect(mount.reins.at(-1), address).toEqual(
        pixelOf({ x: anchors.hand_l.x - mount.x, y: anchors.hand_l.y - mount.y }),
      );
    }
    const { color } = rider.template.mount.colors.at(-1);
    const { material } = frameAt(rider, "idle/side_l/0");
    expect(material.filter((one) => rider.materials[one].color === color).length).toBeGreaterThan(5);
  });

  test.each([
    [[], "idle", ["rein_r", "rein_l"]],
    [["greatsword"], "walk", ["rein_l"]],
    [["shield"], "walk", ["rein_r"]],
    [["bow"], "shoot", []],
  ])("with %j, in %s, are held by %j", async (held, name, hands) => {
    const { template } = await outfitOf(MOUNT + wear("tunic", ...held));
    const { anchors } = named(template, name).strips[2].steps[0].frame;
    expect(Object.keys(anchors).filter((key) => key.startsWith("rein"))).toEqual(hands);
    expect(anchors.second_r === undefined && anchors.second_l === undefined).toBe(hands.length > 0);
  });
});

test("a cape lies over the mount's back, and streams out at a gallop", () => {
  const capeIn = (address) => {
    const { base } = frameAt(rider, address);
    const pixels = pixelsAt(rider, address).filter(({ item }) => item === "cape");
    const trail = base.anchors.hip.x - Math.min(...pixels.map(({ x }) => x));
    return { trail, count: pixels.length, over: pixels.filter((pixel) => isOnMount(base, pixel)).length };
  };
  const running = [0, 2, 4, 6].map((position) => capeIn(`run/side/${position}`));
  expect(Math.min(...running.map(({ trail }) => trail))).toBeGreaterThan(capeIn("idle/side/0").trail + 2);
  expect(new Set(running.map(({ count }) => count)).size).toBeGreaterThan(2);
  expect(capeIn("idle/up/0").over).toBeGreaterThan(40);
});

test("the body box holds both, and a cut reaches past the mount's nose", () => {
  for (const [facing, sign] of [
    ["side", 1],
    ["side_l", -1],
  ]) {
    const { steps } = named(rider, "slash").strips.find(({ direction }) => direction === facing);
    const hit = steps.findIndex(({ events }) => events.includes("hit"));
    const { body, head, attack } = marksOf(rider, steps, hit, outfit).boxes;
    const { width } = mountBox(steps[hit].frame.base, rider.template.mount);
    expect([body[1], body[2], body[1] + body[3]]).toEqual([head[1], width, rider.pivot.y]);
    const front = ([x, , across]) => sign * (sign > 0 ? x + across : x);
    expect(front(attack)).toBeGreaterThan(front(body));
  }
});

test("clothes keep the size that they have on foot", async () => {
  const hatOf = (character) =>
    pixelsAt(character, "idle/side/0").filter(({ item }) => item === "top-hat").length;
  const [onFoot, riding] = [
    await dressedFor(wear("top-hat"), "idle"),
    await dressedFor(MOUNT + wear("top-hat"), "idle"),
  ];
  expect(hatOf(riding)).toBe(hatOf(onFoot));
  expect(riding.template.scale).toBe(onFoot.template.scale);
});
