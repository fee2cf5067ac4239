import { expect, test } from "vitest";
import { labelOf } from "../../src/template/body-plan.ts";
import { frameAt } from "../rig/frames.ts";
import { withOnlyPose } from "./one-pose.ts";

const frames = [0, 90, 180].map((degrees) => `[[frames]]\nms = 100\naltitude = 4\nhead_spin = ${degrees}\n`);
const cat = withOnlyPose("cat", `loop = true\n${frames.join("")}`);

test("`head_spin` turns a head's box and its anchors, the other way in a mirrored facing", () => {
  const [upright, spun] = [0, 1].map((position) => frameAt(cat, `mine/down/${position}`));
  expect([spun.head.width, spun.head.height]).toEqual([upright.head.height, upright.head.width]);
  const { eye_r, eye_l } = spun.anchors;
  expect(eye_r.x).toBe(eye_l.x);
  expect(eye_r.y).toBeLessThan(eye_l.y);
  expect(spun.feature[Math.floor(eye_r.y) * spun.width + Math.floor(eye_r.x)]).toBe(1);
  expect(["side", "side_l"].map((facing) => frameAt(cat, `mine/${facing}/1`).head.turns)).toEqual([1, 3]);
});

test("`head_spin` takes the places of markings round with the head", () => {
  const [upright, inverted] = [0, 2].map((position) => {
    const { label, surface } = frameAt(cat, `mine/down/${position}`);
    return [...surface.along].filter((_, index) => label[index] === labelOf(cat.plan, "muzzle"));
  });
  expect(inverted).toEqual(upright.toReversed());
});
