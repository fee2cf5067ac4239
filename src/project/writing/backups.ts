import { dirname, isAbsolute, join, sep } from "node:path";
import type { Problem } from "../../base/problem.ts";
import type { Host } from "../host/host.ts";
import { findProjectFile } from "../settings/project-file.ts";
import { writeFile } from "./unguarded.ts";

/** Hidden, so that neither a search for recipes nor a game engine takes in what is there. */
export const BACKUP_FOLDER = ".spriteskin-backups";

/**
 * Copies a file that is about to be replaced or deleted, and returns a warning that names the copy.
 * No backup is ever replaced: later ones are numbered, as in `sheet.2.png`.
 */
export function keepBackup(host: Host, path: string): Problem {
  const bytes = host.readBytes(path);
  const home = homeOf(host, path);
  const first = join(home, BACKUP_FOLDER, host.relative(home, path));
  let backup = first;
  for (let copy = 2; host.isFile(backup) && !host.holdsBytes(backup, bytes); copy++)
    backup = first.replace(/(\.[^./\\]*)?$/, `.${copy}$1`);
  writeFile(host, backup, bytes);
  return { file: path, message: `what this file held is kept as ${backup}` };
}

/** The project's folder or the working one, if either holds the file, since a folder of outputs may be shipped whole. */
function homeOf(host: Host, path: string): string {
  const project = findProjectFile(host, dirname(path));
  if (project !== undefined) return dirname(project);
  const way = host.relative(".", path);
  return way.split(sep)[0] === ".." || isAbsolute(way) ? dirname(path) : ".";
}
