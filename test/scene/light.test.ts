import { beforeAll, describe, expect, it } from "vitest";
import type { Actor } from "../../src/apps/playground/scene/actor.ts";
import { blueNoise } from "../../src/apps/playground/scene/light/blue-noise.ts";
import { blur } from "../../src/apps/playground/scene/light/field.ts";
import { patchAt } from "../../src/apps/playground/scene/light/light.ts";
import { ownLight } from "../../src/apps/playground/scene/light/moving.ts";
import { type Stage, setStage } from "../../src/apps/playground/scene/stage.ts";
import { alphaOf, redOf } from "../../src/pixels/color.ts";
import { builtActor, yardParts } from "./yard.ts";

let courier: Actor;
beforeAll(async () => {
  courier = await builtActor("courier");
});

const stageOf = (...props: string[]): Stage =>
  setStage(...yardParts(`start = [9, 9]\nprops = [${props.join(", ")}]`, courier));
const at = (prop: string, x: number, y: number): string => `{ prop = "${prop}", at = [${x}, ${y}] }`;
const LAMP = at("lamp", 200, 160);

/** The share of the lamp's light that a prop leaves at each place. */
function shareLeftBy(prop: string, lamp = LAMP): (x: number, y: number) => number {
  const [open, shaded] = [stageOf(lamp), stageOf(lamp, prop)].map(({ lamps }) => lamps.at(0)[0].patch);
  return (x, y) => patchAt(shaded, x, y) / patchAt(open, x, y);
}

describe("baked light", () => {
  it.each([
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ])("throws a prop's shadow away from the lamp, toward %i, %i", (dx, dy) => {
    const share = shareLeftBy(at("crate", 200 + 40 * dx, 163 + 40 * dy));
    expect(share(200 + 52 * dx, 160 + 52 * dy)).toBeLessThan(0.2);
    expect(share(200 + 26 * dx, 160 + 26 * dy)).toBe(1);
  });

  it("lets light through the holes in a sprite", () => {
    const share = shareLeftBy(at("arch", 200, 191));
    expect(share(200, 200)).toBeGreaterThan(0.9);
    expect(share(213, 200)).toBeLessThan(0.3);
  });

  it("softens and fades a shadow along its length", () => {
    const share = shareLeftBy(at("crate", 240, 163), '{ prop = "lamp", at = [200, 160], light.height = 4 }');
    const steepestStep = (x: number): number =>
      Math.max(...Array.from({ length: 20 }, (_, y) => share(x, 161 + y) - share(x, 160 + y))) /
      (1 - share(x, 160));
    expect(steepestStep(285)).toBeLessThan(steepestStep(254) * 0.75);
    expect(share(290, 160)).toBeGreaterThan(share(254, 160) + 0.15);
  });

  it("throws the moon's shadows down and to the right", () => {
    const { pixels, width } = stageOf(at("crate", 100, 100)).lamps.lightMap;
    expect(alphaOf(pixels[103 * width + 110])).toBeLessThan(40);
    expect(alphaOf(pixels[88 * width + 88])).toBe(255);
  });

  it("is summed again only when a switch is thrown", () => {
    const { lamps, world } = stageOf(LAMP);
    const lit = lamps.lightMap;
    expect(redOf(lit.pixels[170 * lit.width + 200])).toBeGreaterThan(50);
    expect(lamps.lightMap).toBe(lit);
    world.props[0].isOn = false;
    expect(lamps.lightMap.pixels.some(redOf)).toBe(false);
  });
});

it("moves a character's own light with its hand", () => {
  const { world } = stageOf();
  const offsets = Array.from({ length: 30 }, () => {
    world.step(20, { facing: "side", gait: "walk" });
    return (ownLight(world.player)?.x ?? 0) - world.player.x;
  });
  expect(Math.min(...offsets)).toBeLessThan(-2);
  expect(Math.max(...offsets)).toBeGreaterThan(1);
});

it("dithers with noise that has every threshold, and no clumps", () => {
  const noise = blueNoise();
  expect(new Set(noise.values).size).toBe(64 * 64);
  blur(noise, 2);
  const inner = noise.values.filter((_, index) =>
    [index % 64, index >> 6].every((place) => place > 1 && place < 62),
  );
  const spread = Math.sqrt(inner.reduce((sum, value) => sum + (value - 0.5) ** 2, 0) / inner.length);
  // White noise leaves 0.058 after this blur.
  expect(spread).toBeLessThan(0.03);
});
