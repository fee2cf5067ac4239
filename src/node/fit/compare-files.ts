import { basename, dirname, join } from "node:path";
import { type Answers, readAnswers } from "../../fit/review/answers.ts";
import type { Weights } from "../../fit/score/total.ts";
import {
  type CompareSettings,
  type MockupRecord,
  NEW_SETTINGS,
  readSettings,
  withMockupRecord,
  withWeights,
} from "../../fit/settings.ts";
import { InputError } from "../../input/problem.ts";
import type { TextFile } from "../../input/text-file.ts";
import { isFile, listFolder, readToEdit } from "../files.ts";
import { isBundledRecipe, RECIPE_FILE, recipeName } from "../recipes.ts";
import { editText } from "../writing/edits.ts";

/** The files that are kept beside a recipe. */

const SETTINGS_FILE = "compare.toml";
export const ANSWERS_FILE = "review.toml";

const PICTURE = /\.(png|jpe?g|webp)$/i;

/** A file of the recipe's. Recipes that are not `recipe.toml` may share a folder, so theirs start with their name. */
export function besideRecipe(recipePath: string, name: string): string {
  const hasOwnFolder = basename(recipePath).toLowerCase() === RECIPE_FILE;
  return join(dirname(recipePath), hasOwnFolder ? name : `${recipeName(recipePath)}.${name}`);
}

export function refuseBundled(recipePath: string): void {
  if (!isBundledRecipe(recipePath)) return;
  const name = recipeName(recipePath);
  const message = `a bundled character cannot be changed; make a recipe of your own with \`extends = "${name}"\``;
  throw new InputError({ file: name, message });
}

export function loadSettings(recipePath: string): CompareSettings {
  return readSettings(readToEdit(besideRecipe(recipePath, SETTINGS_FILE), NEW_SETTINGS));
}

export function loadAnswers(recipePath: string): Answers {
  return readAnswers(readToEdit(besideRecipe(recipePath, ANSWERS_FILE), ""));
}

/** The picture that was last recorded, or else one called `mockup` beside the recipe. */
export function findMockup(recipePath: string, { mockup }: CompareSettings): string | undefined {
  const folder = dirname(recipePath);
  if (mockup && isFile(join(folder, mockup.file))) return join(folder, mockup.file);
  const stems = [basename(besideRecipe(recipePath, "mockup")), "mockup"].map((stem) => stem.toLowerCase());
  const pictures = listFolder(folder).filter((name) => PICTURE.test(name));
  const [found] = stems
    .map((stem) => pictures.filter((name) => name.replace(PICTURE, "").toLowerCase() === stem))
    .filter(({ length }) => length > 0);
  if (found?.length > 1)
    throw new InputError({ file: folder, message: `found ${found.join(" and ")}; choose one with --mockup` });
  return found && join(folder, found[0]);
}

/**
 * Remembers how to read the mockup beside a recipe, so that later commands need no options.
 * @example recordMockup("hero/recipe.toml", { file: "mockup.png", views: ["down", "side"], height: tallestView(views) })
 */
export function recordMockup(recipePath: string, record: MockupRecord): void {
  refuseBundled(recipePath);
  editSettings(recipePath, (file) => {
    readSettings(file);
    return withMockupRecord(file.text, record);
  });
}

export function recordWeights(recipePath: string, changes: Partial<Weights>, reason: string): void {
  refuseBundled(recipePath);
  editSettings(recipePath, (file) => withWeights(file, changes, reason));
}

function editSettings(recipePath: string, change: (file: TextFile) => string): void {
  editText(besideRecipe(recipePath, SETTINGS_FILE), change, NEW_SETTINGS);
}
