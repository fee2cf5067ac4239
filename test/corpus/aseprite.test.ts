import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { flattenFrame } from "../../src/codecs/aseprite/flatten.ts";
import { parseAseprite } from "../../src/codecs/aseprite/parse.ts";
import type { AsepriteSprite } from "../../src/codecs/aseprite/sprite.ts";
import { readImage } from "../../src/hosts/node/index.ts";
import { nodeZlib } from "../../src/hosts/node/zlib.ts";
import { corpusPath, hasCorpus } from "../support/corpus.ts";

function open(name: string): AsepriteSprite {
  return parseAseprite(name, readFileSync(corpusPath("aseprite", name)), nodeZlib);
}

describe.skipIf(!hasCorpus)("Aseprite files from other projects", () => {
  test("every frame with a reference picture matches it exactly", async () => {
    const rows = readFileSync(corpusPath("aseprite", "expected.tsv"), "utf8").trim().split("\n").slice(1);
    expect(rows.length).toBeGreaterThan(0);
    for (const [file, frame, reference] of rows.map((row) => row.split("\t"))) {
      const expected = await readImage(corpusPath("aseprite", reference));
      const actual = flattenFrame(open(file), Number(frame));
      const wrong = actual.pixels.filter((color, index) => color !== expected.pixels[index]).length;
      expect
        .soft([actual.width, actual.height, wrong], reference)
        .toEqual([expected.width, expected.height, 0]);
    }
  });

  test("every file opens, and every frame flattens", () => {
    const names = readdirSync(corpusPath("aseprite")).filter((name) => name.endsWith(".aseprite"));
    expect(names.length).toBeGreaterThan(0);
    for (const name of names) {
      const sprite = open(name);
      for (const index of sprite.frames.keys()) {
        expect(flattenFrame(sprite, index).pixels.length, name).toBe(sprite.width * sprite.height);
      }
    }
  });
});
