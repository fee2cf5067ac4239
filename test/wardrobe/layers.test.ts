import fc from "fast-check";
import { expect, test } from "vitest";
import { splitIntoLayers } from "../../src/export/layers/split.ts";
import { bundledCharacterNames, Loader } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { bundledRecipePath } from "../../src/project/loading/recipes.ts";
import { isInnate, SLOTS } from "../../src/recipe/slots.ts";
import { compileRecipe } from "../../src/skin/compile.ts";
import { project } from "../finish/project.ts";
import { wear } from "../support/wearing.ts";
import { mismatches, narrowed } from "./stacking.ts";

const loader = new Loader();

const SOME_STRIPS = ["idle/down", "idle/side", "rotate/all", "run/side_l", "die/up_side"];
const outfitOf = async (text) => narrowed(await loader.load({ path: "recipe.toml", text }), SOME_STRIPS);

/** Layers of builds that share no other stance meet in the empty-handed poses. */
async function emptyHanded(outfit, strips) {
  const { template } = narrowed(await loader.load({ path: "recipe.toml", text: wear("t-shirt") }), strips);
  return compileRecipe(outfit.recipe, { ...template, rig: undefined }, []);
}

test.each(bundledCharacterNames())("%s's layers stack up to its flat frames", async (name) => {
  const outfit = narrowed(await loader.load(bundledRecipePath(nodeHost, name)), SOME_STRIPS);
  expect(mismatches(splitIntoLayers(outfit, []), outfit)).toEqual([]);
});

test("items that were each exported alone stack up to any outfit of them", async () => {
  const body = 'outline.color = "#100818"\nrules = [{ type = "band", part = "torso", color = "#ff00ff" }]\n';
  const items = loader.wardrobe.all();
  const exported = new Map();
  const layersOf = async (name) =>
    exported.get(name) ??
    exported.set(name, splitIntoLayers(await outfitOf(body + wear(name)), [])).get(name);
  const choices = SLOTS.filter((slot) => !isInnate({ slot })).map((slot) =>
    fc.option(fc.constantFrom(...items.filter((item) => item.slot === slot).map(({ name }) => name)), {
      freq: 3,
    }),
  );

  const property = fc.asyncProperty(fc.tuple(...choices), async (chosen) => {
    const names = chosen.filter(Boolean);
    fc.pre(names.length > 0);
    const layers = [(await layersOf("t-shirt"))[0]];
    for (const name of names) layers.push((await layersOf(name))[1]);
    const flat = await emptyHanded(await outfitOf(body + wear(...names)), SOME_STRIPS);
    expect(mismatches(layers, flat)).toEqual([]);
  });
  await fc.assert(property, { seed: 5, numRuns: 25, endOnFailure: true });
});

test.each(["sword", "lantern", "shield"])("the layer of a held %s brings its own smear", async (item) => {
  const recipe = `rules = [{ type = "all", part = "fx", color = "#ff00ff" }]\n`;
  for (const body of ["", recipe]) {
    const strips = [...SOME_STRIPS, "slash/side", "thrust/up", "cast/down"];
    const load = async (text) =>
      narrowed(await loader.load({ path: "recipe.toml", text: body + text }), strips);
    const held = `${wear(item)}side = "right"\n`;
    const layers = [
      ...splitIntoLayers(await load(wear("cape", "bow")), []),
      splitIntoLayers(await load(held), [])[1],
    ];
    const flat = await emptyHanded(await load(wear("cape", "bow") + held), strips);
    expect(mismatches(layers, flat)).toEqual([]);
  }
});

test("painted pixels are a slice on top, and erased ones are reported", async () => {
  const path = project();
  await path.paint("walk/side/0", [[6, 11, "#e8b84a"]]);
  const { outfit } = await path.subject();
  expect(mismatches(splitIntoLayers(outfit, []), outfit)).toEqual([]);

  await path.paint("walk/side/1", [
    [9, 11, null],
    [8, 11, null],
  ]);
  const warnings = [];
  splitIntoLayers((await path.subject()).outfit, warnings);
  expect(warnings).toMatchObject([{ message: expect.stringContaining("erased by hand in walk/side/1") }]);
});
