import { basename, dirname, extname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError, type Place, type Problem, throwIfAny } from "../input/problem.ts";
import { unknownName } from "../input/suggest.ts";
import type { Located } from "../recipe/model.ts";
import { isFile, listFolder } from "./files.ts";
import { packagePath } from "./package-root.ts";

export const RECIPE_FILE = "recipe.toml";
const SHEET_FILE = "sheet.png";

const BUNDLED_CAST = packagePath("assets", "characters");
const BUNDLED_COATS = packagePath("assets", "coats");

/** The bundled people. */
export function bundledCharacterNames(): string[] {
  return listFolder(BUNDLED_CAST);
}

/** The bundled cats, dogs and slimes. */
export function bundledCoatNames(): string[] {
  return listFolder(BUNDLED_COATS).map((file) => basename(file, ".toml"));
}

/** Every name that stands for a recipe: the people, then the coats. */
export function bundledRecipeNames(): string[] {
  return [...bundledCharacterNames(), ...bundledCoatNames()];
}

/** The file of a bundled person or coat. */
export function bundledRecipePath(name: string): string {
  const coat = join(BUNDLED_COATS, `${name}.toml`);
  return isFile(coat) ? coat : join(BUNDLED_CAST, name, RECIPE_FILE);
}

export function isBundledRecipe(path: string): boolean {
  const folder = dirname(resolve(path));
  return folder === BUNDLED_COATS || dirname(folder) === BUNDLED_CAST;
}

/** Whether a recipe is given as a sheet that carries it. */
export function isSheetPath(path: string): boolean {
  return extname(path).toLowerCase() === ".png";
}

/** The file of a recipe that another file names, by a path from itself or by a bundled name. */
export function findRecipeFrom({ value, place }: Located<string>): string {
  const own = pathFrom(place.file, value);
  const found = recipeAt(own) ?? recipeAt(`${own}.toml`) ?? bundledRecipe(value);
  if (!found) throw noSuchRecipe(place, value, dirname(place.file));
  return found;
}

/** The file that `extends` names: a sibling of the recipe's folder, a path from the recipe, or a bundled name. */
export function findParentRecipe({ value, place }: Located<string>): string {
  const own = pathFrom(place.file, value);
  const sibling = pathFrom(place.file, join("..", value));
  const isBareName = !/[\\/]|\.toml$/i.test(value);
  const inFolder = basename(place.file).toLowerCase() === RECIPE_FILE;
  const nearby = isBareName && !inFolder ? [own, `${own}.toml`, sibling] : [sibling, own, `${own}.toml`];
  const found = [...(isBareName ? nearby : [own, sibling]).map(recipeAt), bundledRecipe(value)].filter(
    (path) => path !== undefined,
  );
  // A recipe may share its name with the bundled character that it extends.
  const parent = found.find((path) => resolve(path) !== resolve(place.file)) ?? found[0];
  if (!parent) throw noSuchRecipe(place, value, inFolder ? dirname(sibling) : dirname(own));
  return parent;
}

/** What a recipe's outputs are filed under: its folder's name for a `recipe.toml` or a `sheet.png`, and otherwise its stem. */
export function recipeName(path: string): string {
  return [RECIPE_FILE, SHEET_FILE].includes(basename(path).toLowerCase())
    ? basename(dirname(resolve(path)))
    : basename(path, extname(path));
}

/** A path written inside `file`, which is relative to that file's folder. */
export function pathFrom(file: string, written: string): string {
  return isAbsolute(written) ? written : join(dirname(file), written);
}

/** How `file` should name `path`, so that `pathFrom` finds it on any system. */
export function pathToWrite(file: string, path: string): string {
  return relative(dirname(file), path).replaceAll(sep, "/") || ".";
}

export function recipeAt(path: string): string | undefined {
  return [join(path), join(path, RECIPE_FILE)].find(isFile);
}

export function bundledRecipe(name: string): string | undefined {
  return bundledRecipeNames().includes(name) ? bundledRecipePath(name) : undefined;
}

/** @param known names to suggest, besides the bundled ones and those in `folder`. */
export function noSuchRecipe(
  place: Place,
  reference: string,
  folder: string,
  known: readonly string[] = [],
): InputError {
  const nearby = listFolder(folder).filter(
    (name) => name.endsWith(".toml") || isFile(join(folder, name, RECIPE_FILE)),
  );
  return new InputError({
    ...place,
    message: unknownName("recipe", reference, [...known, ...nearby, ...bundledRecipeNames()]),
  });
}

/** Names that differ only in case are one folder on Windows and macOS, so they clash too. */
export function recipesByName(paths: readonly string[]): Map<string, string> {
  const distinct = [...new Map(paths.map((path) => [resolve(path), path])).values()];
  const taken = new Map<string, string>();
  const clashes = distinct.flatMap((path): Problem[] => {
    const earlier = taken.get(recipeName(path).toLowerCase());
    taken.set(recipeName(path).toLowerCase(), earlier ?? path);
    const message = `this recipe and ${earlier} are both named \`${recipeName(path)}\`; rename one of them`;
    return earlier ? [{ file: path, message }] : [];
  });
  throwIfAny(clashes);
  return new Map(distinct.map((path) => [recipeName(path), path]));
}
