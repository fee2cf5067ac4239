import { basename, dirname, join } from "node:path";
import { InputError } from "../../base/problem.ts";
import type { TextFile } from "../../base/text-file.ts";
import { type Answers, readAnswers } from "../../mockup/review/answers.ts";
import type { Weights } from "../../mockup/score/total.ts";
import {
  type CompareSettings,
  type MockupRecord,
  NEW_SETTINGS,
  readSettings,
  withMockupRecord,
  withWeights,
} from "../../mockup/settings.ts";
import type { Host } from "../host/host.ts";
import { hasOwnFolder, isBundledRecipe, recipeName } from "../loading/recipes.ts";
import { PICTURE_ENDING } from "../picture-names.ts";
import { editText } from "../writing/edits.ts";

/** The files that are kept beside a recipe. */

const SETTINGS_FILE = "compare.toml";
export const ANSWERS_FILE = "review.toml";

/** A file of the recipe's. Recipes that are not `recipe.toml` may share a folder, so theirs start with their name. */
export function besideRecipe(host: Host, recipePath: string, name: string): string {
  return join(
    dirname(recipePath),
    hasOwnFolder(recipePath) ? name : `${recipeName(host, recipePath)}.${name}`,
  );
}

export function refuseBundled(host: Host, recipePath: string): void {
  if (!isBundledRecipe(host, recipePath)) return;
  const name = recipeName(host, recipePath);
  const message = `a bundled character cannot be changed; make a recipe of your own with \`extends = "${name}"\``;
  throw new InputError({ file: name, message });
}

export function loadSettings(host: Host, recipePath: string): CompareSettings {
  return readSettings(host.readToEdit(besideRecipe(host, recipePath, SETTINGS_FILE), NEW_SETTINGS));
}

export function loadAnswers(host: Host, recipePath: string): Answers {
  return readAnswers(host.readToEdit(besideRecipe(host, recipePath, ANSWERS_FILE), ""));
}

/** The picture that was last recorded, or else one called `mockup` beside the recipe. */
export function findMockup(host: Host, recipePath: string, { mockup }: CompareSettings): string | undefined {
  const folder = dirname(recipePath);
  if (mockup && host.isFile(join(folder, mockup.file))) return join(folder, mockup.file);
  const stems = [basename(besideRecipe(host, recipePath, "mockup")), "mockup"].map((stem) =>
    stem.toLowerCase(),
  );
  const pictures = host.listFolder(folder).filter((name) => PICTURE_ENDING.test(name));
  const [found] = stems
    .map((stem) => pictures.filter((name) => name.replace(PICTURE_ENDING, "").toLowerCase() === stem))
    .filter(({ length }) => length > 0);
  if (found?.length > 1)
    throw new InputError({ file: folder, message: `found ${found.join(" and ")}; choose one with --mockup` });
  return found && join(folder, found[0]);
}

/**
 * Remembers how to read the mockup beside a recipe, so that later commands need no options.
 * @example recordMockup(host, "hero/recipe.toml", { file: "mockup.png", views: ["down", "side"], height: tallestView(views) })
 */
export function recordMockup(host: Host, recipePath: string, record: MockupRecord): void {
  refuseBundled(host, recipePath);
  editSettings(host, recipePath, (file) => {
    readSettings(file);
    return withMockupRecord(file.text, record);
  });
}

export function recordWeights(
  host: Host,
  recipePath: string,
  changes: Partial<Weights>,
  reason: string,
): void {
  refuseBundled(host, recipePath);
  editSettings(host, recipePath, (file) => withWeights(file, changes, reason));
}

function editSettings(host: Host, recipePath: string, change: (file: TextFile) => string): void {
  editText(host, besideRecipe(host, recipePath, SETTINGS_FILE), change, NEW_SETTINGS);
}
