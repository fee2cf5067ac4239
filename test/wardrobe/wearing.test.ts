import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch, spriteskin } from "../support/cli.ts";
import { dressed, pixelsAt, wear } from "../support/wearing.ts";

const itemsOn = (character, address = "idle/down_side/0") =>
  new Set(pixelsAt(character, address).flatMap(({ item }) => item ?? []));
const colorsOf = (character, item) =>
  pixelsAt(character, "idle/down/0")
    .filter((pixel) => pixel.item === item)
    .map(({ color }) => color);

describe("[[wear]]", () => {
  test("colour slots take a ramp or a colour, and bare parts are skin", async () => {
    const hero = await dressed(
      `palette.jacket = { base = "#204060" }\n${wear("bomber")}colors = { main = "jacket", trim = "#FA3" }`,
    );
    expect(colorsOf(hero, "bomber")).toEqual(expect.arrayContaining(["#204060", "#ffaa33"]));
    expect(
      pixelsAt(hero, "idle/down/0").some(({ part, material }) => part === "head" && material === "skin.base"),
    ).toBe(true);
  });

  test("the order in the file does not change the layering", async () => {
    const items = ["long-coat", "bomber", "boots", "trousers"];
    const [one, other] = await Promise.all([dressed(wear(...items)), dressed(wear(...items.toReversed()))]);
    expect(pixelsAt(one, "walk/down/1")).toEqual(pixelsAt(other, "walk/down/1"));
  });

  test.each(["idle/side_l/0", "walk/side_l/2", "walk/side_l/5", "run/side_l/5"])(
    "in %s, the far hand that holds a lantern is joined to the body",
    async (address) => {
      const skin = pixelsAt(await dressed(wear("lantern")), address).filter(({ material }) =>
        /^skin\.(base|shade|highlight)$/.test(material),
      );
      const gaps = skin
        .filter(({ item }) => item === "lantern")
        .flatMap((hand) =>
          skin.filter(({ item }) => !item).map(({ x, y }) => Math.hypot(x - hand.x, y - hand.y)),
        );
      // An outline may lie between them.
      expect(Math.min(...gaps)).toBeLessThanOrEqual(2);
    },
  );

  test("a hood hides hair", async () => {
    expect(itemsOn(await dressed(wear("ponytail", "hood")), "idle/side/0")).toEqual(new Set(["hood"]));
  });

  test("a prosthetic replaces the sleeve, on the side asked for, and brings its light", async () => {
    const hero = await dressed(`${wear("bomber", "chrome-arm")}side = "left"`);
    const owners = (part) =>
      new Set(
        pixelsAt(hero, "idle/down/0")
          .filter((pixel) => pixel.part === part)
          .map(({ item }) => item),
      );
    expect([owners("arm_l"), owners("arm_r")]).toEqual([new Set(["chrome-arm"]), new Set(["bomber"])]);
    expect(hero.glow.light.anchor).toContain("_l");
  });

  test("a child replaces by slot, takes off, and recolours one slot", async () => {
    const path = scratch({
      "base.toml": `${wear("ponytail", "visor", "bomber")}colors = { main = "#204060" }`,
    });
    const child = await dressed(`extends = ${JSON.stringify(path("base.toml"))}
      wear = [{ item = "bob" }, { item = "none", slot = "face" }, { item = "bomber", colors = { trim = "#00ff00" } }]`);
    expect(itemsOn(child)).toEqual(new Set(["bob", "bomber"]));
    expect(colorsOf(child, "bomber")).toEqual(expect.arrayContaining(["#204060", "#00ff00"]));
  });

  test("a folder of the user's own items comes before the bundled ones", async () => {
    const path = scratch({
      "tops/bomber.toml": 'slot = "top"\ncolors.wool = { base = "#123456" }\nparts.torso = "wool.base"',
    });
    const hero = await dressed(`items = ${JSON.stringify(path())}\n${wear("bomber")}`);
    expect(new Set(colorsOf(hero, "bomber"))).toEqual(new Set(["#123456"]));
  });
});

describe("errors", () => {
  const errorsOf = async (files, target = "hero.toml") => {
    const { errors } = (await spriteskin("check", scratch(files)(target), "--json")).json();
    return errors.map(({ file, line, column, message }) => `${basename(file)}:${line}:${column} ${message}`);
  };

  test.each([
    [wear("bombr"), "hero.toml:2:8 unknown item `bombr`; did you mean `bomber`?"],
    [
      `${wear("bomber")}colors = { trimm = "#fff" }`,
      "hero.toml:3:12 `bomber`: unknown colour slot `trimm`; did you mean `trim`?",
    ],
    [
      `palette.jacket = "#345"\n${wear("bomber")}colors.main = "jakcet"`,
      "hero.toml:4:15 unknown ramp `jakcet`; did you mean `jacket`?",
    ],
    [`${wear("bomber")}slot = "tpo"`, "hero.toml:3:8 unknown value `tpo`; did you mean `top`?"],
    [
      wear("sword", "staff"),
      'hero.toml:4:8 `staff` and `sword` (line 2) are both in the right hand; give one of them `side = "left"`',
    ],
  ])("%#", async (text, expected) => {
    expect(await errorsOf({ "hero.toml": text })).toEqual([expected]);
  });

  test("an item's own mistakes are placed in its file, worn or checked alone", async () => {
    const files = {
      "hero.toml": wear("hat"),
      "items/hat.toml": 'slot = "headwear"\n[[rules]]\ntype = "stamp"\non = "hed"\ngrids.down = "x"',
    };
    const expected = [
      "hat.toml:4:6 unknown anchor `hed`; did you mean `head`?",
      "hat.toml:5:15 `x` is not in the legend, which is empty",
    ];
    expect(await errorsOf(files)).toEqual(expected);
    expect(await errorsOf(files, "items/hat.toml")).toEqual(expected);
  });
});

test("a recipe's own cape covers a worn skirt, and its own hat covers worn hair", async () => {
  const hero = await dressed(`${wear("skirt", "bob")}
    [[rules]]\ntype = "cloth"\nfrom = 0\nto = 0.9\naround = [100, 260]\nflare = 4\ncolor = "#ff0000"
    [[rules]]\ntype = "stamp"\non = "head"\npadding = [0, 0]\nlegend.b = "#0000ff"\ngrids.up = "....bbbbbb"`);
  const fromBehind = pixelsAt(hero, "idle/up/0");
  expect([
    fromBehind.filter(({ item }) => item === "skirt"),
    fromBehind.filter(({ color }) => color === "#0000ff").length,
  ]).toEqual([[], 6]);
});
