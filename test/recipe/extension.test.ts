import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FORMATS } from "../../src/export/formats.ts";
import { RuleLegend } from "../../src/skin/legend.ts";
import { defineRule } from "../../src/skin/rules/definition.ts";
import { RULE_TYPES } from "../../src/skin/rules/list.ts";

// Each addition stands for one module and one line in its list. All else is loaded afterwards, and is told nothing.
Object.assign(RULE_TYPES, {
  flood: defineRule({
    kind: "surface",
    schema: ({ z, partExpression, pixelCount }) =>
      z
        .object({ part: partExpression, swatch: z.string(), every: pixelCount.min(1).default(1) })
        .describe("Paints every nth pixel of a part."),
    gridsOf: ({ swatch }) => [swatch],
    compile(keys, context) {
      const legend = new RuleLegend(undefined, context);
      const { brush } = legend.colors[legend.read(keys.swatch, "swatch").cells[0] - 1];
      return (canvas) => {
        for (const [position, index] of canvas.mask(context.part, false).pixels.entries())
          if (position % keys.every === 0) canvas.paint(index, brush, context.painter);
      };
    },
  }),
});
Object.assign(FORMATS, {
  count: {
    group: "Pictures",
    about: "How many clips there are",
    load: async () => ({ default: ({ sheet }) => [{ name: "count.txt", content: `${sheet.clips.length}` }] }),
  },
});

const { hexToRgba } = await import("../../src/index.ts");
const { recipeJsonSchema } = await import("../../scripts/reference/json-schema.ts");
const { RULE_SCHEMAS } = await import("../../src/skin/read.ts");
const { built, digestOf, framesOf, packed } = await import("../runtime/sheets.ts");
const { scratch, spriteskin } = await import("../support/cli.ts");

const RECIPE = `template = "mannequin"
palette = { skin = "#d9a066" }
parts = { "head+body+fx" = "skin" }
head.legend = { r = "#ff0055" }
[[rules]]
type = "flood"
part = "torso"
swatch = "r"
`;
const CHOSEN = ["--anims", "idle", "--facings", "down,side"];

test("a new rule type is drawn by a build, by the sheet that carries it and by a pack", async () => {
  const path = scratch({ "hero/recipe.toml": `${RECIPE}every = 2\n` });
  const sheet = await built(path("hero"), ...CHOSEN);
  expect(sheet.color.pixels).toContain(hexToRgba("#ff0055"));

  await spriteskin("build", path("hero"), ...CHOSEN, "--out", path("out"));
  expect(digestOf((await built(path("out/hero/sheet.png"))).color)).toBe(digestOf(sheet.color));

  const figure = (await packed(path("hero"), "--anims", "idle")).figure();
  const dressed = figure.sheet({ facings: ["down", "side"] });
  expect(framesOf(dressed.json, dressed.colorImage())).toEqual(framesOf(sheet.json, sheet.color));
});

test("a new rule type's keys are checked, and offered to editors", async () => {
  const path = scratch({ "hero/recipe.toml": `${RECIPE}every = 0\n` });
  const { code, stdout, stderr } = await spriteskin("check", path("hero"));
  expect(code).toBe(1);
  expect(stdout + stderr).toMatch(/recipe\.toml:9:9.*`every` should be at least 1/);
  expect(JSON.stringify(recipeJsonSchema(RULE_SCHEMAS))).toContain("Paints every nth pixel of a part.");
});

test("a new format is written for a flag and for a project, and is in the help", async () => {
  const flagged = scratch({ "hero/recipe.toml": RECIPE });
  await spriteskin("build", flagged("hero"), ...CHOSEN, "--format", "count", "--out", flagged("out"));
  expect(readFileSync(flagged("out/hero/count.txt"), "utf8")).toBe("2");

  const project = scratch({ "spriteskin.toml": 'formats = ["count"]\n', "hero/recipe.toml": RECIPE });
  await spriteskin("build", project("hero"), ...CHOSEN, "--project", project("spriteskin.toml"));
  expect(readFileSync(project("out/hero/count.txt"), "utf8")).toBe("2");

  expect((await spriteskin("build", "--help")).stdout).toMatch(/source,\s+count/);
});
