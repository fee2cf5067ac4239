import { describe, expect, test } from "vitest";
import { marksOf } from "../../src/export/marks.ts";
import { findRecipe, Loader, loadRigTemplate } from "../../src/hosts/node/index.ts";
import { dress } from "../../src/index.ts";
import { templateFlaws } from "../../src/query/craft.ts";
import { FACINGS, yawOf } from "../../src/template/facing.ts";
import { altitudeOf } from "../../src/template/floor.ts";
import { bodyBoxOf } from "../../src/template/pivot.ts";
import { answersTo } from "../../src/template/steps.ts";
import { coatsOf } from "./creatures.ts";

const EVERYONES = ["idle", "walk", "attack", "hurt", "die"];
const ON_A_FARM = ["run", "graze", "sleep"];
/** What each has besides, and the animation in which it is off the ground. */
const CREATURES = {
  horse: { own: [...ON_A_FARM, "gallop"] },
  cow: { own: ON_A_FARM },
  sheep: { own: ON_A_FARM },
  pig: { own: ON_A_FARM },
  chicken: { own: ["peck", "sleep"] },
  bird: { own: ["fly"], aloft: "fly" },
  bat: { own: ["fly"], aloft: "fly" },
  spider: { own: [] },
  snake: { own: [] },
  ghost: { own: [], aloft: "walk" },
  dragon: { own: ["bite", "breath", "fly"], aloft: "fly" },
};

const loader = new Loader();
const animationOf = ({ animations }, name) => animations.find((animation) => answersTo(animation, name));

describe.each(Object.entries(CREATURES))("the %s", (name, { own, aloft }) => {
  const template = loadRigTemplate(name);

  test("has its animations in eight facings, three coats, and no flaws of craft", () => {
    for (const wanted of [...EVERYONES, ...own])
      expect(
        animationOf(template, wanted)?.strips.map(({ direction }) => direction),
        wanted,
      ).toEqual(FACINGS);
    expect(animationOf(template, "walk").speed).toBeGreaterThan(0);
    expect([...coatsOf(name), ...coatsOf(`${name}-plumed`)].length).toBeGreaterThanOrEqual(3);
    expect(templateFlaws(template)).toEqual([]);
  });

  test("is aloft only if it flies, and dies on the ground", () => {
    const heightsIn = (animation) =>
      animationOf(template, animation).strips[0].steps.map(
        ({ frame }) => altitudeOf(frame, template.pivot) ?? 0,
      );
    expect(heightsIn(aloft ?? "walk").every((height) => height > 0 === Boolean(aloft))).toBe(true);
    if (name !== "ghost") expect(heightsIn("die").at(-1)).toBe(0);
  });

  test("winds up, and then strikes ahead of itself in every facing", async () => {
    const outfit = await loader.load(findRecipe(coatsOf(name)[0]));
    const animations = ["attack", ...own.filter((one) => one === "breath")].map((one) =>
      animationOf(outfit.template, one),
    );
    const character = dress({ ...outfit, template: { ...outfit.template, animations } }, { name });
    const faults = character.animations.flatMap((animation) =>
      animation.strips.flatMap(({ direction, steps }) => {
        const body = bodyBoxOf(steps[0].frame.base);
        const yaw = (yawOf(direction) * Math.PI) / 180;
        const boxes = steps.map((_, at) => marksOf(character, steps, at, outfit).boxes.attack);
        const hit = steps.findIndex(({ events }) => events.includes("hit"));
        const [x, y, width, height] = boxes[hit] ?? [];
        const across = x + width / 2 - character.offset.x - (body.x + body.width / 2);
        const down = y + height / 2 - character.offset.y - (body.y + body.height / 2);
        const isAhead = direction.includes("side") ? across * Math.sin(yaw) > 2 : down * Math.cos(yaw) > 2;
        return isAhead && hit >= 2 && !boxes[0] ? [] : `${animation.name}/${direction}`;
      }),
    );
    expect(faults).toEqual([]);
  });
});

test("the spider plants each of its eight feet at its stated speed", () => {
  const { speed, strips } = animationOf(loadRigTemplate("spider"), "walk");
  const { steps } = strips.find(({ direction }) => direction === "side");
  for (const foot of [1, 2, 3, 4].flatMap((number) => [`foot${number}_r`, `foot${number}_l`])) {
    const places = steps.map(({ frame }) => frame.anchors[foot]);
    const ground = Math.max(...places.map(({ y }) => y));
    const slides = places.flatMap((from, at) => {
      const to = places[(at + 1) % places.length];
      return from.y === ground && to.y === ground
        ? Math.abs(to.x - from.x + (speed * steps[at].ms) / 1000)
        : [];
    });
    expect([foot, slides.length > 0, Math.max(...slides) < 0.1]).toEqual([foot, true, true]);
  }
});

test("the dragon is a boss of about 96 px", () => {
  const profile = animationOf(loadRigTemplate("dragon"), "idle").strips.find(
    ({ direction }) => direction === "side",
  );
  expect(Math.abs(bodyBoxOf(profile.steps[0].frame).width - 96)).toBeLessThan(8);
});
