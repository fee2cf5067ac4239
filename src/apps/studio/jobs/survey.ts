// Finds the recipes and the templates in the studio's folder.

import { basename, join } from "pathe";
import { collecting } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { parseToml } from "../../../base/toml.ts";
import {
  bundledCharacterNames,
  bundledCoatNames,
  bundledPeopleNames,
  RECIPE_FILE,
  recipeName,
} from "../../../project/loading/recipes.ts";
import { bundledBuildNames, isRigReference } from "../../../project/loading/rigs.ts";
import { isTemplateFolder } from "../../../project/loading/template-folder.ts";
import { isPropsFolder } from "../../../project/props/sets.ts";
import { PROJECT_FILE } from "../../../project/settings/project-file.ts";
import { recipeSchema } from "../../../recipe/schema.ts";
import { textIfThere } from "./files.ts";
import { host } from "./host.ts";
import { sourcesGeneration, watchSourcesOf } from "./loading.ts";
import { listedRecipes } from "./project-list.ts";

interface Named {
  readonly name: string;
  readonly path: string;
}

export interface Survey {
  readonly folder: string;
  /** A project's own come first. */
  readonly recipes: readonly Named[];
  /** The paths of those that the project does not build. */
  readonly unlisted: readonly string[];
  readonly templates: readonly Named[];
  readonly builds: readonly string[];
  /** The bundled recipes from which a new one can start, under their headings. */
  readonly examples: Readonly<Record<string, readonly string[]>>;
  /** Rises when a template, item, parent or painting that has been used changes. */
  readonly generation: number;
  /** Changes when any file that the studio has seen does. */
  readonly edition: string;
  /** The file that was asked about, if it is there. */
  readonly text?: string;
}

/** A game's folder can be vast, so the search for recipes stays near its top. */
const SEARCH = { depth: 4, folders: 2000 };
const NOT_SEARCHED = /^(node_modules|items|poses|steps|(.*\.)?paintings)$/;
/** Keys that only a recipe has at its top. They tell one even while it has errors. */
const RECIPE_KEY = /^\uFEFF?\s*(\[palette[\].]|\[\[wear\]\]|(extends|template)\s*=)/m;

/** What is in the folder now, with the text that the open recipe's file holds. */
export async function surveyAround(recipe: TextFile): Promise<Survey> {
  if (recipe.path === "") return survey();
  await watchSourcesOf(recipe);
  return { ...survey(), text: textIfThere(recipe.path) };
}

export function survey(): Survey {
  const found: string[] = [];
  const templates: Named[] = [];
  const folders = ["."];
  for (const [index, folder] of folders.entries()) {
    if (index >= SEARCH.folders) break;
    if (folder !== "." && (isTemplateFolder(host, folder) || isRigReference(host, folder))) {
      templates.push({ name: basename(folder), path: folder });
      continue;
    }
    for (const name of host.listFolder(folder)) {
      const entry = join(folder, name);
      if (isRecipeFile(entry)) found.push(entry);
      const isNear = entry.split("/").length <= SEARCH.depth;
      if (isNear && host.isFolder(entry) && mayHoldRecipes(entry)) folders.push(entry);
    }
  }
  const listed = listedRecipes();
  const others = found.filter((path) => !listed?.includes(path)).sort((a, b) => depthOf(a) - depthOf(b));
  return {
    folder: basename(host.workingFolder),
    recipes: [...(listed ?? []), ...others].map((path) => ({ name: recipeName(host, path), path })),
    unlisted: listed ? others : [],
    templates,
    builds: bundledBuildNames(host),
    examples: {
      Cast: bundledCharacterNames(host),
      Peoples: bundledPeopleNames(host),
      Coats: bundledCoatNames(host),
    },
    generation: sourcesGeneration(),
    edition: host.edition,
  };
}

/** Those that have a picture to paint keys over, which rigs lack. */
export function importedAmong(templates: readonly Named[]): Named[] {
  return templates.filter(
    ({ path }) => isTemplateFolder(host, path) && host.isFile(join(path, "source.png")),
  );
}

/** A character with a folder of its own stands where that folder does. */
function depthOf(path: string): number {
  return path.split("/").filter((piece) => piece.toLowerCase() !== RECIPE_FILE).length;
}

function isRecipeFile(path: string): boolean {
  const name = basename(path).toLowerCase();
  if (!name.endsWith(".toml") || name === PROJECT_FILE || !host.isFile(path)) return false;
  return name === RECIPE_FILE || (collecting([], () => readsAsRecipe(host.readText(path))) ?? false);
}

/** No key is required of a recipe, so it is also known by having none but a recipe's. */
function readsAsRecipe(file: TextFile): boolean {
  if (RECIPE_KEY.test(file.text)) return true;
  const keys = Object.keys(parseToml(file).value).filter((key) => key !== "version");
  return keys.length > 0 && keys.every((key) => Object.hasOwn(recipeSchema.shape, key));
}

/** A character may well be called `props` or `steps`. */
function mayHoldRecipes(folder: string): boolean {
  if (host.isFile(join(folder, RECIPE_FILE))) return true;
  return !NOT_SEARCHED.test(basename(folder)) && !isPropsFolder(host, folder);
}
