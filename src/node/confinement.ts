import { AsyncLocalStorage } from "node:async_hooks";
import { lstatSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { packagePath } from "./package-root.ts";

export type Access = "read" | "write";

/** The package's own folders, which confined work may read. Compiled rigs are looked for beside the code. */
const BUNDLED = ["assets", "dist", "docs", "schema", "skill", "src"];

const current = new AsyncLocalStorage<Confinement>();

/** Keeps all that a job does through `files.ts` inside one folder, wherever its paths came from. */
export class Confinement {
  /** The paths that were out of bounds. */
  readonly refused = new Set<string>();
  private readonly folders: Record<Access, readonly string[]>;

  constructor(folder: string) {
    const own = realpathSync.native(folder);
    const bundled = BUNDLED.flatMap((name) => realPath(packagePath(name)) ?? []);
    this.folders = { read: [own, ...bundled], write: [own] };
  }

  run<T>(job: () => T): T {
    return current.run(this, job);
  }

  isOf(folder: string): boolean {
    return realPath(folder) === this.folders.write[0];
  }

  allows(path: string, access: Access): boolean {
    // Writing replaces a link and does not follow it, so the folder that holds the name counts too.
    const places = (access === "write" ? [path, dirname(path)] : [path]).map(realPath);
    const isAllowed = places.every(
      (place) => place !== undefined && this.folders[access].some((folder) => contains(folder, place)),
    );
    if (!isAllowed) this.refused.add(path);
    return isAllowed;
  }
}

/** Always true, except during a confined job. */
export function mayTouch(path: string, access: Access): boolean {
  return current.getStore()?.allows(path, access) ?? true;
}

/** Whether the job under way is confined to this very folder, so that a search upward ends here. */
export function isConfinedTo(folder: string): boolean {
  return current.getStore()?.isOf(folder) ?? false;
}

/** Where a path leads once its missing folders are made, or undefined if that cannot be known. */
function realPath(path: string): string | undefined {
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
