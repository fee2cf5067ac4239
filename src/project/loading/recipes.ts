import { basename, dirname, extname, isAbsolute, join } from "node:path";
import { InputError, type Place, type Problem, throwIfAny } from "../../base/problem.ts";
import { unknownName } from "../../base/suggest.ts";
import type { Located } from "../../recipe/model.ts";
import type { Host } from "../host/host.ts";

export const RECIPE_FILE = "recipe.toml";
const SHEET_FILE = "sheet.png";

const BUNDLED_CAST = "assets/characters";
const BUNDLED_PEOPLES = "assets/peoples";
const BUNDLED_COATS = "assets/coats";
/** Each recipe in these is one file, where each of the cast has a folder. */
const FOLDERS_OF_FILES = [BUNDLED_PEOPLES, BUNDLED_COATS];

/** The bundled cast. */
export function bundledCharacterNames(host: Host): string[] {
  return host.listFolder(host.packagePath(BUNDLED_CAST));
}

/** The bundled elves, goblins and other peoples. */
export function bundledPeopleNames(host: Host): string[] {
  return stemsIn(host, BUNDLED_PEOPLES);
}

/** The bundled animals and monsters. */
export function bundledCoatNames(host: Host): string[] {
  return stemsIn(host, BUNDLED_COATS);
}

function stemsIn(host: Host, folder: string): string[] {
  return host.listFolder(host.packagePath(folder)).map((file) => basename(file, ".toml"));
}

/** Every name that stands for a recipe: the cast, the peoples, then the coats. */
export function bundledRecipeNames(host: Host): string[] {
  return [...bundledCharacterNames(host), ...bundledPeopleNames(host), ...bundledCoatNames(host)];
}

/** The file of a bundled character, people or coat. */
export function bundledRecipePath(host: Host, name: string): string {
  const files = FOLDERS_OF_FILES.map((folder) => join(host.packagePath(folder), `${name}.toml`));
  return files.find(host.isFile) ?? join(host.packagePath(BUNDLED_CAST), name, RECIPE_FILE);
}

export function isBundledRecipe(host: Host, path: string): boolean {
  const folder = dirname(host.resolve(path));
  return (
    FOLDERS_OF_FILES.some((one) => folder === host.packagePath(one)) ||
    dirname(folder) === host.packagePath(BUNDLED_CAST)
  );
}

/** Whether a recipe is given as a sheet that carries it. */
export function isSheetPath(path: string): boolean {
  return extname(path).toLowerCase() === ".png";
}

/** The file that `extends` names, if it is a sibling of the recipe's folder, a path from the recipe, or bundled. */
export function findParentRecipe(host: Host, name: Located<string>): string {
  const { value, place } = name;
  const found = [...parentPlaces(name).map((path) => recipeAt(host, path)), bundledRecipe(host, value)];
  // A recipe may share its name with the bundled character that it extends.
  const parent = found.find((path) => path !== undefined && !host.isSamePath(path, place.file));
  if (!parent) throw noSuchRecipe(host, place, value, dirname(place.file));
  return parent;
}

/** Where the parent that `extends` names may lie beside the recipe, the first choice first. */
export function parentPlaces({ value, place }: Located<string>): string[] {
  const own = pathFrom(place.file, value);
  const sibling = pathFrom(place.file, join("..", value));
  if (!isBareName(value)) return [own, sibling];
  return hasOwnFolder(place.file) ? [sibling, own, `${own}.toml`] : [own, `${own}.toml`, sibling];
}

/** Whether a recipe is given by its name, and not by a path. */
export function isBareName(reference: string): boolean {
  return !/[\\/]|\.toml$/i.test(reference);
}

/** What a recipe's outputs are filed under: its folder's name for a `recipe.toml` or a `sheet.png`, and otherwise its stem. */
export function recipeName(host: Host, path: string): string {
  return [RECIPE_FILE, SHEET_FILE].includes(basename(path).toLowerCase())
    ? basename(dirname(host.resolve(path)))
    : basename(path, extname(path));
}

/** A path written inside `file`, which is relative to that file's folder. */
export function pathFrom(file: string, written: string): string {
  return isAbsolute(written) ? written : join(dirname(file), written);
}

export function writtenPath({ value, place }: Located<string>): string {
  return pathFrom(place.file, value);
}

/** Whether a recipe is a `recipe.toml`, so that all that lies beside it is that character's. */
export function hasOwnFolder(path: string): boolean {
  return basename(path).toLowerCase() === RECIPE_FILE;
}

/** How `file` should name `path`, so that `pathFrom` finds it on any system. */
export function pathToWrite(host: Host, file: string, path: string): string {
  return host.portablePath(dirname(file), path) || ".";
}

export function recipeAt(host: Host, path: string): string | undefined {
  return [join(path), join(path, RECIPE_FILE)].find(host.isFile);
}

export function bundledRecipe(host: Host, name: string): string | undefined {
  return bundledRecipeNames(host).includes(name) ? bundledRecipePath(host, name) : undefined;
}

/** @param known names to suggest, besides the bundled ones and those in `folder`. */
export function noSuchRecipe(
  host: Host,
  place: Place,
  reference: string,
  folder: string,
  known: readonly string[] = [],
): InputError {
  const nearby = host
    .listFolder(folder)
    .filter((name) => name.endsWith(".toml") || host.isFile(join(folder, name, RECIPE_FILE)));
  return new InputError({
    ...place,
    message: unknownName("recipe", reference, [...known, ...nearby, ...bundledRecipeNames(host)]),
  });
}

/** Names that differ only in case are one folder on Windows and macOS, so they clash too. */
export function recipesByName(host: Host, paths: readonly string[]): Map<string, string> {
  const distinct = [...new Map(paths.map((path) => [host.resolve(path), path])).values()];
  const taken = new Map<string, string>();
  const clashes = distinct.flatMap((path): Problem[] => {
    const earlier = taken.get(recipeName(host, path).toLowerCase());
    taken.set(recipeName(host, path).toLowerCase(), earlier ?? path);
    const message = `this recipe and ${earlier} are both named \`${recipeName(host, path)}\`; rename one of them`;
    return earlier ? [{ file: path, message }] : [];
  });
  throwIfAny(clashes);
  return new Map(distinct.map((path) => [recipeName(host, path), path]));
}
