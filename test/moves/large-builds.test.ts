import { describe, expect, test } from "vitest";
import { stepsOf } from "../../src/index.ts";
import { distance } from "../../src/pixels/geometry.ts";
import { labelOf } from "../../src/template/body-plan.ts";
import { Tone } from "../../src/template/tone.ts";
import { pixelsIn } from "../support/wearing.ts";
import { dresserFor, recipeOf } from "./armed.ts";
import { strikeFaults } from "./strike-faults.ts";

const wearing = (...items) => recipeOf(`wear = [${items.map((item) => `{ item = "${item}" }`)}]`);
const frameAt = ({ character }, address) =>
  stepsOf(character).find((one) => one.address === address).step.frame;

function templatePixels({ character }, { label, tone, width }, part) {
  const wanted = labelOf(character.template.plan, part);
  return [...label.keys()]
    .filter((index) => label[index] === wanted && tone[index] !== Tone.ink)
    .map((index) => ({ x: index % width, y: Math.floor(index / width) }));
}

describe.each(["mannequin-tall", "mannequin-tall-slim", "mannequin-giant"])("on %s", (build) => {
  test("a bare fist lands its blows, and its smear is short and trails it", async () => {
    const bare = dresserFor(build, ["attack", "slash", "thrust"])(await wearing("belt"));
    const { scale } = bare.character.template;
    expect(strikeFaults(bare, {})).toEqual([]);
    for (const facing of ["down", "side", "up"]) {
      const { base } = frameAt(bare, `slash/${facing}/2`);
      const away = templatePixels(bare, base, "fx").map((at) => distance(at, base.anchors.hand_r) / scale);
      expect(Math.min(...away), facing).toBeLessThan(4.5);
      expect(Math.max(...away), facing).toBeLessThan(13);
    }
  });

  test("a robe leaves a sitter's soles in sight, and long hair does not cut a slung bow", async () => {
    const dressed = dresserFor(build, ["sit"]);
    const shown = async (item, address, ...others) => {
      const result = dressed(await wearing(item, ...others));
      return pixelsIn(result.character, frameAt(result, address)).filter((one) => one.item === item).length;
    };
    const soles = await shown("shoes", "sit/down/3");
    expect(await shown("shoes", "sit/down/3", "robe")).toBeGreaterThan(soles * 0.9);
    expect(await shown("bow", "sit/up/0", "long-hair", "quiver")).toBe(await shown("bow", "sit/up/0"));
  });
});
