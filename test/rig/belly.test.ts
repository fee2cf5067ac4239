import { expect, test } from "vitest";
import { loadRigTemplate } from "../../src/hosts/node/index.ts";
import { fillBoxOf, fillOf, frameAt } from "./frames.ts";

test("a belly grows forward and to the sides, and leaves the back where it is", () => {
  const [lean, stout] = [0, 5].map((belly) => {
    const template = loadRigTemplate("mannequin", { proportions: { belly } });
    const side = fillBoxOf(template, frameAt(template, "idle/side/0"), "torso");
    const front = fillOf(template, frameAt(template, "idle/down/0"), "torso");
    return { back: side.x - template.pivot.x, depth: side.width, area: front.length };
  });
  expect(stout.back).toBe(lean.back);
  expect(stout.depth).toBeGreaterThanOrEqual(lean.depth + 4);
  expect(stout.area).toBeGreaterThan(lean.area);
});
