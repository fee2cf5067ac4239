import { afterAll, describe, expect, test } from "vitest";
import { remembered } from "../../src/base/remembered.ts";
import { Loader } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { dress, stepsOf } from "../../src/index.ts";
import { humanoidBuildNames } from "../../src/project/loading/rigs.ts";
import { Wardrobe } from "../../src/project/loading/wardrobe.ts";
import { Dresser } from "../../src/skin/dresser.ts";
import { hasLabel, labelSetOf, NO_LABEL } from "../../src/template/body-plan.ts";
import { looksAway } from "../../src/template/facing.ts";
import { Tone } from "../../src/template/tone.ts";
import { wear } from "../support/wearing.ts";
import { isOnePiece } from "./one-piece.ts";

const items = new Wardrobe(nodeHost).all();

const surveys = new WeakMap();

/** By label: how many fill pixels the bare frame shows, and the greatest `along` among them. */
function surveyOf(frame) {
  return remembered(surveys, frame, () => {
    const { label, tone, surface } = frame;
    const [counts, farthest] = [Array(32).fill(0), Array(32).fill(0)];
    for (let index = 0; index < label.length; index++) {
      if (label[index] === NO_LABEL || tone[index] === Tone.ink) continue;
      counts[label[index]]++;
      farthest[label[index]] = Math.max(farthest[label[index]], surface.along[index]);
    }
    return { counts, farthest };
  });
}

/** How many fill pixels of a part or group the bare frame shows. */
function showing(frame, plan, part) {
  const labels = labelSetOf(plan, [part]);
  return surveyOf(frame).counts.reduce((sum, count, label) => sum + (hasLabel(labels, label) ? count : 0), 0);
}

/** Whether any fill of a part shows beyond some place along it. */
function showsBeyond(frame, plan, part, along) {
  const labels = labelSetOf(plan, [part]);
  return surveyOf(frame).farthest.some((most, label) => hasLabel(labels, label) && most > along * 255);
}

const showsFace = ({ head }) => !looksAway(head.facing);
const showsBack = ({ anchors }) => anchors.hip.aim[2] < 0.3 && anchors.neck.aim[2] < 0.3;

/** For each slot, whether the place where it is worn is in plain view. Judged from the bare template alone. */
const IN_VIEW = {
  // Marks on a chest or belly are not seen from behind, nor past an arm.
  body: (_frame, _plan, _side, address) => address.startsWith("idle/down/"),
  hair: () => true,
  headwear: () => true,
  // A thing over one eye is behind the nose from the other side.
  face: (frame, _, side) => showsFace(frame) && frame.head.facing !== (side === "r" ? "side_l" : "side"),
  mask: showsFace,
  facial_hair: showsFace,
  back: showsBack,
  tail: showsBack,
  top: (frame, plan) => showing(frame, plan, "torso") > 8,
  coat: (frame, plan) => showing(frame, plan, "torso") > 16,
  belt: (frame, plan) => showing(frame, plan, "torso") > 40 && showsBeyond(frame, plan, "torso", 0.86),
  neck: (frame, plan) => showing(frame, plan, "torso") > 40 && !showsBack(frame),
  shoulders: (frame, plan) => showing(frame, plan, "torso") > 16,
  bottom: (frame, plan) => showing(frame, plan, "legs") > 16,
  footwear: (frame, plan) => showing(frame, plan, "feet") > 4,
  gloves: (frame, plan) => showing(frame, plan, "hands") > 0,
  prosthetic_arm: (frame, plan, side) => showing(frame, plan, `hand_${side}`) > 2,
  prosthetic_leg: (frame, plan, side) =>
    showing(frame, plan, `leg_${side}`) > 8 &&
    showing(frame, plan, `foot_${side}`) > 2 &&
    showsBeyond(frame, plan, `leg_${side}`, 0.55),
  // What is put away may be behind the body.
  held: ({ anchors }, _, side) => anchors[`hand_${side}`].depth > 1 && !anchors[`belt_${side}`],
};

/** The same for the small build, whose parts have a quarter of the pixels. */
const IN_VIEW_IF_SMALL = {
  ...IN_VIEW,
  top: (frame, plan) => showing(frame, plan, "torso") > 4,
  coat: (frame, plan) => showing(frame, plan, "torso") > 8,
  belt: (frame, plan) => showing(frame, plan, "torso") > 16,
  neck: (frame, plan) => showing(frame, plan, "torso") > 16 && !showsBack(frame),
  shoulders: (frame, plan) => showing(frame, plan, "torso") > 8,
  bottom: (frame, plan) => showing(frame, plan, "legs") > 8,
  footwear: (frame, plan) => showing(frame, plan, "feet") > 2,
  prosthetic_leg: (frame, plan, side) =>
    showing(frame, plan, `leg_${side}`) > 2 && showing(frame, plan, `foot_${side}`) > 1,
};

/** An outfit takes one item from each lane. The lanes lie apart on the body, so that items seldom hide each other. */
const LANES = [
  ["hair", "headwear"],
  ["face", "mask", "facial_hair", "body"],
  ["belt", "neck", "top", "coat"],
  ["footwear", "prosthetic_leg", "tail", "back", "shoulders", "bottom"],
  ["held", "gloves", "prosthetic_arm"],
].map((slots) => slots.flatMap((slot) => items.filter((item) => item.slot === slot)));
const OUTFITS = Array.from({ length: Math.max(...LANES.map(({ length }) => length)) }, (_, position) =>
  LANES.flatMap((lane) => lane[position] ?? []),
);

