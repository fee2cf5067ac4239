import { beforeAll, describe, expect, test } from "vitest";
import { Loader, pack } from "../../src/hosts/node/index.ts";
import { dressAnimations } from "../../src/runtime/dressing.ts";
import { type Figure, loadPack, nearestFacing, travelOf, velocityOf } from "../../src/runtime/index.ts";
import { answeringAnimations } from "../../src/template/choice.ts";
import { OWN_POSES, wearing } from "../export/moving.ts";
import { scratch } from "../support/cli.ts";
import { built, digestOf, expectSameSheet, packed } from "./sheets.ts";

const HERO = 'poses = "poses"\nmoves = ["mine", "hoe"]\n';
const CHOICE = { anims: ["idle", "slash", "mine"], facings: ["down", "side_l"] } as const;

const path = scratch({
  ...OWN_POSES,
  "items/load.toml": 'slot = "back"\nstance = "heavy"\ncolors.main = "#806040"\nparts.torso = "main"',
  "hero.toml": HERO + wearing("tunic", "sword"),
  "old.toml": `template = "mannequin-small"\nposture = "stooped"\n${wearing("cape", "sword")}`,
  "old-spearman.toml": `extends = "old"\n${wearing("spear")}`,
});
const loader = new Loader();
let hero: Figure;

beforeAll(async () => {
  const wear = ["greatsword", "bow", "shield", "axe", "load"];
  const { bytes } = await pack(
    [path("hero.toml")],
    { wear, anims: ["slash", "mine", "wade", "lunge"] },
    loader,
  );
  hero = (await loadPack(bytes)).figure();
});

const lookOf = (figure: Figure): string => digestOf(figure.sheet(CHOICE).colorImage());

describe("a figure is posed as its recipe would be", () => {
  test.each<[string[], (figure: Figure) => Figure]>([
    [["sword"], (figure) => figure],
    [[], (figure) => figure.takeOff("held")],
    [["greatsword"], (figure) => figure.wear("greatsword")],
    [["greatsword left"], (figure) => figure.takeOff("sword").wear("greatsword", { side: "left" })],
    [["greatsword", "shield"], (figure) => figure.wear("greatsword").wear("shield")],
    [["sword", "bow left"], (figure) => figure.wear("bow", { side: "left" })],
    [["load", "sword"], (figure) => figure.wear("load")],
    [["sword", "axe right mine"], (figure) => figure.wear("axe", { anims: ["mine"] })],
    [
      ["sword", "axe left mine"],
      (figure) => figure.takeOff("held", { anims: ["mine"] }).wear("axe", { side: "left", anims: ["mine"] }),
    ],
    [["sword", "none  mine"], (figure) => figure.takeOff("pickaxe", { anims: ["mine"] })],
  ])("with %j", async (wear, change) => {
    const outfit = await loader.load({ path: path("one.toml"), text: HERO + wearing("tunic", ...wear) });
    const expected = dressAnimations(outfit, "hero", answeringAnimations({ name: "", ...outfit }, CHOICE));
    const { json, indexed } = change(hero).sheet(CHOICE);
    const colorsOf = ({ indices, palette }: typeof indexed): Buffer =>
      Buffer.from(Uint32Array.from(indices, (index) => palette[index]).buffer);
    expect(json).toEqual(expected.json);
    expect(colorsOf(indexed).equals(colorsOf(expected.sheet))).toBe(true);
  });

  test("in every frame, on another build and in a posture", async () => {
    const old = (await packed(path("old.toml"), "--wear", "spear")).figure();
    expectSameSheet(old.wear("spear").sheet(), await built(path("old-spearman.toml")));
  });
});

describe("tools", () => {
  test("are listed with their animations, but only for those in the pack", () => {
    expect(hero.worn.filter(({ anims }) => anims)).toMatchObject([{ item: "pickaxe", anims: ["mine"] }]);
    expect(hero.wardrobe.map(({ name }) => name)).not.toContain("hoe");
  });

  test("stay when the hands are emptied or filled", () => {
    const changed = hero.takeOff("held").takeOff("pickaxe").wear("axe");
    expect(changed.worn.map(({ item }) => item)).toEqual(["tunic", "axe", "pickaxe"]);
  });

  test("are not drawn put away because they were so on another figure", () => {
    const swapped = hero.wear("pickaxe").wear("axe", { anims: ["mine"] });
    const before = lookOf(swapped);
    // An item's drawings are kept from its second wearer on.
    for (const _ of [1, 2]) lookOf(hero.wear("axe"));
    expect(lookOf(hero.wear("pickaxe").wear("axe", { anims: ["mine"] }))).toBe(before);
  });

  test("can be saved and put on again", () => {
    const dressed = hero.wear("axe", { anims: ["mine"] }).wear("greatsword");
    const saved: Figure["worn"] = JSON.parse(JSON.stringify(dressed.worn));
    const restored = saved.reduce((figure, { item, ...options }) => figure.wear(item, options), hero);
    expect(lookOf(restored)).toBe(lookOf(dressed));
    expect(lookOf(restored)).not.toBe(lookOf(hero.wear("greatsword")));
  });
});

test.each<[string, (figure: Figure) => unknown]>([
  ["no poses for holding other things in `slash`", (figure) => figure.wear("axe", { anims: ["slash"] })],
  ["`anims` is only for what is held", (figure) => figure.wear("tunic", { anims: ["mine"] })],
  ["`anims` is a list", (figure) => figure.takeOff("held", { anims: "mine" as never })],
  ["in another slot than its own", (figure) => figure.wear("greatsword", { slot: "back" })],
])("a pose that the pack lacks is refused: %s", (message, misuse) => {
  expect(() => misuse(hero)).toThrow(message);
});

describe("travel", () => {
  const json = () => hero.sheet({ anims: ["wade", "lunge", "idle"] }).json;

  test("gives a loop its mean velocity", () => {
    expect(velocityOf(json(), "wade", "side_l")).toEqual({ x: -15, y: 0 });
    expect(velocityOf(json(), "lunge", "side")).toEqual({ x: 0, y: 0 });
  });

  test.each([
    ["lunge", 0, 50, 1],
    ["lunge", 50, 200, 6],
    ["lunge", 0, 5000, 12],
    ["wade", 100, 900, 12],
    ["idle", 0, 100, 0],
  ])("of %s from %i to %i ms is %i pixels", (animation, from, to, pixels) => {
    expect(travelOf(json(), animation, "side", from, to)).toEqual({ x: pixels, y: 0 });
  });

  test("has the nearest facing for one that is lacking", () => {
    expect([nearestFacing(json(), "wade", "up_side_l"), nearestFacing(json(), "lunge", "up")]).toEqual([
      "side_l",
      "up",
    ]);
  });
});
