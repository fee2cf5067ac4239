import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { loadTemplateFolder } from "../../src/hosts/node/index.ts";
import { alphaOf } from "../../src/pixels/color.ts";
import { HUMANOID, KEPT_LABEL, labelOf } from "../../src/template/body-plan.ts";
import { FACINGS } from "../../src/template/facing.ts";
import type { Frame, Template } from "../../src/template/model.ts";
import { stepsOf } from "../../src/template/steps.ts";
import { runImport } from "../import/run-import.ts";
import { scratch } from "../support/cli.ts";
import { corpusPath, hasCorpus } from "../support/corpus.ts";
import { ARMM_LAYOUT, PUNY_LAYOUT } from "../support/layouts.ts";

const FX = labelOf(HUMANOID, "fx");

interface Imported {
  readonly report: Record<string, unknown>;
  readonly template: Template;
}

async function importCorpus(file: string, layout?: string): Promise<Imported> {
  const path = scratch({ "layout.toml": layout ?? "" });
  const layoutName = layout === undefined || layout === "lpc" ? layout : path("layout.toml");
  const report = await runImport({ source: resolve(corpusPath(file)), out: path("out"), layout: layoutName });
  expect(report.warnings).toEqual([]);
  return { report, template: await loadTemplateFolder(path("out")) };
}

function framesOf(template: Template, prefix: string): Frame[] {
  return stepsOf(template).flatMap(({ address, step }) => (address.startsWith(prefix) ? step.frame : []));
}

describe.skipIf(!hasCorpus)("importing artists' templates", () => {
  test("Eris", async () => {
    const { report, template } = await importCorpus("templates/eris/16x32 All Animations.aseprite");
    expect(report).toMatchObject({
      sourceFrames: 158,
      labelFiles: 129,
      frames: 248,
      head: { down: [14, 11], down_side: [13, 11], side: [12, 11], up_side: [12, 11], up: [14, 11] },
      tones: {
        "#faf3e8": "base",
        "#b9b3a1": "shade",
        "#e7d5c6": "light",
        "#d19da7": "blush",
        "#2f2522": "ink",
      },
      decisions: [expect.stringMatching(/118-122.*jump\/up$/)],
    });
    const names = template.animations.map(({ name, aliases }) => [name, ...aliases].join("="));
    expect(names.sort()).toEqual(["idle", "interact", "jump", "punch=attack", "rotate", "run", "walk"]);
    expect(framesOf(template, "rotate/").map(({ facing }) => facing)).toEqual(FACINGS);
    // These heads are redrawn with the outline of the back view, but have eyes.
    const faces = ["down/1", "down/5", "down_side/1"].map(
      (at) => framesOf(template, `punch/${at}`)[0].head.facing,
    );
    expect(faces).toEqual(["down_side_l", "down_side", "down_side"]);
    const smeared = stepsOf(template).filter(({ step }) => step.source && step.frame.label.includes(FX));
    expect(smeared.map(({ address }) => address)).toEqual(
      FACINGS.slice(0, 5).map((facing) => `punch/${facing}/3`),
    );
  });

  test("LPC, which is all body", async () => {
    const { report, template } = await importCorpus("lpc/body.png", "lpc");
    // Its arms cross behind its head, and their lines are no face.
    for (const { head } of ["slash", "thrust", "shoot"].flatMap((name) => framesOf(template, `${name}/up/`)))
      expect(head.facing).toBe("up");
    expect(report).toMatchObject({
      sourceFrames: 178,
      tones: {
        "#fdd5b7": "base",
        "#281820": "ink",
        "#f2f8f9": "sclera",
        "#50d4ec": "iris",
        "#293d4b": "iris",
      },
    });
    expect(framesOf(template, "").some(({ label }) => label.includes(KEPT_LABEL) || label.includes(FX))).toBe(
      false,
    );
  });

  test("Puny, with its weapons kept as drawn", async () => {
    const { report, template } = await importCorpus("templates/puny-base.png", PUNY_LAYOUT);
    expect(report).toMatchObject({
      sourceFrames: 192,
      frames: 192,
      tones: { "#f6a954": "base", "#040404": "ink" },
    });
    const hasKept = ({ label }: Frame): boolean => label.includes(KEPT_LABEL);
    expect(framesOf(template, "staff/down/").every(hasKept)).toBe(true);
    expect(["bow/up/0", "bow/up/2"].flatMap((address) => framesOf(template, address)).every(hasKept)).toBe(
      true,
    );
    expect(framesOf(template, "sword/side/2")[0].label).toContain(FX);
    expect(framesOf(template, "walk/").some(hasKept)).toBe(false);
    expect(framesOf(template, "dead/side/2")[0].head.turns).toBeDefined();
  });

  test.each([
    ["templates/armm-npc.aseprite", undefined],
    ["templates/armm-npc.png", ARMM_LAYOUT],
  ])("%s, with its shadow kept as drawn", async (file, layout) => {
    const { report, template } = await importCorpus(file, layout);
    expect(report).toMatchObject({
      sourceFrames: 16,
      frames: 20,
      animations: [{ name: "idle" }, { name: "walk" }],
    });
    for (const { label, drawn = [] } of framesOf(template, "")) {
      const isShadow = [...drawn].map((color) => color !== 0 && alphaOf(color) < 255);
      expect([...label].map((value) => value === KEPT_LABEL)).toEqual(isShadow);
    }
  });
});
