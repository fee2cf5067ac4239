import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { build, Loader } from "../../src/hosts/node/index.ts";
import { standingAnimation } from "../../src/template/steps.ts";
import { scratch } from "../support/cli.ts";
import { filesIn } from "../support/files.ts";
import { flawsIn } from "../support/flaws.ts";
import { colorsIn, offPalette, stampsOf, touchedSince, VILLAGE, VILLAGE_COLORS } from "./game.ts";

/** Keeps one frame of each facing, since dressing all of them for so many characters is slow. */
class StandingLoader extends Loader {
  whole = new Map();

  async load(source, report) {
    const outfit = await super.load(source, report);
    this.whole.set(outfit.recipe.path, outfit);
    const standing = standingAnimation(outfit.template.animations);
    const strips = standing.strips.map((strip) => ({ ...strip, steps: strip.steps.slice(0, 1) }));
    return { ...outfit, template: { ...outfit.template, animations: [{ ...standing, strips }] } };
  }
}

test("the village builds with no pixel off its palette and no flaws of craft, and an edit changes only that character's files", async () => {
  const path = scratch();
  cpSync(VILLAGE, path(), { recursive: true, filter: (source) => source !== `${VILLAGE}/out` });
  const options = { loader: new StandingLoader({ project: path() }), anims: ["idle"] };
  const { characters, errors, warnings } = await build([], options);
  expect([errors, warnings]).toEqual([[], []]);
  expect(new Set(VILLAGE_COLORS).size).toBe(32);
  expect(filesIn(path("villagers"))).toHaveLength(40);
  expect(characters).toHaveLength(2 + 40 + filesIn(path("animals")).length + filesIn(path("farm")).length);

  for (const { name } of characters) {
    const files = ["sheet.png", "sheet_emissive.png"].map((file) => path("out", name, file));
    const shown = (await Promise.all(files.map(colorsIn))).flat();
    expect(shown.length).toBeGreaterThan(3);
    expect([name, offPalette(shown)]).toEqual([name, []]);
  }

  const outfits = [...options.loader.whole.values()];
  expect(outfits).toHaveLength(characters.length);
  expect(outfits.flatMap((outfit) => flawsIn(outfit, outfit.recipe.name))).toEqual([]);

  const before = stampsOf(path("out"));
  const recipe = path("villagers/brida.toml");
  writeFileSync(recipe, readFileSync(recipe, "utf8").replace(/^top = .*/m, 'top = "#8040c0"'));
  await build([], options);
  expect(touchedSince(before, path("out"))).toEqual(["brida/.spriteskin-record", "brida/sheet.png"]);
});
