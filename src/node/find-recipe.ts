import { basename } from "node:path";
import { InputError } from "../input/problem.ts";
import { folded, isFolder } from "./files.ts";
import { searchProject } from "./project/contents.ts";
import { type LoadOptions, Settings } from "./project/settings.ts";
import { bundledRecipe, noSuchRecipe, RECIPE_FILE, recipeAt, recipeName, recipesByName } from "./recipes.ts";

type Where = Pick<LoadOptions, "project">;

/**
 * The file of a recipe given as a TOML file, a sheet, a folder holding `recipe.toml`, or a name. The user's own
 * recipe of that name, in the working folder or the project, comes before a bundled one.
 */
export function findRecipe(reference: string, where: Where = {}): string {
  const found = lookUp(reference, where);
  if (found) return found;
  if (isFolder(reference))
    throw new InputError({ file: reference, message: `this folder has no ${RECIPE_FILE}` });
  throw noSuchRecipe({ file: reference }, reference, ".", recipesOfProject(where).map(recipeName));
}

export function isRecipe(reference: string, where: Where = {}): boolean {
  return lookUp(reference, where) !== undefined;
}

function lookUp(reference: string, where: Where): string | undefined {
  const nearby = recipeAt(reference) ?? recipeAt(`${reference}.toml`);
  if (nearby || basename(reference) !== reference) return nearby;
  const named = recipesOfProject(where).filter((path) => folded(recipeName(path)) === folded(reference));
  const [own] = recipesByName(named).values();
  return own ?? bundledRecipe(reference);
}

function recipesOfProject({ project: start }: Where): string[] {
  const { project } = new Settings({ project: start });
  return project ? searchProject(project).recipes : [];
}
