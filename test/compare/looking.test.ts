import { beforeAll, expect, it } from "vitest";
import { standingViews } from "../../src/mockup/candidate/standing.ts";
import { type Comparison, compareOutfit } from "../../src/mockup/compare.ts";
import type { Focus, InspectionRow } from "../../src/mockup/inspect/inspection.ts";
import { INSTRUMENTS, type InstrumentName } from "../../src/mockup/inspect/instruments.ts";
import { trimmed } from "../../src/mockup/score/overlay.ts";
import { similarityAsLaid } from "../../src/mockup/score/similarity.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import type { Outfit } from "../../src/skin/compile.ts";
import { compileRecipe } from "../../src/skin/compile.ts";
import { HUMANOID, KEPT_LABEL, labelOf } from "../../src/template/body-plan.ts";
import { mapFrames } from "../../src/template/steps.ts";
import { compile, mockupOf, PLAIN, rule } from "./recipes.ts";

const GREEN_CHEST = PLAIN + rule('type = "all"; part = "torso"; color = "#20e020"');
const WIDE_FEET = PLAIN + rule('type = "grow"; part = "feet"; sides = ["left", "right"]; n = 3');

let green: Comparison;
let wide: Comparison;

beforeAll(async () => {
  const outfit = await compile(PLAIN);
  green = compareOutfit(outfit, { views: await mockupOf(GREEN_CHEST, ["down"]) });
  wide = compareOutfit(outfit, { views: await mockupOf(WIDE_FEET, ["down"]) });
});

const rows = (name: InstrumentName, comparison = green, focus: Focus = {}): readonly InspectionRow[] =>
  INSTRUMENTS[name].show(comparison, focus)[0].rows ?? [];
const text = (name: InstrumentName, focus: Focus = {}): string =>
  INSTRUMENTS[name].show(green, focus)[0].lines?.slice(2).join("\n") ?? "";

it("puts the loss on the part that differs, and all of it somewhere", () => {
  expect(rows("parts")[0].part).toBe("torso");
  expect(rows("parts").reduce((sum, { loss }) => sum + Number(loss), 0)).toBeCloseTo(
    1 - similarityAsLaid(green.views[0].overlay),
    9,
  );
  expect(rows("hot", green, { top: 2 })).toMatchObject(
    Array(2).fill({ part: "torso", mockup: "#20e020", cost: 2 }),
  );
});

it("tells a missing colour from a missing rule", async () => {
  const views = await mockupOf(GREEN_CHEST, ["down"]);
  const hasGreen = compareOutfit(await compile(PLAIN.replace("#ddbb33", "#20e020")), { views });
  const torso = (name: InstrumentName, comparison: Comparison): InspectionRow | undefined =>
    rows(name, comparison).find(({ part }) => part === "torso");
  expect(torso("slack", green)?.at_ceiling).toBeGreaterThan(0.03);
  expect(torso("slack", hasGreen)?.at_ceiling).toBe(0);
  expect(torso("oracle", hasGreen)?.similarity).toBeCloseTo(
    1 - similarityAsLaid(hasGreen.views[0].overlay),
    9,
  );
});

it("tells a wrong shape from wrong colours", () => {
  expect(rows("split", green)[0]).toMatchObject({ silhouette: 1, shape_loss: 0 });
  expect(rows("split", wide)[0].shape_loss).toBeGreaterThan(0);
  expect(rows("widths", wide)).toContainEqual(expect.objectContaining({ left: 3, right: 3 }));
});

it("gives the mockup's colour beneath each of the render's", () => {
  expect(rows("palette", green, { parts: 1 << labelOf(HUMANOID, "torso") })[0]).toMatchObject({
    name: expect.stringMatching(/^shirt/),
    mockup: "#20e020",
  });
  expect(rows("palette", green, { parts: 1 << 1 }).every(({ distance }) => distance === 0)).toBe(true);
});

it("shows one pixel alike in every text view", () => {
  const { x, y } = rows("hot")[0];
  const focus = { box: { x: Number(x), y: Number(y), width: 1, height: 1 } };
  expect(text("hex", focus)).toMatch(/\| 20e020$/);
  expect(text("costs", focus)).toMatch(/\| 9 \| 9$/);
  expect(text("labels", focus)).toMatch(/\| \?\? \| T.$/);
  expect(text("text", focus)).toMatch(/\| \?\? \| \w.$/);
});

it("counts the colours that a template keeps as drawn toward the ceiling, from the first comparison on", async () => {
  const { recipe, template } = await compile(PLAIN);
  const head = labelOf(template.plan, "head");
  const animations = mapFrames(template.animations.slice(0, 1), (frame) => ({
    ...frame,
    label: frame.label.map((label) => (label === head ? KEPT_LABEL : label)),
    drawn: new Uint32Array(frame.label.length).fill(hexToRgba("#20e020")),
  }));
  const kept = (): Outfit => compileRecipe(recipe, { ...template, rig: undefined, animations }, []);
  const views = standingViews(kept(), ["down"]).map(({ facing, image }) => ({
    facing,
    image: trimmed(image),
  }));
  expect(views[0].image.pixels).toContain(hexToRgba("#20e020"));
  expect(compareOutfit(kept(), { views }).scores.ceiling).toBe(1);
});
