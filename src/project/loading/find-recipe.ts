import { basename } from "node:path";
import { InputError } from "../../base/problem.ts";
import type { Host } from "../host/host.ts";
import { folded } from "../host/host.ts";
import { searchProject } from "../settings/contents.ts";
import { type LoadOptions, Settings } from "../settings/settings.ts";
import { bundledRecipe, noSuchRecipe, RECIPE_FILE, recipeAt, recipeName, recipesByName } from "./recipes.ts";

type Where = Pick<LoadOptions, "project">;

/**
 * The file of a recipe given as a TOML file, a sheet, a folder holding `recipe.toml`, or a name. The user's own
 * recipe of that name, in the working folder or the project, comes before a bundled one.
 */
export function findRecipe(host: Host, reference: string, where: Where = {}): string {
  const found = lookUp(host, reference, where);
  if (found) return found;
  if (host.isFolder(reference))
    throw new InputError({ file: reference, message: `this folder has no ${RECIPE_FILE}` });
  throw noSuchRecipe(
    host,
    { file: reference },
    reference,
    ".",
    recipesOfProject(host, where).map((path) => recipeName(host, path)),
  );
}

export function isRecipe(host: Host, reference: string, where: Where = {}): boolean {
  return lookUp(host, reference, where) !== undefined;
}

function lookUp(host: Host, reference: string, where: Where): string | undefined {
  const nearby = recipeAt(host, reference) ?? recipeAt(host, `${reference}.toml`);
  if (nearby || basename(reference) !== reference) return nearby;
  const named = recipesOfProject(host, where).filter(
    (path) => folded(recipeName(host, path)) === folded(reference),
  );
  const [own] = recipesByName(host, named).values();
  return own ?? bundledRecipe(host, reference);
}

function recipesOfProject(host: Host, { project: start }: Where): string[] {
  const { project } = new Settings(host, { project: start });
  return project ? searchProject(project).recipes : [];
}
