import { lstatSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import type { Access } from "../../project/host/host.ts";

/** Whether a path leads into one of some folders, which are given by their real paths. */
export function leadsInto(folders: readonly string[], path: string, access: Access): boolean {
  // Writing replaces a link and does not follow it, so the folder that holds the name counts too.
  const places = (access === "write" ? [path, dirname(path)] : [path]).map(realPath);
  return places.every((place) => place !== undefined && folders.some((folder) => contains(folder, place)));
}

/** Where a path leads once its missing folders are made, or undefined if that cannot be known. */
export function realPath(path: string): string | undefined {
  try {
    // Only the native call follows a link before the `..` that comes after it, as opening the path would.
    return realpathSync.native(path);
  } catch {
    if (isLink(path) || basename(path) === ".." || dirname(path) === path) return undefined;
    const parent = realPath(dirname(path));
    return parent && join(parent, basename(path));
  }
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

function contains(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
