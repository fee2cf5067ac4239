import { describe, expect, it } from "vitest";
import { mean } from "../../src/base/statistics.ts";
import type { Comparison } from "../../src/mockup/compare.ts";
import { LiveScore } from "../../src/mockup/score/live-score.ts";
import { type HeadOptions, setGridRow, tuneHead } from "../../src/mockup/tune/head/tune-head.ts";
import { tunePalette } from "../../src/mockup/tune/palette/tune-palette.ts";
import { type Proposal, scoreText } from "../../src/mockup/tune/proposal.ts";
import { addRule } from "../../src/mockup/tune/recipe-text.ts";
import { ablate } from "../../src/mockup/tune/rules/ablate.ts";
import { scoreSweptRules, sweep } from "../../src/mockup/tune/rules/sweep.ts";
import { tryRules } from "../../src/mockup/tune/rules/try-rules.ts";
import { FIVE_VIEWS, NETRUNNER, withoutLeftGrids } from "../support/detailed-recipes.ts";
import { wear } from "../support/wearing.ts";
import { BELT, grid, LEGEND, PLAIN, rule, workbench } from "./recipes.ts";

const totalOf = ({ after }: Proposal<unknown>): number => after.scores.total;
const totalAsLaid = ({ views, weights }: Comparison): number =>
  mean(views.map(({ overlay }) => new LiveScore(overlay, weights).total));
const candidates = (text: string): { path: string; text: string } => ({ path: "ideas.toml", text });

describe("sweep", () => {
  it("finds the missing rule, and leaves the rest of the text alone", async () => {
    const found = await sweep(await workbench(PLAIN, PLAIN + BELT), {
      parts: ["torso", "legs"],
      rounds: 3,
      top: 3,
    });
    expect(totalOf(found)).toBe(1);
    expect(found.after.text).toBe(PLAIN + BELT);
  });

  it("promises the gain that dressing the rule really gives, under hair and gear and over clothes", async () => {
    const gear = `${wear("long-hair", "shield", "t-shirt")}[outline]\ncolor = "#101018"\n`;
    const bench = await workbench(PLAIN + gear, PLAIN + gear + BELT);
    const start = await scoreText(bench, bench.text);
    const scored = scoreSweptRules(start, { parts: ["upper"], colors: ["gold"] });
    expect(scored.length).toBeGreaterThan(15);
    for (const { rule: candidate, gain } of scored) {
      const comparison = await scoreText(bench, addRule(bench.text, candidate));
      expect(totalAsLaid(comparison) - totalAsLaid(start)).toBeCloseTo(gain, 9);
    }
  });
});

describe("try", () => {
  it("limits a rule to the views that it helps, and leaves out one that harms", async () => {
    const bench = await workbench(PLAIN, `${PLAIN + BELT}facings = ["down"]\n`);
    const tried = await tryRules(
      bench,
      candidates(BELT + rule('type = "all"; part = "legs"; color = "hair"')),
    );
    expect(tried.findings.map(({ tried: how, added }) => `${how} ${added}`)).toEqual([
      "alone false",
      "limited true",
      "alone false",
      "together false",
    ]);
    expect(totalOf(tried)).toBe(1);
  });

  it("adds the right rule, and not a near miss listed before it", async () => {
    const gold = (part) => rule(`type = "all"; part = "${part}"; color = "gold"`);
    const bench = await workbench(PLAIN, PLAIN + gold("legs"));
    const tried = await tryRules(bench, candidates(gold("leg_r") + gold("legs")));
    expect(tried.findings[0].verdict).toBe("gain");
    expect(tried.after.text).toBe(PLAIN + gold("legs"));
  });

  it("rejects a gain that is a single pixel", async () => {
    const dot = rule('type = "decal"; part = "torso"; grid = "x"; legend = { x = "gold.base" }');
    const tried = await tryRules(await workbench(PLAIN, PLAIN + dot, ["down"]), candidates(dot));
    expect(tried.findings[0].gain).toBeGreaterThan(0.0005);
    expect(tried.findings[0].verdict).toBe("single pixels");
    expect(tried.after.text).toBe(PLAIN);
  });

  it("reports a mistake at its line in the file of candidates", async () => {
    const bench = await workbench(PLAIN, PLAIN, ["down"]);
    await expect(tryRules(bench, candidates(BELT.replace("gold", "glod")))).rejects.toThrow(
      /ideas.toml:6:9: unknown ramp/,
    );
  });

  it("puts shape rules first, and a child's rules after its parent's", () => {
    expect(addRule(PLAIN + BELT, { type: "grow", part: "feet" })).toBe(
      PLAIN + rule('type = "grow"; part = "feet"') + BELT,
    );
    expect(addRule('extends = "kid"\n', { type: "all" })).toContain("[[extra_rules]]");
  });
});

