import { beforeAll, describe, expect, test } from "vitest";
import { type Figure, facingToward, InputError } from "../../src/runtime/index.ts";
import { HERO, project } from "../finish/project.ts";
import { digestOf, packed } from "./sheets.ts";

const VEST = 'slot = "top"\nabout = "A vest"\n[colors]\nmain = "#e8e4d8"\n[parts]\ntorso = "main"';
const BADGE =
  'version = 1\ncell = [14, 18]\n[legend]\na = "vest:main.deep"\n[[patches]]\nat = [0, -4]\ngrid = "a"';

let hero: Figure;

beforeAll(async () => {
  const path = project({
    "hero/recipe.toml": HERO,
    "hero/items/vest.toml": VEST,
    "hero/paintings/walk--side--0.toml": BADGE,
  });
  hero = (await packed(path("hero"), "--wear", "vest,cap,beanie,sword,dagger")).figure();
});

const wornBy = ({ worn }: Figure): string[] => worn.map(({ item, side }) => `${item} ${side}`);
const lookOf = (figure: Figure): string => digestOf(figure.sheet().colorImage());

describe("a figure", () => {
  test("lists what a character creator needs", () => {
    expect(hero.animations).toEqual(["walk"]);
    expect(hero.wardrobe).toContainEqual({
      name: "vest",
      slot: "top",
      about: "A vest",
      themes: [],
      colors: ["main"],
    });
    expect(hero.wear("vest").colors).toMatchObject({ coat: "#3f4d78", "vest:main": "#e8e4d8" });
    expect(hero.wear("vest", { colors: { main: "gold" } }).colors["vest:main"]).toBe("#e8b84a");
  });

  test("is left as it was by every change", () => {
    const before = lookOf(hero);
    expect(lookOf(hero.wear("vest"))).not.toBe(before);
    expect(lookOf(hero.recolor({ coat: { shade: "#F00" } }))).not.toBe(before);
    expect(lookOf(hero)).toBe(before);
  });

  test("has one item in a slot, and one in each hand", () => {
    const armed = hero.wear("sword").wear("dagger", { side: "left" }).wear("cap").wear("beanie");
    expect(wornBy(armed)).toEqual(["beanie right", "sword right", "dagger left"]);
    expect(wornBy(armed.takeOff("held", "left"))).toEqual(["beanie right", "sword right"]);
    expect(wornBy(armed.takeOff("held").takeOff("beanie"))).toEqual([]);
    expect(wornBy(armed.takeOff("cap"))).toEqual(wornBy(armed));
  });

  test("can be saved as JSON and dressed again", () => {
    const dressed = hero.wear("vest").wear("sword", { side: "left" }).recolor({ "vest:main": "#c04040" });
    const saved: Figure["worn"] = JSON.parse(JSON.stringify(dressed.worn));
    const restored = saved.reduce((figure, { item, ...options }) => figure.wear(item, options), hero);
    expect(lookOf(restored)).toBe(lookOf(dressed));
  });

  test("takes an item's colour a step down a ramp, as a recipe does", () => {
    const shaded = hero.recolor({ coat: { shade: "#112233" } });
    const vested = shaded.wear("vest", { colors: { main: "coat.darker" } });
    expect(vested.colors["vest:main"]).toBe("#112233");
    expect(lookOf(vested)).toBe(lookOf(shaded.wear("vest", { colors: { main: "#112233" } })));
  });

  test("uses a painting once it wears what the painting needs", () => {
    expect(hero.sheet().warnings).toEqual([expect.stringContaining("has no role `vest:main.deep`")]);
    expect(hero.wear("vest").sheet().warnings).toEqual([]);
  });

  test.each<[string, (figure: Figure) => unknown]>([
    ["unknown item `swrod`; did you mean `sword`?", (figure) => figure.wear("swrod")],
    ["unknown item or slot `headware`; did you mean `headwear`?", (figure) => figure.takeOff("headware")],
    ["unknown colour `cota`; did you mean `coat`?", (figure) => figure.recolor({ cota: "#fff" })],
    ["unknown colour `vest:main`", (figure) => figure.recolor({ "vest:main": "#fff" })],
    ['"red" is not a colour', (figure) => figure.recolor({ coat: "red" })],
    ["16711680 is not a colour", (figure) => figure.recolor({ coat: 0xff0000 as never })],
    ["unknown slot `shdae`; did you mean `shade`?", (figure) => figure.recolor({ coat: { shdae: "#fff" } })],
    ["unknown colour slot of vest `mian`", (figure) => figure.wear("vest", { colors: { mian: "#fff" } })],
    [
      "unknown ramp `gld`; did you mean `gold`?",
      (figure) => figure.wear("vest", { colors: { main: "gld" } }),
    ],
    [
      "unknown option `color`; did you mean `colors`?",
      (figure) => figure.wear("vest", { color: {} } as never),
    ],
    ["unknown slot of gold `shdae`", (figure) => figure.wear("vest", { colors: { main: "gold.shdae" } })],
    ["unknown side `lef`", (figure) => figure.wear("sword", { side: "lef" as never })],
    ["unknown animation `wlak`; did you mean `walk`?", (figure) => figure.sheet({ anims: ["wlak"] })],
    ["unknown option `animations`", (figure) => figure.sheet({ animations: ["walk"] } as never)],
    ["unknown facing `up`; choose from side, side_l", (figure) => figure.sheet({ facings: ["up"] })],
    ["no frame is chosen", (figure) => figure.sheet({ anims: [] })],
  ])("says: %s", (message, misuse) => {
    expect(() => misuse(hero)).toThrow(InputError);
    expect(() => misuse(hero)).toThrow(`hero: ${message}`);
  });
});

test("a movement on screen has a facing", () => {
  const facings = [facingToward(0, 1), facingToward(5, 1), facingToward(1, -1), facingToward(-1, 1)];
  expect(facings).toEqual(["down", "side", "up_side", "down_side_l"]);
});
