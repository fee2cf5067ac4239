import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { build, Loader } from "../../src/node/index.ts";
import { scratch } from "../support/cli.ts";
import { colorsIn, filesIn, offPalette, stampsOf, touchedSince, VILLAGE, VILLAGE_COLORS } from "./game.ts";

test("the village builds with no pixel off its palette, and an edit changes only that character's files", async () => {
  const path = scratch();
  cpSync(VILLAGE, path(), { recursive: true, filter: (source) => source !== `${VILLAGE}/out` });
  // One strip keeps this quick. The colour table of each sheet, read below, is that of every animation.
  const options = { loader: new Loader({ project: path() }), anims: ["walk"], facings: ["down_side"] };
  const { characters, errors, warnings } = await build([], options);
  expect([errors, warnings]).toEqual([[], []]);
  expect(new Set(VILLAGE_COLORS).size).toBe(32);
  expect(filesIn(path("villagers"))).toHaveLength(40);
  expect(characters).toHaveLength(1 + 40 + filesIn(path("animals")).length);

  for (const { name } of characters) {
    const sheet = readFileSync(path("out", name, "sheet.png"));
    const start = sheet.indexOf("PLTE");
    const [, ...table] = sheet
      .toString("hex", start + 4, start + 4 + sheet.readUInt32BE(start - 4))
      .match(/.{6}/g);
    const shown = await Promise.all(
      ["sheet.png", "sheet_emissive.png"].map((file) => colorsIn(path("out", name, file))),
    );
    expect([name, offPalette([...table.map((hex) => `#${hex}`), ...shown.flat()])]).toEqual([name, []]);
  }

  const before = stampsOf(path("out"));
  const recipe = path("villagers/brida.toml");
  writeFileSync(recipe, readFileSync(recipe, "utf8").replace(/^top = .*/m, 'top = "#8040c0"'));
  const rebuilt = [recipe, path("hero"), path("villagers/cass.toml"), path("animals/slime.toml")];
  await build(rebuilt, options);
  expect(touchedSince(before, path("out"))).toEqual(["brida/sheet.png"]);
});
