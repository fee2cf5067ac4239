import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { editableFiles } from "../../src/apps/studio/jobs/export-editable.ts";
import { readCarried } from "../../src/export/carried/carried-recipe.ts";
import { bundledCharacterNames, Loader } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { nodeZlib } from "../../src/hosts/node/zlib.ts";
import { standingViews } from "../../src/mockup/candidate/standing.ts";
import { readSheetPalette } from "../../src/project/carried/palette.ts";
import { recipeToCarry } from "../../src/project/carried/write.ts";
import { bundledRecipePath } from "../../src/project/loading/recipes.ts";
import { scratch, spriteskin } from "../support/cli.ts";

const loader = new Loader();
const pixelsOf = (outfit) => standingViews(outfit).map(({ image }) => image.pixels.join());

function unpacked(carried, lock?) {
  const setting = { source: "sheet.png", template: carried.template.name, avoidsSharedPaintings: true, lock };
  return scratch(Object.fromEntries(editableFiles(carried, setting)))("recipe.toml");
}

test.each(bundledCharacterNames())("the %s comes back from what its sheet carries", async (name) => {
  const outfit = await loader.load(bundledRecipePath(nodeHost, name));
  const reopened = await loader.load(unpacked(recipeToCarry(nodeHost, outfit, loader.sourcesOf(outfit))));
  expect(pixelsOf(reopened)).toEqual(pixelsOf(outfit));
});

test("a sheet that was locked to a palette stays locked", async () => {
  const path = scratch({ "four.hex": "101018\n804030\ne0b090\nffffff\n" });
  const flags = ["--palette", path("four.hex"), "--anims", "idle", "--facings", "down"];
  await spriteskin("build", "courier", "--out", path(), ...flags);
  const file = path("courier/sheet.png");
  const bytes = readFileSync(file);
  const recipe = unpacked(readCarried(file, bytes, nodeZlib), readSheetPalette(nodeHost, file, bytes));
  const reopened = pixelsOf(await loader.load(recipe));
  expect(reopened).toEqual(pixelsOf(await loader.load(file)));
  expect(new Set(reopened[0].split(",")).size).toBeLessThanOrEqual(5);
});

test("a character's own poses come back with it", async () => {
  const path = scratch({
    "recipe.toml": 'extends = "green-slime"\nposes = "poses"\n',
    "poses/rest.toml": "loop = true\n[[frames]]\nms = 130\n",
  });
  const outfit = await loader.load(path("recipe.toml"));
  const { template } = await loader.load(unpacked(recipeToCarry(nodeHost, outfit, loader.sourcesOf(outfit))));
  expect(template.animations.find(({ name }) => name === "rest").strips[0].steps).toMatchObject([
    { ms: 130 },
  ]);
});

test.each(["../../hero/recipe", ".hidden", "a\\b", ""])("an item called %j is refused", (name) => {
  const template = { name: "mannequin", isBundled: true };
  const carried = { recipe: "", template, items: [{ name, text: "" }], poses: [], paintings: [] };
  expect(() => unpacked(carried)).toThrow(/cannot be a file's name/);
});
