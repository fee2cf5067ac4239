import { basename, dirname, join } from "node:path";
import { InputError } from "../../base/problem.ts";
import { unknownName } from "../../base/suggest.ts";
import { type MannerFiles, type RigFiles, stemOf } from "../../rig/read/rig.ts";
import type { Host } from "../host/host.ts";
import { isFolderOf } from "./folder-kinds.ts";

const BUNDLED_CREATURES = "assets/creatures";
const RIDING = "riding";
export const SKELETON_FILE = "skeleton.toml";

let folderOfBuild: ReadonlyMap<string, string> | undefined;

export function mannequinFolder(host: Host): string {
  return host.packagePath("assets", "rig");
}

/** The mannequins, which wear the wardrobe. The default build comes first. */
export function humanoidBuildNames(host: Host): string[] {
  return buildNamesIn(host, mannequinFolder(host));
}

/** The mannequins, and then the creatures. */
export function bundledBuildNames(host: Host): string[] {
  return [...bundledRigFolders(host).keys()];
}

/** Whether a path is a rig's folder, or a build file in one. */
export function isRigReference(host: Host, reference: string): boolean {
  return isRigFolder(host, reference) || isBuildFile(host, reference);
}

/** The folder of the rig that a bundled name, a build file or a rig's folder belongs to. */
export function rigFolderOf(host: Host, reference: string): string {
  return locateRig(host, reference).folder;
}

export function readRigFiles(host: Host, folder: string): RigFiles {
  const read = (name: string): RigFiles["poses"] => host.readTextFiles(join(folder, name), ".toml");
  const skeleton = host.readText(join(folder, SKELETON_FILE));
  const foldersIn = (parent: string): string[] =>
    host.listFolder(join(folder, parent)).filter((name) => host.isFolder(join(folder, parent, name)));
  const manners = (parent: string): Record<string, MannerFiles> => {
    const files = read(parent);
    const names = new Set([...foldersIn(parent), ...files.map(({ path }) => stemOf(path))]);
    const filesOf = (name: string): MannerFiles => ({
      file: files.find(({ path }) => stemOf(path) === name),
      poses: read(join(parent, name)),
    });
    return Object.fromEntries([...names].map((name) => [name, filesOf(name)]));
  };
  const seat = join(folder, `${RIDING}.toml`);
  return {
    skeleton,
    stamps: read("stamps"),
    builds: read("builds"),
    poses: read("poses"),
    moves: Object.fromEntries(foldersIn("moves").map((set) => [set, read(join("moves", set))])),
    stances: manners("stances"),
    postures: manners("postures"),
    riding: host.isFolder(join(folder, RIDING))
      ? { file: host.isFile(seat) ? host.readText(seat) : undefined, poses: read(RIDING) }
      : undefined,
  };
}

/** Those of a rig's usual poses, and of its moves, stances, postures and riding. */
export function poseFoldersOf(host: Host, rig: string): string[] {
  const nested = ["moves", "stances", "postures"].flatMap((parent) =>
    host.listFolder(join(rig, parent)).map((name) => join(rig, parent, name)),
  );
  return [join(rig, "poses"), ...[...nested, join(rig, RIDING)].filter(host.isFolder)];
}

/** By the name of each bundled build. */
export function bundledRigFolders(host: Host): ReadonlyMap<string, string> {
  if (!folderOfBuild) {
    const creatures = host
      .listFolder(host.packagePath(BUNDLED_CREATURES))
      .map((name) => join(host.packagePath(BUNDLED_CREATURES), name));
    const folders = [mannequinFolder(host), ...creatures.filter((path) => isRigFolder(host, path)).sort()];
    folderOfBuild = new Map(
      folders.flatMap((folder) => buildNamesIn(host, folder).map((name) => [name, folder])),
    );
  }
  return folderOfBuild;
}

export function locateRig(host: Host, reference: string): { folder: string; build: string } {
  const bundled = bundledRigFolders(host).get(reference);
  if (bundled !== undefined) return { folder: bundled, build: reference };
  if (isRigFolder(host, reference))
    return { folder: reference, build: buildNamesIn(host, reference)[0] ?? "" };
  if (isBuildFile(host, reference))
    return { folder: join(dirname(reference), ".."), build: stemOf(reference) };
  const message = `${unknownName("build", reference, bundledBuildNames(host))} (a rig of your own is a folder with ${SKELETON_FILE})`;
  throw new InputError({ file: reference, message });
}

function isRigFolder(host: Host, path: string): boolean {
  return isFolderOf(host, "rig", path);
}

function isBuildFile(host: Host, path: string): boolean {
  const folder = dirname(host.resolve(path));
  return (
    isToml(path) && host.isFile(path) && basename(folder) === "builds" && isRigFolder(host, dirname(folder))
  );
}

function isToml(name: string): boolean {
  return name.toLowerCase().endsWith(".toml");
}

function buildNamesIn(host: Host, folder: string): string[] {
  return host.listFolder(join(folder, "builds")).filter(isToml).map(stemOf).sort();
}