function shows({ painter }, ownerOf, owner) {
  for (let index = 0; index < painter.length; index++) if (ownerOf[painter[index]] === owner) return true;
  return false;
}

/** Painter → its item's place in `worn`, from 1. */
const ownersOf = (painters, worn) =>
  Uint8Array.from(painters, (painter) => worn.findIndex(({ name }) => name === painter.item) + 1);

/** Dresses single frames in one item alone. */
function tryOn(outfit, item) {
  const dresser = new Dresser(outfit, false);
  return {
    ownerOf: ownersOf(outfit.painters.list, [item]),
    frameAt: ({ animation, strip, position }) => dresser.dressStep(animation, strip, position, []),
  };
}

test("the wardrobe has its range, in every theme", () => {
  const least = {
    hair: 14,
    facial_hair: 4,
    top: 12,
    bottom: 6,
    footwear: 5,
    headwear: 8,
    face: 4,
    back: 4,
    held: 8,
  };
  for (const [slot, count] of Object.entries({ ...least, prosthetic_arm: 1, prosthetic_leg: 1 })) {
    expect(items.filter((item) => item.slot === slot).length, slot).toBeGreaterThanOrEqual(count);
  }
  expect(new Set(items.flatMap(({ themes }) => themes))).toEqual(
    new Set("modern cyberpunk fantasy eastern desert northern pirate western space".split(" ")),
  );
});

test("the outfits hold every item once", () => {
  const namesOf = (list) => list.map(({ name }) => name).sort();
  expect(namesOf(OUTFITS.flat())).toEqual(namesOf(items));
});

const BUILDS = humanoidBuildNames(nodeHost);
const SHARES = 4;

/** The default build is tried in every strip. The others take turns, so that each strip is also tried on one or two of them. */
function withShareOfStrips(outfit, build, turn) {
  if (build === "mannequin") return outfit;
  const animations = outfit.template.animations.map((animation, at) => ({
    ...animation,
    strips: animation.strips.filter(
      (strip, position) =>
        animation.name === "rotate" ||
        (animation.name === "idle" && strip.direction === "down") ||
        (position + at + turn + BUILDS.indexOf(build)) % SHARES === 0,
    ),
  }));
  return { ...outfit, template: { ...outfit.template, animations } };
}

describe.each(BUILDS)("on %s", (build) => {
  // A loader keeps its templates, and those of all builds together take gigabytes.
  let loader = new Loader();
  afterAll(() => {
    loader = undefined;
  });
  const wearing = (...worn) =>
    loader.load({
      path: "recipe.toml",
      text: `template = "${build}"\n${wear(...worn.map(({ name }) => name))}`,
    });
  const shapes = new Map();
  const inView = build === "mannequin-small" ? IN_VIEW_IF_SMALL : IN_VIEW;

  test.each(OUTFITS.map((worn, turn) => [worn.map(({ name }) => name).join(", "), worn, turn]))(
    "%s: each shows, whole and attached",
    async (_, worn, turn) => {
      const character = dress(withShareOfStrips(await wearing(...worn), build, turn), { name: "test" });
      const { template, offset } = character;
      const effects = labelSetOf(template.plan, ["fx"]);
      const ownerOf = ownersOf(character.painters, worn);
      const alone = await Promise.all(worn.map(async (item) => tryOn(await wearing(item), item)));
      const bareSteps = stepsOf(template);
      const faults = [];
      const seen = new Set();
      for (const [position, { step, address }] of stepsOf(character).entries()) {
        const { frame } = step;
        if (seen.has(frame)) continue;
        seen.add(frame);
        const [x, y] = [frame.x + offset.x, frame.y + offset.y];
        if (Math.min(x, y, character.width - x - frame.width, character.height - y - frame.height) < 0)
          faults.push(`clipped in ${address}`);

        // One item may have covered another, so whatever looks wrong is judged on each item alone.
        const isWhole = isOnePiece(frame, effects, ownerOf);
        for (const [index, { name, slot, side }] of worn.entries()) {
          const isLainOn = address.startsWith("die/") && inView[slot] === showsBack;
          const mustShow = !isLainOn && inView[slot](frame.base, template.plan, side[0], address);
          if (isWhole && (!mustShow || shows(frame, ownerOf, index + 1))) continue;
          const own = alone[index];
          const single = own.frameAt(bareSteps[position]);
          if (mustShow && !shows(single, own.ownerOf, 1)) faults.push(`${name} missing in ${address}`);
          const isLoosed = step.events.includes("release") && worn[index].stance?.value === "bow";
          if (!isLoosed && !isOnePiece(single, effects, own.ownerOf))
            faults.push(`${name} floating in ${address}`);
        }
      }
      expect(faults).toEqual([]);

      const turnaround = bareSteps.filter(({ address }) => address.startsWith("rotate/"));
      for (const [index, own] of alone.entries()) {
        const shape = turnaround
          .map((step) => own.frameAt(step).painter.map((painter) => painter * own.ownerOf[painter]))
          .join();
        expect(shapes.get(shape), `an item of the shape of ${worn[index].name}`).toBeUndefined();
        shapes.set(shape, worn[index].name);
      }
    },
  );
});
