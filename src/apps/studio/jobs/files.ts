import { zipSync } from "fflate";
import { join } from "pathe";
import { formatProblem } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { bundledCharacterNames, bundledRecipePath, pathToWrite } from "../../../project/loading/recipes.ts";
import { isBundledTemplate } from "../../../project/loading/template-names.ts";
import { findMockup, loadSettings } from "../../../project/mockup/compare-files.ts";
import { keepBackup } from "../../../project/writing/backups.ts";
import { applyEdits } from "../../../project/writing/edits.ts";
import { setValue } from "../../../recipe/edit/edit.ts";
import { host } from "./host.ts";

export function openRecipe(path: string): string {
  return host.readToEdit(path).text;
}

/** One of the cast is copied, to be changed line by line. A people is extended, and so is a coat. */
export function openExample(name: string): string {
  if (bundledCharacterNames(host).includes(name)) return host.readText(bundledRecipePath(host, name)).text;
  return `extends = "${name}"\n`;
}

/**
 * Writes a text, unless its file is no longer as it was last seen.
 * @returns what the file then holds, which is undefined if it has gone, and a line that names any backup.
 */
export function saveText(request: TextFile & { seen?: string; keepsBackup: boolean }): {
  held?: string;
  backup?: string;
} {
  const { path, text, seen, keepsBackup } = request;
  const held = textIfThere(path);
  if (held !== seen) return { held };
  const backup = keepsBackup ? formatProblem(keepBackup(host, path)) : undefined;
  applyEdits(host, [{ path, before: seen, after: text }]);
  return { held: text, backup };
}

export function hasMockup(path: string): boolean {
  return findMockup(host, path, loadSettings(host, path)) !== undefined;
}

/** A recipe's text, set to dress the template in a folder. */
export function withTemplate({ recipe, folder }: { recipe: TextFile; folder: string }): string {
  const path = pathToWrite(host, recipe.path, folder);
  return setValue(recipe.text, ["template"], isBundledTemplate(host, path) ? `./${path}` : path);
}

/** Everything in the folder, as a zip. On the static site there is no other way to our hidden backups. */
export function zipWork(): Uint8Array {
  const under = (path: string): string[] =>
    host.isFolder(path) ? host.disk.list(path).flatMap((name) => under(join(path, name))) : [path];
  return zipSync(Object.fromEntries(under(".").map((path) => [path, host.readBytes(path)])));
}

export function textIfThere(path: string): string | undefined {
  return host.isFile(path) ? host.readToEdit(path).text : undefined;
}
