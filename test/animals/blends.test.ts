import { expect, test } from "vitest";
import { labelOf } from "../../src/template/body-plan.ts";
import { frameAt } from "../rig/frames.ts";
import { withOnlyPose } from "./one-pose.ts";

test("a leg that blends into the trunk leaves no line on a head that covers both", () => {
  const lowered =
    'ms = 100\nhide = ["neck"]\nnudge.head = [0, 2]\nedge = { head = "ink", foreleg = "none" }\n';
  const cat = withOnlyPose("cat", `loop = true\n[[frames]]\n${lowered}[[frames]]\nms = 100\n`);
  const [covering, clear] = [0, 1].map((position) => {
    const { label, tone } = frameAt(cat, `mine/down/${position}`);
    return [...tone].filter((_, index) => label[index] === labelOf(cat.plan, "muzzle"));
  });
  expect(covering).toEqual(clear);
});
