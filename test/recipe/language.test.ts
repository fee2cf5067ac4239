import { describe, expect, test } from "vitest";
import { hexToRgba } from "../../src/pixels/color.ts";
import { rgbaToOklab } from "../../src/pixels/oklab.ts";
import { growRamp } from "../../src/recipe/ramp.ts";
import { characterOf, colorsAt, pictureAt, templateOf } from "../support/dressing.ts";

const PALETTE = `
[palette]
cloth = { base = "#111111", shade = "#222222" }
inked = { base = "#333333", ink = "#444444" }
`;
const rule = (keys) => `${PALETTE}\n[parts]\nbody = "cloth"\n[[rules]]\n${keys.replaceAll(", ", "\n")}`;

describe("parts", () => {
  test("tones fall back through the ramp's slots", () => {
    const template = templateOf([".slbh#|TTTTTT"]);
    expect(pictureAt(characterOf(`${PALETTE}[parts]\ntorso = "cloth"`, template))).toEqual(["12211#"]);
  });

  test("a ramp without ink leaves the ink that an earlier line gave", () => {
    const character = characterOf(
      `${PALETTE}[parts]\nbody = "inked"\ntorso = "cloth"`,
      templateOf(["#..#|TTRR"]),
    );
    expect(pictureAt(character)).toEqual(["4134"]);
  });
});

describe("rules", () => {
  test("a stripe's middle rounds half to even", () => {
    const template = templateOf(["....  |TTTT..", " .... |.TTTT.", "  ....|..TTTT"]);
    const character = characterOf(rule('type = "stripe", part = "torso", color = "#999"'), template);
    expect(pictureAt(character)).toEqual(["1191  ", " 1911 ", "  1191"]);
  });

  test("a mirrored facing keeps the right arm on the figure's right, and turns front around", () => {
    const template = templateOf(["......|RRTTLL"], { facing: "side" });
    const character = characterOf(
      rule('type = "region", part = "arm_r", anchor = "front", color = "#999"'),
      template,
    );
    expect(pictureAt(character, "idle/side/0")).toEqual(["191111"]);
    expect(pictureAt(character, "idle/side_l/0")).toEqual(["911111"]);
  });

  test("anims reaches an animation by its alias", () => {
    const character = characterOf(
      rule('type = "all", part = "torso", color = "#999", anims = ["attack"]'),
      templateOf([".|T"]),
    );
    expect([pictureAt(character, "idle/down/0"), pictureAt(character, "punch/down/0")]).toEqual([
      ["1"],
      ["9"],
    ]);
  });

  test("grow moves the outline out and fills behind it", () => {
    const template = templateOf(["### |TTT.", "#.# |TTT.", "### |TTT."]);
    const character = characterOf(
      rule('type = "grow", part = "torso", sides = ["right"], color = "#999"'),
      template,
    );
    expect(pictureAt(character)).toEqual(["####", "#19#", "####"]);
  });

  test.each([
    ["no rule_facing", "", "11111"],
    ["head", 'rule_facing = "head"', "11911"],
    ["body", 'rule_facing = "body"', "11111"],
  ])("with %s, a head turned away over arms that face the viewer", (_, key, expected) => {
    const template = templateOf([".....|RRTLL"], { head: "up@0,0" });
    const text = `${key}\n${rule('type = "all", part = "torso", color = "#999", facings = ["up"]')}`;
    expect(pictureAt(characterOf(text, template))).toEqual([expected]);
  });
});

