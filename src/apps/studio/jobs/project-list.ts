// In a project, the studio's characters are those that `build` builds.

import { join, normalize } from "pathe";
import { collecting } from "../../../base/problem.ts";
import { isBundledRecipe, isSheetPath, RECIPE_FILE, recipeName } from "../../../project/loading/recipes.ts";
import {
  DEFAULT_RECIPES,
  recipeHomes,
  searchProject,
  USUAL_HOME,
} from "../../../project/settings/contents.ts";
import type { Project } from "../../../project/settings/project.ts";
import { PROJECT_FILE } from "../../../project/settings/project-file.ts";
import { Settings } from "../../../project/settings/settings.ts";
import { editText } from "../../../project/writing/edits.ts";
import { setValue } from "../../../recipe/edit/edit.ts";
import { FORBIDDEN_IN_NAMES, freeFileName } from "../file-names.ts";
import { host } from "./host.ts";

/** The project's recipes that can be edited here. Undefined with no project, or while its file has errors. */
export function listedRecipes(): string[] | undefined {
  const project = soundProject();
  return project && builtBy(project).filter((path) => !isBundledRecipe(host, path) && !isSheetPath(path));
}

/** The path of a recipe in a new folder, named for `name`, with a number if that is taken. */
export async function freeRecipePath(name: string): Promise<string> {
  const stem =
    name
      .replace(FORBIDDEN_IN_NAMES, "-")
      .replace(/^[-. ]+|[-. ]+$/g, "")
      .slice(0, 60) || "hero";
  const project = soundProject();
  const names = project ? builtBy(project).map((path) => recipeName(host, path)) : [];
  const homes = (project ? recipeHomes(project) : []).filter((home) => host.mayTouch(home, "write"));
  // A project passes over some names, such as `items`, so the next is tried too.
  for (const path of homes.flatMap((home) => freePathsIn(home, stem, names))) {
    if (await host.disk.withDraft({ path, text: "" }, () => listedRecipes()?.includes(path))) return path;
  }
  return freePathsIn(homes.at(0) ?? (host.isFile(PROJECT_FILE) ? USUAL_HOME : "."), stem, names)[0];
}

/** Names a recipe at the end of the project's `recipes`, where no earlier `!` can leave it out. */
export function addToProject(path: string): void {
  const { project } = new Settings(host, {});
  if (!project) return;
  const { recipes } = project.keys;
  // A pattern that matches nothing is an error once it is written out.
  const usual = builtBy(project).length > 0 ? [DEFAULT_RECIPES] : [];
  editText(host, project.file, ({ text }) =>
    Array.isArray(recipes)
      ? setValue(text, ["recipes", recipes.length], path)
      : setValue(text, ["recipes"], [...(recipes === undefined ? usual : [recipes]), path]),
  );
}

function soundProject(): Project | undefined {
  return collecting([], () => new Settings(host, {}).project);
}

function builtBy(project: Project): string[] {
  return (collecting([], () => searchProject(project).recipes) ?? []).map((path) => normalize(path));
}

/** The first two. */
function freePathsIn(home: string, stem: string, names: readonly string[]): string[] {
  const entries = host.listFolder(home).map((entry) => entry.replace(/\.toml$/i, ""));
  const taken = [...entries, ...names];
  const first = freeFileName(stem, taken);
  return [first, freeFileName(stem, [...taken, first])].map((folder) => join(home, folder, RECIPE_FILE));
}
