import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../input/problem.ts";
import { unknownName } from "../input/suggest.ts";
import type { RigFiles } from "../rig/read/rig.ts";
import { stemOf } from "../rig/read/rig.ts";
import { isFile, listFolder, readText, readTextFiles } from "./files.ts";
import { isFolderOf } from "./folder-kinds.ts";
import { packagePath } from "./package-root.ts";

export const BUNDLED_RIG = packagePath("assets", "rig");
const BUNDLED_CREATURES = packagePath("assets", "creatures");
const SKELETON_FILE = "skeleton.toml";

let folderOfBuild: ReadonlyMap<string, string> | undefined;

/** The mannequins, which wear the wardrobe. The default build comes first. */
export function humanoidBuildNames(): string[] {
  return buildNamesIn(BUNDLED_RIG);
}

/** The mannequins, and then the creatures. */
export function bundledBuildNames(): string[] {
  return [...bundledRigFolders().keys()];
}

/** Whether a path is a rig's folder, or a build file in one. */
export function isRigReference(reference: string): boolean {
  return isRigFolder(reference) || isBuildFile(reference);
}

/** The folder of the rig that a bundled name, a build file or a rig's folder belongs to. */
export function rigFolderOf(reference: string): string {
  return locateRig(reference).folder;
}

export function readRigFiles(folder: string): RigFiles {
  const read = (name: string): RigFiles["poses"] => readTextFiles(join(folder, name), ".toml");
  const skeleton = readText(join(folder, SKELETON_FILE));
  const stances = listFolder(join(folder, "stances")).map((name) => [name, read(join("stances", name))]);
  return {
    skeleton,
    stamps: read("stamps"),
    builds: read("builds"),
    poses: read("poses"),
    stances: Object.fromEntries(stances),
  };
}

/** By the name of each bundled build. */
export function bundledRigFolders(): ReadonlyMap<string, string> {
  if (!folderOfBuild) {
    const creatures = listFolder(BUNDLED_CREATURES).map((name) => join(BUNDLED_CREATURES, name));
    const folders = [BUNDLED_RIG, ...creatures.filter(isRigFolder).sort()];
    folderOfBuild = new Map(folders.flatMap((folder) => buildNamesIn(folder).map((name) => [name, folder])));
  }
  return folderOfBuild;
}

export function locateRig(reference: string): { folder: string; build: string } {
  const bundled = bundledRigFolders().get(reference);
  if (bundled !== undefined) return { folder: bundled, build: reference };
  if (isRigFolder(reference)) return { folder: reference, build: buildNamesIn(reference)[0] ?? "" };
  if (isBuildFile(reference)) return { folder: join(dirname(reference), ".."), build: stemOf(reference) };
  const message = `${unknownName("build", reference, bundledBuildNames())} (a rig of your own is a folder with ${SKELETON_FILE})`;
  throw new InputError({ file: reference, message });
}

function isRigFolder(path: string): boolean {
  return isFolderOf("rig", path);
}

function isBuildFile(path: string): boolean {
  const folder = dirname(resolve(path));
  return isToml(path) && isFile(path) && basename(folder) === "builds" && isRigFolder(dirname(folder));
}

function isToml(name: string): boolean {
  return name.toLowerCase().endsWith(".toml");
}

function buildNamesIn(folder: string): string[] {
  return listFolder(join(folder, "builds")).filter(isToml).map(stemOf).sort();
}
