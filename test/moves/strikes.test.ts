import { expect, test } from "vitest";
import { marksOf } from "../../src/export/marks.ts";
import { stepsOf } from "../../src/index.ts";
import { distance } from "../../src/pixels/geometry.ts";
import { yawOf } from "../../src/template/facing.ts";
import { BUILDS, dresserFor, HELD_ITEMS, recipeOf } from "./armed.ts";
import { gripFaults, STRIKES, strikeFaults } from "./strike-faults.ts";

const WEAPONS = HELD_ITEMS.filter(({ stance }) => stance);
const holding = (item, keys = "") => recipeOf(`wear = [{ item = "${item}"${keys} }]`);

test.each(BUILDS)("on %s, every weapon's every blow lands ahead and nowhere else", async (build) => {
  const dressed = dresserFor(build, STRIKES);
  const faults = strikeFaults(dressed(await holding("belt")), {}).map((fault) => `bare ${fault}`);
  for (const weapon of WEAPONS)
    faults.push(
      ...strikeFaults(dressed(await holding(weapon.name)), weapon).map((fault) => `${weapon.name} ${fault}`),
    );
  expect(faults).toEqual([]);
});

test("a blow that goes astray is noticed", async () => {
  const { outfit, character } = dresserFor("mannequin", ["thrust"])(await holding("sword"));
  const [thrust] = character.animations;
  const backward = thrust.strips.map((strip, at) => ({
    ...strip,
    direction: thrust.strips[(at + 4) % 8].direction,
  }));
  const faults = strikeFaults(
    { outfit, character: { ...character, animations: [{ ...thrust, strips: backward }] } },
    {},
  );
  expect(faults).toEqual(
    expect.arrayContaining(["thrust/up/3 misses a foe ahead", "thrust/side/3 hits a foe behind"]),
  );
});

test("a weapon in the left hand is swung by the left hand", async () => {
  const dressed = dresserFor("mannequin", ["slash", "thrust"]);
  for (const item of ["sword", "greatsword", "spear"]) {
    const result = dressed(await holding(item, ', side = "left"'));
    expect(
      strikeFaults(
        result,
        HELD_ITEMS.find(({ name }) => name === item),
      ),
    ).toEqual([]);
    for (const { frame } of stepsOf(result.character)
      .map(({ step }) => step)
      .filter(({ events }) => events.includes("hit"))) {
      const { acting, hand_l } = frame.base.anchors;
      expect([acting.x, acting.y, frame.grips.map(({ hand }) => hand)]).toEqual([
        hand_l.x,
        hand_l.y,
        ["hand_l"],
      ]);
    }
  }
});

test.each(["mannequin", "mannequin-tall"])(
  "on %s, both hands keep hold of a two-handed thing",
  async (build) => {
    const dressed = dresserFor(build, ["idle", "walk", "run", "jump", "ready", "block"]);
    for (const name of ["greatsword", "spear", "rifle"]) {
      const weapon = HELD_ITEMS.find((item) => item.name === name);
      const steps = stepsOf(dressed(await holding(name)).character);
      expect(
        steps.flatMap(({ address, step }) =>
          gripFaults(step.frame, weapon).map((fault) => `${name} ${address} ${fault}`),
        ),
      ).toEqual([]);
    }
  },
);

test("a shot starts at the weapon's tip, ahead of the figure", async () => {
  const dressed = dresserFor("mannequin", ["shoot"]);
  for (const { name } of WEAPONS.filter(({ stance }) => ["bow", "pistol", "rifle"].includes(stance.value))) {
    const { outfit, character } = dressed(await holding(name));
    for (const { direction, steps } of character.animations[0].strips) {
      const marks = steps.map((_, position) => marksOf(character, steps, position, outfit));
      expect(marks.map(({ anchors, boxes }) => [Boolean(anchors.projectile), Boolean(boxes.attack)])).toEqual(
        steps.map(({ events }) => [events.includes("release"), false]),
      );
      const { tip, projectile } = marks[3].anchors;
      const { neck, hip } = steps[3].frame.base.anchors;
      const yaw = (yawOf(direction) * Math.PI) / 180;
      const from = {
        x: (neck.x + hip.x) / 2 + character.offset.x,
        y: (neck.y + hip.y) / 2 + character.offset.y,
      };
      const start = { x: projectile[0], y: projectile[1] };
      const ahead = (start.x - from.x) * Math.sin(yaw) + (start.y - from.y) * Math.cos(yaw);
      expect(projectile).toEqual(tip);
      expect(ahead / distance(from, start), `${name} ${direction}`).toBeGreaterThan(0.4);
    }
  }
});
