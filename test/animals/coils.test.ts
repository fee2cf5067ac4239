import { expect, it } from "vitest";
import { labelOf } from "../../src/template/body-plan.ts";
import { Tone } from "../../src/template/tone.ts";
import { animationOf } from "../rig/frames.ts";
import { withOnlyPose } from "./one-pose.ts";

/** The snake in profile, with its sixteen joints spread evenly from one place to another, and then a third. */
function snakeThrough(...corners: number[][]) {
  const backs = Array.from({ length: 13 }, (_, index) => `back${index + 1}`);
  const joints = ["neck", ...backs.slice(0, 7), "hip", ...backs.slice(7), "tail"];
  const places = joints.map((name, index) => {
    const [from, to] = corners.slice(index < 8 ? 0 : 1);
    const share = (index % 8) / 8;
    return `${name} = [${from.map((start, axis) => start + (to[axis] - start) * share)}]`;
  });
  const text = ["loop = true", "[[frames]]", "ms = 100", 'stamp.head = "none"', ...places].join("\n");
  const template = withOnlyPose("snake", text);
  const [{ frame }] = animationOf(template, "mine").strips.find(
    ({ direction }) => direction === "side",
  ).steps;
  const torso = [...frame.label.keys()].filter(
    (index) => frame.label[index] === labelOf(template.plan, "torso"),
  );
  const isFill = (index) => frame.tone[index] !== Tone.none && frame.tone[index] !== Tone.ink;
  return { frame, torso, isFill };
}

it("draws a line where a tube that coils lies over itself, and none where it is straight", () => {
  const innerInk = ({ frame, torso, isFill }) =>
    torso.filter(
      (index) => frame.tone[index] === Tone.ink && isFill(index - frame.width) && isFill(index + frame.width),
    );
  expect(innerInk(snakeThrough([0, 2, 16], [0, 2, 0], [0, 2, -16]))).toEqual([]);
  expect(innerInk(snakeThrough([4, 3, 20], [0, 3, -20], [-4, 3, 20])).length).toBeGreaterThan(8);
});

it.each([1, -1])("keeps a coil's belly down when it runs in direction %i", (way) => {
  const { frame, torso, isFill } = snakeThrough([0, 2, 16 * way], [0, 2, 0], [0, 2, -16 * way]);
  const tops = torso.filter((index) => isFill(index) && !isFill(index - frame.width));
  const onTheSpine = tops.filter((index) => Math.abs(frame.surface.around[index]) > 90);
  expect(onTheSpine.length).toBeGreaterThan(tops.length * 0.8);
});
