import { expect, test } from "vitest";
import { loadRigTemplate } from "../../src/hosts/node/index.ts";
import { estimateAnchors } from "../../src/import/estimate/anchors.ts";
import { estimateSurface } from "../../src/import/estimate/surface.ts";
import { labelOf } from "../../src/template/body-plan.ts";
import { frameAt } from "../rig/frames.ts";

const mannequin = loadRigTemplate("mannequin");
const { plan } = mannequin;

test.each(["idle/down/0", "walk/down/0", "walk/up/2", "walk/side/0", "walk/side/2"])(
  "the hip that is estimated in %s is as high as the rig's",
  (address) => {
    const frame = frameAt(mannequin, address);
    expect(estimateAnchors(frame, plan).hip.y).toBe(Math.round(frame.anchors.hip.y));
  },
);

test("two pixels of a leg that are labelled as torso move neither the hip nor a belt", () => {
  const frame = frameAt(mannequin, "idle/down/0");
  const torso = labelOf(plan, "torso");
  const onTheBelt = frame.label.lastIndexOf(torso) - 3;
  const label = frame.label.slice().fill(torso, onTheBelt + frame.width, onTheBelt + frame.width + 2);
  const [clean, strayed] = [frame, { ...frame, label }].map((one) => {
    const anchors = estimateAnchors(one, plan);
    return { hip: anchors.hip.y, along: estimateSurface(one, anchors, plan).along[onTheBelt] / 255 };
  });
  expect(strayed.hip).toBe(clean.hip);
  expect(strayed.along).toBeCloseTo(clean.along, 1);
});
