import { expect, test } from "vitest";
import { range } from "../../src/base/lists.ts";
import { formatLayout } from "../../src/import/layout/layout-text.ts";
import { sourceOfSheet } from "../../src/import/source/sheet-source.ts";
import { found, framesByStrip, trimmed } from "./found.ts";
import { writtenWay } from "./written-ways.ts";

test.each(range(0, 49))("our own figure, written out in way %i, comes back with no layout", async (seed) => {
  const { about, files, sources, strips } = writtenWay(seed);
  const source = await found(files, sources);
  const got = framesByStrip(source);
  for (const { name, facing, frames } of strips) {
    // Only a file's name can tell a slash from any other action.
    const own = got[`${name}/${facing}`] ?? (name === "slash" ? got[`action/${facing}`] : []);
    expect(trimmed(own), `${name}/${facing} of ${about}`).toEqual(trimmed(frames));
  }
  const addedIdles = strips.some(({ name }) => name === "idle")
    ? []
    : Object.keys(got).filter((address) => address.startsWith("idle/"));
  expect([Object.keys(got).length - addedIdles.length, source.doubts], about).toEqual([strips.length, []]);

  const { picture, layout } = source.asGiven;
  const again = sourceOfSheet("again.png", picture, {
    path: "layout.toml",
    text: formatLayout({ ...layout, background: [] }),
  });
  expect([again.animations, again.grid, again.doubts], about).toEqual([source.animations, source.grid, []]);
});
