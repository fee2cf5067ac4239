import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readImage } from "../../src/hosts/node/index.ts";
import { corpusPath, hasCorpus } from "../support/corpus.ts";

const pngNames = (): string[] => readdirSync(corpusPath("png")).filter((name) => name.endsWith(".png"));

describe.skipIf(!hasCorpus)("PngSuite", () => {
  test("every file opens at the size that its name gives", async () => {
    expect(pngNames().length).toBeGreaterThan(0);
    for (const name of pngNames()) {
      const side = Number(/^s(\d\d)/.exec(name)?.[1] ?? 32);
      expect(await readImage(corpusPath("png", name)), name).toMatchObject({ width: side, height: side });
    }
  });

  test("an interlaced file has the pixels of its plain twin", async () => {
    for (const name of pngNames().filter((name) => name.startsWith("basi"))) {
      const plain = await readImage(corpusPath("png", name.replace("basi", "basn")));
      expect(await readImage(corpusPath("png", name)), name).toEqual(plain);
    }
  });

  test("a tRNS chunk makes pixels transparent", async () => {
    for (const name of pngNames().filter((name) => name.startsWith("tb"))) {
      expect((await readImage(corpusPath("png", name))).pixels.includes(0), name).toBe(true);
    }
  });
});
