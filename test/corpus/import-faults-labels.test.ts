import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { loadTemplateFolder, readImage } from "../../src/hosts/node/index.ts";
import { neighborsOf } from "../../src/pixels/regions.ts";
import type { Frame } from "../../src/template/model.ts";
import { stepsOf } from "../../src/template/steps.ts";
import { Tone } from "../../src/template/tone.ts";
import { build, readSheet } from "../export/built.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { corpusPath, hasCorpus } from "../support/corpus.ts";

/** Returns the template's folder. */
async function imported(name: string, ...flags: string[]): Promise<string> {
  const out = scratch()("template");
  const { code, stderr } = await spriteskin("import", corpusPath("faults", name), ...flags, "--out", out);
  expect(code, stderr).toBe(0);
  return out;
}

async function framesIn(folder: string): Promise<Frame[]> {
  return stepsOf(await loadTemplateFolder(folder)).map(({ step }) => step.frame);
}

describe.skipIf(!hasCorpus)("labelling awkward sheets", () => {
  test("an empty frame is dressed as 0 px, and keeps its duration", async () => {
    const path = scratch();
    await build("knight", "--template", await imported("blank-frame.aseprite"), "--out", path());
    const { clips } = await readSheet(path("knight"));
    const hurt = clips.find(({ animation }) => animation === "hurt")?.frames ?? [];
    expect(hurt.map(({ image, ms }) => [image.pixels.some(Boolean), ms])).toEqual([
      [true, 100],
      [false, 100],
    ]);
  });

  test("an empty cell leaves the same ten parts as without it", async () => {
    const layout = corpusPath("faults", "blank-cell.toml");
    const without = scratch({ "two.toml": readFileSync(layout, "utf8").replace("0, 1, 2", "0, 1") })(
      "two.toml",
    );
    const labelsBy = async (file: string): Promise<Uint8Array[]> =>
      (await framesIn(await imported("blank-cell.png", "--layout", file))).map(({ label }) => label);
    const labels = await labelsBy(layout);
    expect(labels.slice(0, 2)).toEqual(await labelsBy(without));
    expect(labels.map((label) => new Set(label.filter(Boolean)).size)).toEqual([10, 10, 0]);
  });

  test("an enlarged sheet's source.png comes back as large as it came", async () => {
    const path = scratch();
    const template = await imported("enlarged-2x.png", "--layout", "rpgmaker");
    await build("kid", "--template", template, "--format", "source", "--out", path());
    const { width, height } = await readImage(corpusPath("faults", "enlarged-2x.png"));
    expect(await readImage(path("kid/source.png"))).toMatchObject({ width, height });
  });

  test("a pale edge is ink, and the dark fill is not", async () => {
    const frames = await framesIn(await imported("pale-outline.png", "--layout", "rpgmaker"));
    for (const frame of frames) {
      const { tone } = frame;
      const edge = tone.filter((value, at) => value && neighborsOf(at, frame).some((next) => !tone[next]));
      expect(new Set(edge)).toEqual(new Set([Tone.ink]));
      expect(tone).toContain(Tone.base);
    }
  });
});
