import { describe, expect, test } from "vitest";
import { spriteskin } from "../support/cli.ts";
import { labelFile } from "../support/dressing.ts";
import { project } from "../support/project.ts";

const START = 'palette.cloth = { base = "#345" }\nparts = { body = "cloth", fx = "cloth" }\n';
const rule = (keys) => `[[rules]]\n${keys.replaceAll(", ", "\n")}\n`;

/** Each problem as `line:column message`. */
async function checked(text, files = {}) {
  const path = project({ "hero/recipe.toml": text, ...files });
  const { code, json } = await spriteskin("check", path("hero"), "--template", path("figure"), "--json");
  const lines = (problems = []) =>
    problems.map(({ line, column, message }) => `${line}:${column} ${message}`);
  return { code, errors: lines(json().errors), warnings: lines(json().warnings), notes: lines(json().notes) };
}

describe("errors", () => {
  test("all come at once, each with its place and likely fix", async () => {
    const { code, errors } = await checked(`nmae = "Hero"
[palette]
jacket = "#3f4d78"
skin = "peach"
[parts]
torso = "jakcet"
"arms+hnads" = "skin"
[[rules]]
type = "stipe"
[[rules]]
type = "band"
part = "torso"
color = "jacket.shaed"
ofset = 1
[[rules]]
type = "rows"
part = "legs"
color = "skin"
per_facing.side.n = "two"
`);
    expect(code).toBe(1);
    expect(errors).toEqual([
      "1:1 unknown key `nmae`; did you mean `name`?",
      '4:8 "peach" is not a colour; write one like "#3366aa"',
      "6:9 unknown ramp `jakcet`; did you mean `jacket`?",
      "7:1 unknown part `hnads`; did you mean `hands`?",
      expect.stringMatching(/^9:8 unknown rule type `stipe`; did you mean `stripe`/),
      "13:9 in the ramp `jacket`: unknown slot `shaed`; did you mean `shade`?",
      "14:1 unknown key `ofset`; did you mean `offset`?",
      '19:21 `n` should be a number, but is "two"',
    ]);
  });

  test.each([
    [
      "the shorthand",
      '[[rules]]; type = "all"; part = "a; b"',
      /^1:10 .*\n +\[\[rules]]\n +type = "all"\n +part = "a; b"$/,
    ],
    ["extra_rules alone", "extra_rules = []", /^1:1 .*no `extends`/],
    ["a missing parent", 'extends = "nobody"', /^1:11 unknown recipe `nobody`/],
    ["a recipe that extends itself", 'extends = "hero"', /^1:11 `extends` goes in a circle/],
    ["a newer format", "version = 2", /recipe format 2.*upgrade/],
    [
      "an absurd number",
      START + rule('type = "grow", part = "torso", n = 1000000000'),
      /^6:5 `n` should be at most 32/,
    ],
    ["a missing key", START + rule('type = "all", part = "torso"'), /^3:1 `color` is missing/],
    [
      "an unknown facing",
      START + rule('type = "shrink", part = "torso", facings = ["sied"]'),
      /did you mean `side`/,
    ],
    [
      "a stray grid character",
      'head.legend.a = "#fff"\nhead.grids.side = """\naa\n.z\n"""',
      /^4:2 `z` is not in the legend/,
    ],
    ["an empty grid", 'head.grids.side = "..."', /no legend characters/],
    [
      "a part before its group",
      'palette.a = "#345"\n[parts]\narm_r = "a"\narms = "a"',
      /^3:1 `arm_r` is painted over by `arms`/,
    ],
    ["a table written twice", "[palette]\n[parts]\n[palette] # more", /starts on line 1 already/],
    ["curly quotes", "name = “Hero”", /straight quotes/],
    ["a prototype key", "[palette.__proto__]", /cannot be used/],
  ])("%s", async (_, text, expected) => {
    expect((await checked(text)).errors).toEqual([expect.stringMatching(expected)]);
  });

  test("too many rules are refused", async () => {
    const { errors } = await checked(`rules = [${"{},".repeat(5001)}]`);
    expect(errors).toEqual([expect.stringContaining("past the limit of 5000")]);
  });
});

describe("lints", () => {
  test("a clean recipe has none", async () => {
    expect(await checked(START)).toEqual({ code: 0, errors: [], warnings: [], notes: [] });
  });

  const stripe = rule('type = "stripe", part = "torso", color = "cloth"');
  const grids = 'head.grids = { side = "k", side_l = "k" }\n';
  test.each([
    ["warnings", 'palette.a = "#345"\nparts.body = "a"', /`fx` has no ramp/],
    ["warnings", START + rule('type = "region", part = "arm_r", color = "cloth"'), /`back` on one arm/],
    [
      "warnings",
      START + stripe + rule('type = "region", part = "torso", color = "cloth"'),
      /^7:1 .*move it before/,
    ],
    ["warnings", `${START}${grids}head.legend.k = "cloth"`, /follows the tone beneath/],
    ["warnings", `${START}head.legend.k = "#fff"\nhead.grids.side = "k"`, /no `side_l` grid/],
    ["warnings", `${START + stripe}at = 0.5`, /^7:1 a `stripe` rule ignores `at`/],
    ["warnings", `${START + stripe}anims = ["atack"]`, /did you mean `attack`/],
    ["notes", `${START + stripe}ink = true`, /no `ink` slot/],
    ["notes", `${START}${grids}head.legend = { k = "#fff", b = "#000" }`, /no grid uses `b`/],
    ["notes", `${START}head.legend.z = "#fff"\nhead.grids.down = "z"`, /none of \[head.classes]/],
    [
      "notes",
      `${START}head.legend.k = "#fff"\nhead.grids.side_l = """.\n.\n.\n.\n...kk"""`,
      /2 cells .* land on the standing body/,
    ],
  ])("%s: %#", async (kind, text, expected) => {
    const result = await checked(text);
    expect([result.code, result[kind]]).toEqual([
      0,
      expect.arrayContaining([expect.stringMatching(expected)]),
    ]);
  });
});

describe("templates", () => {
  const rows = [" .. |.HH.", "....|RTTL", " s. |.PQ.", "  . |..X."];
  test.each([
    [
      "an unlabelled pixel",
      rows.with(1, "....|R.TL"),
      { line: 3, column: 11, message: /pixel 1,1 is drawn but has no label/ },
    ],
    [
      "a label on nothing",
      rows.with(0, " .. |HHH."),
      { line: 2, column: 10, message: /transparent but has a label/ },
    ],
    [
      "an unknown letter",
      rows.with(2, " s. |.PZ."),
      { line: 4, column: 12, message: /unknown label letter `Z`/ },
    ],
    ["a short row", rows.with(1, "....|RTT"), { line: 3, column: 10, message: /3 labels.*4 wide/ }],
    ["a missing row", rows.slice(1), { line: 4, message: /3 rows.*have 4/ }],
  ])("%s", async (_, broken, { message, ...place }) => {
    const path = project({ "figure/labels/000.txt": labelFile(broken) });
    const { code, json } = await spriteskin("check", path("figure"), "--json");
    const expected = {
      file: path("figure/labels/000.txt"),
      ...place,
      message: expect.stringMatching(message),
    };
    expect([code, json().errors]).toEqual([1, [expected]]);
  });
});
