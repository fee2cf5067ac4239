import { zipSync } from "fflate";
import { basename, join } from "pathe";
import { InputError } from "../../input/problem.ts";
import type { TextFile } from "../../input/text-file.ts";
import {
  filesUnder,
  isFile,
  isFolder,
  listFolder,
  readBytes,
  readText,
  writeFile,
} from "../../node/files.ts";
import {
  bundledCoatNames,
  bundledRecipeNames,
  bundledRecipePath,
  RECIPE_FILE,
  recipeName,
} from "../../node/recipes.ts";
import { bundledBuildNames, isRigReference } from "../../node/rigs.ts";
import { isTemplateFolder } from "../../node/template-folder.ts";
import { sourcesGeneration } from "./loading.ts";

export interface Named {
  readonly name: string;
  readonly path: string;
}

export interface Survey {
  readonly folder: string;
  readonly recipes: readonly Named[];
  readonly templates: readonly Named[];
  readonly builds: readonly string[];
  /** The bundled characters, from which a new one can start. */
  readonly examples: readonly string[];
  /** Rises when a template, item, parent or painting that has been used changes. */
  readonly generation: number;
  /** The file that was asked about, if it is there. */
  readonly text?: string;
}

/** A game's folder can be vast, so the search for recipes stays near its top. */
const SEARCH = { depth: 4, folders: 2000 };
const NOT_SEARCHED = /^(node_modules|items|poses|props|steps|(.*\.)?paintings)$/;
/** Keys that only a recipe has at its top. */
const RECIPE_KEY = /^\uFEFF?\s*(\[palette[\].]|\[\[wear\]\]|(extends|template)\s*=)/m;

/** What is in the folder now, and the text of one file. */
export function survey(path: string | undefined): Survey {
  const recipes: Named[] = [];
  const templates: Named[] = [];
  const folders = ["."];
  for (const [index, folder] of folders.entries()) {
    if (index >= SEARCH.folders) break;
    if (folder !== "." && (isTemplateFolder(folder) || isRigReference(folder))) {
      templates.push({ name: basename(folder), path: folder });
      continue;
    }
    for (const name of listFolder(folder)) {
      const entry = join(folder, name);
      if (isRecipeFile(entry)) recipes.push({ name: recipeName(entry), path: entry });
      const isNear = entry.split("/").length <= SEARCH.depth;
      if (isNear && isFolder(entry) && !NOT_SEARCHED.test(name)) folders.push(entry);
    }
  }
  return {
    folder: basename(process.cwd()),
    recipes: recipes.sort((a, b) => depthOf(a) - depthOf(b)),
    templates,
    builds: bundledBuildNames(),
    examples: bundledRecipeNames(),
    generation: sourcesGeneration(),
    text: path === undefined ? undefined : textIfThere(path),
  };
}

export function openRecipe(path: string): string {
  return exactText(path);
}

/** A person is copied, to be changed line by line. A coat is extended, so that another can be tried on. */
export function openExample(name: string): string {
  return bundledCoatNames().includes(name) ? `extends = "${name}"\n` : exactText(bundledRecipePath(name));
}

/**
 * Writes a text, unless its file is no longer as it was last seen.
 * @returns what the file then holds, or undefined if it has gone.
 */
export function saveText({ path, text, seen }: TextFile & { seen?: string }): string | undefined {
  const present = textIfThere(path);
  if (present !== seen) return present;
  writeFile(path, text);
  return text;
}

/** The path of a recipe in a new folder, named for `name`, with a number if that is taken. */
export function freeRecipePath(name: string): string {
  const stem =
    name
      .replace(/[\p{Cc}\\/:*?"<>|]+/gu, "-")
      .replace(/^[-. ]+|[-. ]+$/g, "")
      .slice(0, 60) || "hero";
  const taken = new Set(listFolder(".").map((entry) => entry.toLowerCase().replace(/\.toml$/, "")));
  let folder = stem;
  for (let number = 2; taken.has(folder.toLowerCase()); number++) folder = `${stem}-${number}`;
  return join(folder, RECIPE_FILE);
}

/** Everything in the folder, as a zip. */
export function zipWork(): Uint8Array {
  return zipSync(Object.fromEntries(filesUnder(".").map((path) => [path, readBytes(path)])));
}

/** A character with a folder of its own stands where that folder does. */
function depthOf({ path }: Named): number {
  return path.split("/").filter((piece) => piece.toLowerCase() !== RECIPE_FILE).length;
}

function isRecipeFile(path: string): boolean {
  const name = basename(path).toLowerCase();
  if (!name.endsWith(".toml") || name === "spriteskin.toml" || !isFile(path)) return false;
  try {
    return name === RECIPE_FILE || RECIPE_KEY.test(readText(path).text);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function textIfThere(path: string): string | undefined {
  return isFile(path) ? exactText(path) : undefined;
}

/** With its byte-order mark, so that saving keeps it. */
function exactText(path: string): string {
  const { text } = readText(path);
  return readBytes(path)[0] === 0xef && readBytes(path)[1] === 0xbb ? `\uFEFF${text}` : text;
}
