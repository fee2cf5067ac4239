import { describe, expect, test } from "vitest";
import { loadTemplateFolder } from "../../src/node/index.ts";
import { templateFlaws } from "../../src/query/craft.ts";
import { distinctFramesOf } from "../../src/template/steps.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { corpusPath, hasCorpus } from "../support/corpus.ts";

describe.skipIf(!hasCorpus)("craft checks on artists' sheets", () => {
  test.each([
    ["templates/eris/16x32 All Animations.aseprite", []],
    ["lpc/body.png", ["--layout", "lpc"]],
    ["templates/armm-npc.aseprite", []],
  ])("most frames of %s pass", async (source, options) => {
    const path = scratch();
    await spriteskin("import", corpusPath(source), "--out", path(), ...options);
    const template = await loadTemplateFolder(path());
    const flawed = new Set(templateFlaws(template).map(({ address }) => address));
    expect(flawed.size / distinctFramesOf(template).length).toBeLessThan(0.35);
  });
});