describe("head grids", () => {
  const head = (grids) => `${PALETTE}[head.legend]\na = "#999"\nb = "#888"\n[head.grids]\n${grids}`;
  const profile = templateOf([" ...  |.HHH..", " ...  |.HHr.."], {
    facing: "side",
    head: "side@1,0",
    headSize: [3, 2],
  });

  test("a missing _l grid is mirrored about the head, and a hand covers it", () => {
    const character = characterOf(head('side = """\n.\n.\n.\n..ab\n...aaa\n"""'), profile);
    expect(pictureAt(character, "idle/side/0")).toEqual(["98##  ", " 99#  "]);
    expect(pictureAt(character, "idle/side_l/0")).toEqual(["  ##89", "  #99 "]);
  });

  test("the cell grows for a tall hat and the pivot moves with it, unless the cell must be kept", () => {
    const text = head('side = """\n.\n....a\n....a\n"""');
    const grown = characterOf(text, profile);
    expect(pictureAt(grown, "idle/side/0")).toEqual(["  9   ", "  9   ", " ###  ", " ###  "]);
    expect(grown.pivot).toEqual({ x: 3, y: 4 });
    const kept = characterOf(text, profile, { keepCell: true });
    expect([kept.height, kept.animations[0].strips[0].steps[0].frame.cropped]).toEqual([2, 2]);
  });

  test("a grid that states its head's size is fitted by repeating its plainest columns", () => {
    const wide = templateOf(["......|HHHHHH"], { headSize: [6, 1] });
    const text = head('down = { size = [4, 1], grid = """\n.\n.\n.\n...abba\n""" }');
    expect(pictureAt(characterOf(text, wide))).toEqual(["988889"]);
  });
});

describe("extends", () => {
  const template = templateOf(["s...|TTRP"]);
  const parents = {
    base: rule('type = "all", part = "legs", color = "#999"').replace(
      "[[rules]]",
      'arms = "inked"\n[[rules]]',
    ),
  };
  const child = (text) => pictureAt(characterOf(`extends = "base"\n${text}`, template, { parents }));

  test("tables merge down to single slots", () => {
    expect(child('palette.cloth.base = "#555"')).toEqual(["2539"]);
  });

  test("an overridden part keeps its parent's position", () => {
    expect(child('palette.new.base = "#666"\nparts.body = "new"')).toEqual(["6639"]);
  });

  test("rules replace the parent's, and extra_rules follow them", () => {
    const torso = '[{ type = "all", part = "torso", color = "#777" }]';
    expect(child(`rules = ${torso}`)).toEqual(["7731"]);
    expect(child(`extra_rules = ${torso}`)).toEqual(["7739"]);
  });
});

describe("one-colour ramps", () => {
  test.each(["#3f4d78", "#e8b48c", "#f6d32a", "#808080", "#c02030"])(
    "%s steps visibly, cooler as it darkens",
    (hex) => {
      const ramp = growRamp(hexToRgba(hex));
      const steps = ["deep", "shade", "base", "highlight"].map((slot) => rgbaToOklab(ramp.get(slot)));
      expect(ramp.get("base")).toBe(hexToRgba(hex));
      for (const [index, step] of steps.slice(1).entries())
        expect(step.l - steps[index].l).toBeGreaterThan(0.06);
      expect(steps[1].b).toBeLessThan(steps[2].b);
    },
  );

  test("a child may refine one slot of a grown ramp", () => {
    const parents = { base: 'palette.cloth = "#3f4d78"\nparts.torso = "cloth"' };
    const character = characterOf(
      'extends = "base"\npalette.cloth.shade = "#123456"',
      templateOf([".s|TT"]),
      { parents },
    );
    expect(colorsAt(character, "idle/down/0")).toEqual([["#3f4d78", "#123456"]]);
  });
});

test("eyes drawn in ink take the recipe's colour, and the outline does not", () => {
  const rows = ["#####|HHHHH", "#.#.#|HHHHH", "#...#|HHHHH", "#####|HHHHH"];
  const text = `${PALETTE}[parts]\nhead = "cloth"\n[eyes]\ncolor = "#999"`;
  expect(pictureAt(characterOf(text, templateOf(rows, { headSize: [5, 4] })))).toEqual([
    "#####",
    "#191#",
    "#111#",
    "#####",
  ]);
});
