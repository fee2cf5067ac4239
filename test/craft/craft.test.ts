import { describe, expect, test } from "vitest";
import { scratch, spriteskin } from "../support/cli.ts";
import { labelFile } from "../support/dressing.ts";

const BLOB = [
  "            ",
  "  #######   ",
  " #.......#  ",
  " #.......#  ",
  " #.......#  ",
  " #.......#  ",
  " #.......#  ",
  " #.......#  ",
  " #.......#  ",
  "  #######   ",
  "            ",
];
const withPixel = (rows, x, y, tone) => rows.with(y, rows[y].slice(0, x) + tone + rows[y].slice(x + 1));
const moved = (rows, dx) => rows.map((row) => (" ".repeat(dx) + row).slice(0, row.length));

/** The warnings for a one-strip template. Every pixel is torso unless `labelOf` says otherwise. */
async function warningsFor(
  frames,
  { animation = 'name = "pose"\nloop = false', labelOf = () => "T", recipe } = {},
) {
  const labelled = (rows) =>
    rows.map((row, y) => `${row}|${[...row].map((tone) => (tone === " " ? "." : labelOf(y))).join("")}`);
  const path = scratch({
    "figure/template.toml": `cell = [${frames[0][0].length}, ${frames[0].length}]\nhead.side = [1, 1]
      [[animations]]\n${animation}\nfacings.side = { frames = [${[...frames.keys()]}], ms = 100 }`,
    ...Object.fromEntries(
      frames.map((rows, number) => [`figure/labels/${number}.txt`, labelFile(labelled(rows), "side@0,0")]),
    ),
    "hero.toml": `template = "figure"\n${recipe}`,
  });
  const { warnings, errors } = (
    await spriteskin("check", path(recipe ? "hero.toml" : "figure"), "--json", "--all")
  ).json();
  expect(errors).toEqual([]);
  return warnings.map(({ message }) => message).filter((message) => !message.includes("side_l/"));
}

describe("one frame", () => {
  test("a clean drawing has no flaws", async () => {
    expect(await warningsFor([BLOB])).toEqual([]);
  });

  const staircase = ["       ", "   ### ", "  ##.# ", " ##..# ", " #...# ", "  ###  ", "       "];
  const slope = [3, 3, 3, 4, 5, 5, 5].map((width) => ` ${"#".repeat(width)}`.padEnd(8));
  test.each([
    ["loose piece at pose/side/0 11,0", withPixel(BLOB, 11, 0, "#")],
    ["open outline at pose/side/0 2,3", withPixel(BLOB, 1, 3, " ")],
    ["clipping at pose/side/0 11,2", moved(BLOB, 3)],
    ["orphan at pose/side/0 5,5", withPixel(BLOB, 5, 5, "s")],
    ["doubled outline at pose/side/0 2,2", staircase],
    ["jaggy at pose/side/0 4,3: the slope steps 3-1-3", slope],
  ])("%s", async (expected, rows) => {
    expect(await warningsFor([rows])).toContainEqual(expect.stringContaining(expected));
  });

  test("a glint may stand alone, and a smear may float", async () => {
    const rows = withPixel(withPixel(BLOB, 5, 5, "h"), 11, 0, ".");
    expect(await warningsFor([rows], { labelOf: (y) => (y === 0 ? "X" : "T") })).toEqual([]);
  });
});

describe("motion", () => {
  test("a pixel that goes A-B-A flickers", async () => {
    const warnings = await warningsFor([BLOB, withPixel(BLOB, 5, 5, "l"), BLOB]);
    expect(warnings).toContainEqual(expect.stringContaining("flicker at pose/side/1 5,5"));
  });

  test("a loop that drifts jumps at its seam", async () => {
    const wide = BLOB.map((row) => row.padEnd(16));
    const warnings = await warningsFor(
      [0, 1, 2, 3].map((dx) => moved(wide, dx)),
      { animation: 'name = "drift"' },
    );
    expect(warnings).toEqual([expect.stringContaining("jumping seam at drift/side/3")]);
  });

  test("a head drawn larger than its box has changed size", async () => {
    const warnings = await warningsFor([BLOB], { labelOf: () => "H" });
    expect(warnings).toContainEqual(expect.stringContaining("head changes size at pose/side/0"));
  });

  test.each([
    [20, []],
    [60, [expect.stringContaining("sliding foot at walk/side/1")]],
  ])("a foot that moves back 2 px in 100 ms, at a speed of %i", async (speed, expected) => {
    const animation = `name = "walk"\nloop = false\nspeed = ${speed}`;
    expect(
      await warningsFor([moved(BLOB, 2), BLOB], { animation, labelOf: (y) => (y > 7 ? "p" : "T") }),
    ).toEqual(expected);
  });
});

describe("a dressed recipe", () => {
  const labelOf = (y) => (y > 5 ? "P" : "T");

  test("a ramp with too small a step is flat", async () => {
    const recipe = 'palette.a = { base = "#808890", shade = "#7c848c" }\nparts.body = "a"';
    expect(await warningsFor([BLOB], { recipe })).toEqual([
      expect.stringContaining("flat ramp: from `a.shade` to `base`"),
    ]);
  });

  test("touching ramps of one lightness merge", async () => {
    const recipe = 'palette = { a = "#607090", b = "#6a7080" }\nparts = { torso = "a", legs = "b" }';
    expect(await warningsFor([BLOB], { recipe, labelOf })).toEqual([
      expect.stringContaining("parts merge at pose/side/0"),
    ]);
  });

  test("is not blamed for its template's flaws, but is for its own", async () => {
    const flawed = withPixel(BLOB, 11, 0, "#");
    const recipe = 'palette.a = "#c0a080"\nparts.body = "a"';
    expect(await warningsFor([flawed], { recipe })).toEqual([]);
    const stray = `${recipe}\nhead.legend.k = "#111"\nhead.grids = { side = "k", side_l = "k" }`;
    expect(await warningsFor([BLOB], { recipe: stray })).toEqual([expect.stringContaining("loose piece")]);
  });
});
