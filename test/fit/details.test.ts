import { describe, expect, test } from "vitest";
import { Loader } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { compareOutfit } from "../../src/mockup/compare.ts";
import { fitRamp } from "../../src/mockup/fitting/details/ramps.ts";
import { fitMockup } from "../../src/mockup/fitting/fit.ts";
import { otherSideOf } from "../../src/mockup/fitting/head/other-side.ts";
import { colorDistance } from "../../src/mockup/score/distance.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { boxOf, isInside } from "../../src/pixels/geometry.ts";
import { Wardrobe } from "../../src/project/loading/wardrobe.ts";
import { bundledBuilds } from "../../src/project/mockup/fit.ts";
import { growRamp } from "../../src/recipe/ramp.ts";
import type { Outfit } from "../../src/skin/compile.ts";
import {
  FIVE_VIEWS,
  HERALD,
  LEFT_VIEWS,
  NETRUNNER,
  PIRATE,
  SKATER,
  UNDERCUT,
} from "../support/detailed-recipes.ts";
import { cleanViews } from "./scores.ts";

const loader = new Loader();
const builds = bundledBuilds(nodeHost, "mannequin").map((build) => ({ ...build, isRig: false }));
const outfitOf = (text: string): Promise<Outfit> => loader.load({ path: "recipe.toml", text });

async function fitted(text: string, wardrobe: readonly string[] = []) {
  const original = await outfitOf(text);
  const items = new Wardrobe(nodeHost).all().filter(({ name }) => wardrobe.includes(name));
  const fit = fitMockup({ views: cleanViews(original, FIVE_VIEWS), builds, items });
  const outfit = await outfitOf(fit.recipe);
  const [shown, unseen] = [FIVE_VIEWS, LEFT_VIEWS].map(
    (facings) => compareOutfit(outfit, { views: cleanViews(original, facings) }).scores,
  );
  return { ...fit, outfit, shown, unseen };
}

describe("five views of a character that is drawn with rules", () => {
  test("give back its trims, and an undercut that is shaved on one side only", async () => {
    const { outfit, shown, unseen } = await fitted(NETRUNNER);
    expect(shown.similarity).toBeGreaterThan(0.995);
    expect(shown.coherence).toBeGreaterThan(0.99);
    expect(unseen.similarity).toBeGreaterThan(0.96);
    const [right, left] = cleanViews(outfit, ["side", "side_l"]).map(
      ({ image }) => image.pixels.filter((color) => color === hexToRgba(UNDERCUT.stubble)).length,
    );
    expect(right).toBeGreaterThan(20);
    expect(left).toBe(0);
  });

  test("leave even hair to the mirror", async () => {
    const { recipe, unseen } = await fitted(HERALD);
    expect(recipe).not.toMatch(/side_l = /);
    expect(unseen.similarity).toBeGreaterThan(0.98);
  });

  test("give back its outline colour, big boots and checks, and keep its shirt off its head", async () => {
    const { recipe, shown } = await fitted(PIRATE);
    expect(recipe).toMatch(/\[outline\].*type = "grow"\npart = "feet".*pattern = "checks"/s);
    expect(recipe).toContain("[head.grids]");
    expect(shown.similarity).toBeGreaterThan(0.99);
  });

  test("get no items that are only something like its clothes", async () => {
    const { items, method, shown } = await fitted(SKATER, [
      "buzz-cut",
      "torn-shirt",
      "breeches",
      "sneakers",
      "belt",
      "chrome-leg",
    ]);
    expect({ items, method }).toEqual({ items: [], method: "copy" });
    expect(shown.similarity).toBeGreaterThan(0.995);
  });
});

test("a hem that lies over the only lit pixels of some trousers does not become their base colour", () => {
  const [cloth, hem] = [growRamp(hexToRgba("#55505e")), hexToRgba("#f67a26")];
  const shaded = Array.from({ length: 30 }, () => ({ slot: "shade", wanted: cloth.get("shade") as number }));
  const lit = Array.from({ length: 8 }, () => ({ slot: "base", wanted: hem }));
  expect(colorDistance(fitRamp(cloth, [...shaded, ...lit]).get("base") as number, hem)).toBeGreaterThan(150);
});

test("a head that is seen from neither the front nor the back is left to the mirror", () => {
  const head = { width: 12, height: 12 };
  const colorAt = (x: number, y: number): number =>
    isInside(boxOf(head), x, y) ? hexToRgba(x < 6 ? UNDERCUT.stubble : UNDERCUT.hair) : 0;
  expect(otherSideOf([{ facing: "down_side", yaw: 45, head, colorAt }])).toBeUndefined();
  expect(otherSideOf([{ facing: "down", yaw: 0, head, colorAt }])).toBeDefined();
});
