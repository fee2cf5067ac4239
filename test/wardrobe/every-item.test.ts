import { describe, expect, test } from "vitest";
import { stepsOf } from "../../src/index.ts";
import { bundledBuildNames } from "../../src/node/rigs.ts";
import { Wardrobe } from "../../src/node/wardrobe.ts";
import { labelSetOf } from "../../src/template/body-plan.ts";
import { Tone } from "../../src/template/tone.ts";
import { dressed, wear } from "../support/wearing.ts";

const items = new Wardrobe().all();

/** How many fill pixels of some parts the bare frame shows. */
function showing(frame, plan, ...parts) {
  const labels = labelSetOf(plan, parts);
  let count = 0;
  for (let index = 0; index < frame.label.length; index++) {
    if ((labels >>> frame.label[index]) & 1 && frame.tone[index] !== Tone.ink) count++;
  }
  return count;
}

const showsFace = ({ head }) => !head.facing.startsWith("up");
const showsBack = ({ anchors }) => anchors.hip.aim[2] < 0.3 && anchors.neck.aim[2] < 0.3;

/** For each slot, whether the place where it is worn is in plain view. Judged from the bare template alone. */
const IN_VIEW = {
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
  belt: (frame, plan) => showing(frame, plan, "torso") > 40,
  neck: (frame, plan) => showing(frame, plan, "torso") > 40 && !showsBack(frame),
  shoulders: (frame, plan) => showing(frame, plan, "torso") > 16,
  bottom: (frame, plan) => showing(frame, plan, "legs") > 16,
  footwear: (frame, plan) => showing(frame, plan, "feet") > 4,
  gloves: (frame, plan) => showing(frame, plan, "hands") > 0,
  prosthetic_arm: (frame, plan, side) => showing(frame, plan, `hand_${side}`) > 2,
  prosthetic_leg: (frame, plan, side) =>
    showing(frame, plan, `leg_${side}`) > 8 && showing(frame, plan, `foot_${side}`) > 2,
  held: (frame, _, side) => frame.anchors[`hand_${side}`].depth > 1,
};

/** Whether everything but effects is one 8-connected piece. */
function isOnePiece({ material, origin, base, width }, effects) {
  const left = material.map((value, index) => value !== 0 && !((effects >>> base.label[origin[index]]) & 1));
  const all = Uint8Array.from(material, (value) => Number(value !== 0));
  const stack = [left.indexOf(1)];
  while (stack.length > 0) {
    const index = stack.pop();
    if (!all[index]) continue;
    all[index] = left[index] = 0;
    const x = index % width;
    for (let row = index - width; row <= index + width; row += width) {
      if (x > 0) stack.push(row - 1);
      if (x < width - 1) stack.push(row + 1);
      stack.push(row);
    }
  }
  return !left.includes(1);
}

test("the wardrobe has its range, in all three themes", () => {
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
  expect(new Set(items.flatMap(({ themes }) => themes))).toEqual(new Set(["modern", "cyberpunk", "fantasy"]));
});

describe.each(bundledBuildNames())("on %s", (build) => {
  const shapes = new Map();

  test.each(items.map((item) => [item.name, item]))(
    "%s shows, whole and attached, in every frame",
    async (name, item) => {
      const character = await dressed(`template = "${build}"\n${wear(name)}`);
      const { plan } = character.template;
      const isOwn = character.painters.map((painter) => painter.item === name);
      const faults = [];
      const seen = new Set();
      let shape = "";
      for (const { step, address } of stepsOf(character)) {
        const { frame } = step;
        if (seen.has(frame)) continue;
        seen.add(frame);
        const shows = frame.painter.some((painter) => isOwn[painter]);
        if (!shows && IN_VIEW[item.slot](frame.base, plan, item.side[0]))
          faults.push(`missing in ${address}`);
        if (!isOnePiece(frame, labelSetOf(plan, ["fx"]))) faults.push(`floating in ${address}`);
        const { x, y } = { x: frame.x + character.offset.x, y: frame.y + character.offset.y };
        if (Math.min(x, y, character.width - x - frame.width, character.height - y - frame.height) < 0)
          faults.push(`clipped in ${address}`);
        if (address.startsWith("rotate/"))
          shape += frame.painter.map((painter) => (isOwn[painter] ? painter : 0)).join();
      }
      expect(faults).toEqual([]);
      expect(shapes.get(shape), "an item of the same shape").toBeUndefined();
      shapes.set(shape, name);
    },
  );
});
