import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Problem } from "../../input/problem.ts";
import { holdsBytes, isFile, readBytes, writeFile } from "../files.ts";
import { findProjectFile } from "../project/project-file.ts";

/** Hidden, so that neither a search for recipes nor a game engine takes in what is there. */
export const BACKUP_FOLDER = ".spriteskin-backups";

/**
 * Copies a file that is about to be replaced or deleted, and returns a warning that names the copy.
 * No backup is ever replaced: later ones are numbered, as in `sheet.2.png`.
 */
export function keepBackup(path: string): Problem {
  const bytes = readBytes(path);
  const home = homeOf(path);
  const first = join(home, BACKUP_FOLDER, relative(resolve(home), resolve(path)));
  let backup = first;
  for (let copy = 2; isFile(backup) && !holdsBytes(backup, bytes); copy++)
    backup = first.replace(/(\.[^./\\]*)?$/, `.${copy}$1`);
  writeFile(backup, bytes);
  return { file: path, message: `what this file held is kept as ${backup}` };
}

/** The project's folder or the working one, if either holds the file, since a folder of outputs may be shipped whole. */
function homeOf(path: string): string {
  const project = findProjectFile(dirname(path));
  if (project !== undefined) return dirname(project);
  const way = relative(resolve("."), resolve(path));
  return way.split(sep)[0] === ".." || isAbsolute(way) ? dirname(path) : ".";
}