it("ablates the rules that harm, and keeps those that help or do not show", async () => {
  const harmful = (part: string): string => rule(`type = "all"; part = "${part}"; color = "hair"`);
  const unseen = `${harmful("torso")}anims = ["run"]\n`;
  const found = await ablate(
    await workbench(PLAIN + harmful("legs") + BELT + harmful("feet") + unseen, PLAIN + BELT),
  );
  expect(found.after.text).toBe(PLAIN + BELT + unseen);
});

it("does not ablate an item that the recipe cannot do without", async () => {
  const text = `[[wear]]\nitem = "shorts"\n${rule('type = "all"; part = "torso"; color = "skin"')}`;
  const { findings } = await ablate(await workbench(text, text, ["down"]));
  expect(findings.map(({ entry }) => entry)).toEqual([expect.stringContaining("torso")]);
});

describe("palette", () => {
  const wanted = PLAIN.replace("#3366aa", "#4b5eb6");

  it.each(["median", "search"] as const)(
    "by %s brings a ramp to the mockup's, and keeps its comments",
    async (method) => {
      const found = await tunePalette(await workbench(PLAIN, wanted), { methods: [method] });
      expect(found.before.scores.total).toBeLessThan(0.97);
      expect(totalOf(found)).toBeGreaterThan(0.995);
      expect(found.after.text.replace(/shirt = ".*"/, "")).toBe(PLAIN.replace(/shirt = ".*"/, ""));
    },
  );

  it("by parts makes a slot for each tone", async () => {
    const found = await tunePalette(
      await workbench(PLAIN.replace('"#3366aa"', '{ base = "#808080" }'), wanted),
      { methods: ["parts"] },
    );
    expect(found.after.text).toMatch(/shirt = \{ base = "#4b5eb6".*shade = /);
    expect(totalOf(found)).toBeGreaterThan(0.99);
  });

  it("reaches items' colours and literals, and only the parts asked for", async () => {
    const dressed = (shirt: string, legs: string): string =>
      `${PLAIN}[[wear]]\nitem = "t-shirt"\ncolors = { main = "${shirt}" }\n${rule(`type = "all"; part = "legs"; color = "${legs}"`)}`;
    const bench = await workbench(dressed("#309050", "#804020"), dressed("#40a040", "#a05030"));
    expect(totalOf(await tunePalette(bench, { methods: ["median"] }))).toBeGreaterThan(0.99);
    expect((await tunePalette(bench, { methods: ["median"], parts: "legs" })).after.text).toBe(
      dressed("#309050", "#a05030"),
    );
  });

  it("splits a grown ramp only when asked", async () => {
    const bench = await workbench(
      PLAIN,
      PLAIN.replace('"#3366aa"', '{ base = "#3366aa", shade = "#207060" }'),
    );
    expect((await tunePalette(bench, { methods: ["median"] })).after.text).not.toContain("shade =");
    expect((await tunePalette(bench, { methods: ["median"], splitRamps: true })).after.text).toContain(
      'shade = "#207060"',
    );
  });
});

describe("head", () => {
  const above = Array(5).fill(".");
  const CAP = [...above, "......bbbbbbbb", "......bbbbbbbb", "......bbbbbbbb"];
  const withGrid = (rows: readonly string[]): string => PLAIN + LEGEND + grid("down", rows);
  const tuned = async (text: string, options: HeadOptions): ReturnType<typeof tuneHead> =>
    tuneHead(await workbench(text, withGrid(CAP), ["down"]), options);

  it("drafts a grid, with a legend from the palette if there is none", async () => {
    const drafted = await tuned(PLAIN, { tools: ["draft"] });
    expect(totalOf(drafted)).toBe(1);
    expect([...drafted.after.outfit.recipe.legend.values()].map(({ value }) => value)).toEqual(["hair.base"]);
  });

  it("draws only with the characters given", async () => {
    const drafted = await tuned(PLAIN + LEGEND, { tools: ["draft"], characters: "ku" });
    expect(drafted.findings[0].grid.join("")).not.toContain("b");
    await expect(tuned(PLAIN + LEGEND, { tools: ["draft"], characters: "z" })).rejects.toThrow(
      /not in the head's legend/,
    );
  });

  it.each([
    ["shift", CAP.map((row) => `.${row}`)],
    ["fit", CAP.with(6, "......bbuuubbb")],
    ["clean", CAP.with(6, "......bbbubbbb")],
  ] as const)("%s mends its kind of fault", async (tool, rows) => {
    const mended = await tuned(withGrid(rows), { tools: [tool] });
    expect(mended.before.scores.total).toBeLessThan(1);
    expect(totalOf(mended)).toBe(1);
  });

  it("cleans a rim off a row without a lens", async () => {
    const legend = `${LEGEND}v = "gold.base"\nf = "hair.base"\n`;
    const text = PLAIN + legend + grid("down", CAP.with(5, "......bbffbbbb").with(7, "......bfvvfbbb"));
    const { findings } = await tuneHead(await workbench(text, text, ["down"]), { tools: ["clean"] });
    expect(findings[0].grid[5]).not.toContain("f");
    expect(findings[0].grid[7]).toContain("fvvf");
  });

  it("keeps a one-sided haircut on its side in a view that the mockup lacks", async () => {
    const shavedOnTheRight = `${grid("down", [...above, "...uuuuuuubbbbbbb"])}side = """\n${[...above, "...uuuuuuuuuuuuuu"].join("\n")}\n"""\n`;
    const text = PLAIN + LEGEND + shavedOnTheRight;
    const { findings } = await tuneHead(await workbench(text, text, ["down", "side"]), {
      tools: [],
      mirrorSwap: true,
    });
    const left = findings.find(({ facing }) => facing === "side_l")?.grid[5];
    expect(left).toMatch(/bbbbbb/);
  });

  it("finds what is one-sided by colour, whatever the characters, and leaves a twin that was drawn", async () => {
    const text = withoutLeftGrids(NETRUNNER)
      .replaceAll(/^\.[.\w]+$|\bu =/gm, (cells) => cells.replaceAll("u", "q").replaceAll("U", "Q"))
      .replace("U =", "Q =");
    const swap = { tools: [], mirrorSwap: true };
    const { findings, after } = await tuneHead(await workbench(text, text, FIVE_VIEWS), swap);
    const left = findings.find(({ facing }) => facing === "side_l")?.grid.join("\n");
    expect(text).toContain("qqqqqq");
    expect(left).not.toMatch(/[qQ]/);
    expect(left).toContain("vvv");
    // The hair has no holes in it.
    expect(left).not.toMatch(/[HD]\.{1,2}[HD]/);
    expect(after.text).not.toBe(text);

    const drawn = await tuneHead(await workbench(NETRUNNER, NETRUNNER, FIVE_VIEWS), swap);
    expect(drawn.after.text).toBe(NETRUNNER);
  });

  it("sets one row", async () => {
    const bench = await workbench(withGrid(CAP.with(6, ".")), withGrid(CAP), ["down"]);
    expect(totalOf(await setGridRow(bench, "down", 6, CAP[6]))).toBe(1);
    await expect(setGridRow(bench, "down", 40, "b")).rejects.toThrow(/rows 0 to 7/);
  });
});
