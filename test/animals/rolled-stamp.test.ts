import { expect, test } from "vitest";
import { labelOf } from "../../src/template/body-plan.ts";
import { frameAt } from "../rig/frames.ts";
import { withOnlyPose } from "./one-pose.ts";

const pig = withOnlyPose("pig", "loop = true\n[[frames]]\nms = 100\n[[frames]]\nms = 100\nroll = 180\n");

/** A plane's values over a part, in reading order. */
function valuesOn(position: number, part: string, plane: "along" | "around"): number[] {
  const { label, surface } = frameAt(pig, `mine/side/${position}`);
  return [...surface[plane]].filter((_, index) => label[index] === labelOf(pig.plan, part));
}

test("`roll` turns the belly of a drawn trunk up", () => {
  const [upright, rolled] = [0, 1].map((position) => Math.abs(valuesOn(position, "torso", "around")[0]));
  expect(upright).toBeGreaterThan(120);
  expect(rolled).toBeLessThan(60);
});

test("`roll` leaves the head upright", () => {
  expect(valuesOn(1, "head", "along")).toEqual(valuesOn(0, "head", "along"));
});
