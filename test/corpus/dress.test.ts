import { describe, expect, test } from "vitest";
import { findRecipe, Loader, loadTemplateFolder, readImage } from "../../src/hosts/node/index.ts";
import { dress } from "../../src/index.ts";
import { rgbaToHex } from "../../src/pixels/color.ts";
import { cropImage } from "../../src/pixels/image.ts";
import { templateFlaws } from "../../src/query/craft.ts";
import { distinctFramesOf } from "../../src/template/steps.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { corpusPath, hasCorpus } from "../support/corpus.ts";
import { ARMM_LAYOUT, PUNY_LAYOUT } from "../support/layouts.ts";
import { readJson } from "../support/project.ts";
import { RUNNER } from "../support/runner-recipe.ts";
import { pixelsAt } from "../support/wearing.ts";

const ERIS = "templates/eris/16x32 All Animations.aseprite";
const HAIR = "#c2347c";
const VISOR = "#3ff0ff";
const ATTACK_ONLY = "#ff0000";

const imports = new Map();

/** Importing takes seconds, so each sheet is imported once for all of these tests. */
async function templateFolder(source, layout) {
  if (imports.has(source)) return imports.get(source);
  const path = scratch({ "puny.toml": PUNY_LAYOUT, "armm.toml": ARMM_LAYOUT });
  const layoutOption = layout ? ["--layout", layout.endsWith(".toml") ? path(layout) : layout] : [];
  await spriteskin("import", corpusPath(source), "--out", path("template"), ...layoutOption);
  return imports.set(source, path("template")).get(source);
}

async function dressed(source, layout, recipe = RUNNER) {
  const path = scratch({ "runner.toml": recipe });
  const built = await spriteskin(
    "build",
    path("runner.toml"),
    "--template",
    await templateFolder(source, layout),
    "--format",
    "source",
    "--out",
    path("out"),
  );
  expect(built.code, built.stderr).toBe(0);

  const { anims, frame_w: width, frame_h: height } = readJson(path("out/runner/sheet.json"));
  const sheet = await readImage(path("out/runner/sheet.png"));
  const colorsIn = ({ x, y }) =>
    new Set([...new Set(cropImage(sheet, { x, y, width, height }).pixels)].map(rgbaToHex));
  const frames = Object.entries(anims).flatMap(([animation, strips]) =>
    Object.entries(strips).flatMap(([facing, cells]) =>
      cells.map((cell) => ({ animation, facing, colors: colorsIn(cell) })),
    ),
  );
  return { frames, source: await readImage(path("out/runner/source.png")) };
}

describe.skipIf(!hasCorpus)("dressing artists' templates", () => {
  test("all 248 of Eris's frames get hair, and an attack rule reaches only its punch", async () => {
    const { frames } = await dressed(ERIS);
    expect(frames.filter(({ colors }) => colors.has(HAIR))).toHaveLength(248);
    const attacking = frames
      .filter(({ colors }) => colors.has(ATTACK_ONLY))
      .map(({ animation }) => animation);
    expect(new Set(attacking)).toEqual(new Set(["punch"]));
  });

  const sheets = [
    ["lpc/body.png", "lpc"],
    ["templates/puny-base.png", "puny.toml"],
    ["templates/armm-npc.png", "armm.toml"],
  ];

  test.each(sheets)(
    "%s walks with hair, and with a visor that does not show from behind",
    async (source, layout) => {
      const walk = (await dressed(source, layout)).frames.filter(({ animation }) => animation === "walk");
      expect(walk.length).toBeGreaterThanOrEqual(16);
      for (const { facing, colors } of walk) {
        expect(colors.has(HAIR)).toBe(true);
        if (!facing.startsWith("up_side")) expect(colors.has(VISOR), facing).toBe(facing !== "up");
      }
    },
  );

  test.each(sheets)("%s comes back in its own layout, with its own silhouettes", async (source, layout) => {
    const plain = (await dressed(source, layout, 'palette.a = "#468"\nparts."body+head+fx" = "a"')).source;
    const original = await readImage(corpusPath(source));
    const differing = original.pixels.filter((color, index) => (color === 0) !== (plain.pixels[index] === 0));
    expect([plain.width, plain.height, differing.length]).toEqual([original.width, original.height, 0]);
  });

  test.each([[ERIS], ...sheets])("most frames of %s pass the craft checks", async (source, layout) => {
    const template = await loadTemplateFolder(await templateFolder(source, layout));
    const flawed = new Set(templateFlaws(template).map(({ address }) => address));
    expect(flawed.size / distinctFramesOf(template).length).toBeLessThan(0.35);
  });

  test.each([[ERIS], sheets[0]])(
    "the courier keeps her hair, visor, jacket and arm on %s",
    async (source, layout) => {
      const loader = new Loader({ template: await templateFolder(source, layout) });
      const courier = dress(await loader.load(findRecipe("courier")), { name: "courier" });
      for (const address of ["idle/down/0", "walk/down/2", "walk/side/1"]) {
        const items = pixelsAt(courier, address).map(({ item }) => item);
        for (const item of ["undercut", "visor", "bomber", "chrome-arm"]) {
          expect(items.filter((other) => other === item).length, `${item} in ${address}`).toBeGreaterThan(3);
        }
      }
    },
  );
});
