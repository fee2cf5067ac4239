import { accessSync, constants, type FSWatcher, statSync, watch } from "node:fs";
import { basename, dirname, join } from "node:path";
import { folded } from "../../project/host/host.ts";
import { isRigReference, poseFoldersOf } from "../../project/loading/rigs.ts";
import { realPath } from "./links.ts";
import { nodeHost } from "./node-host.ts";

/** A folder, and which of its files matter. Editors save by replacing a file, so files are watched this way too. */
interface Watched {
  readonly folder: string;
  /** The folders in it whose coming matters. */
  readonly inner: readonly string[];
  matters(name: string): boolean;
}

/** An editor's save is several events; this long without one means that it is done. */
const QUIET_MS = 60;
const SOURCE_FILE = /^(?:[^.].*\.(?:toml|txt)|source\.png)$/i;

/** Runs `job`, and again whenever any of the files or folders that it last returned changes. Never ends. */
export async function rerunOnChange(job: () => Promise<Iterable<string>>): Promise<never> {
  for (;;) {
    const started = Date.now();
    const contents = [...(await job())].flatMap(watchedFor);
    const watched = [...contents, ...[...new Set(contents.map(({ folder }) => folder))].flatMap(placeOf)];
    await new Promise<void>((resolve) => {
      let timer: NodeJS.Timeout | undefined;
      const finish = (): void => {
        for (const watcher of watchers) watcher.close();
        resolve();
      };
      const notify = (): void => {
        clearTimeout(timer);
        timer = setTimeout(finish, QUIET_MS);
      };
      const watchers = watched.map((one) => startWatching(one, notify));
      // What was saved while the job ran may have been read too early, and no watcher saw it.
      if (watched.some((one) => hasChangedSince(one, started))) notify();
    });
  }
}

function watchedFor(path: string): Watched[] {
  if (!nodeHost.isFolder(path)) {
    const folder = dirname(path);
    const matters = (name: string): boolean => folded(name) === folded(basename(path));
    if (nodeHost.isFolder(folder)) return [{ folder, matters, inner: [] }];
    // The first folder on the way to it has to come first.
    return folder === path ? [] : watchedFor(folder);
  }
  // A rig's moves, stances and postures lie one folder deeper than anything else.
  const ofPoses = isRigReference(nodeHost, path)
    ? poseFoldersOf(nodeHost, path).filter(nodeHost.isFolder)
    : [];
  return [...new Set([path, ...foldersIn(path).map((name) => join(path, name)), ...ofPoses])].map(
    (folder) => {
      // A folder that comes or goes may hold a recipe.
      const before = foldersIn(folder);
      const hasMoved = (name: string): boolean =>
        !name.startsWith(".") && nodeHost.isFolder(join(folder, name)) !== before.includes(name);
      return { folder, matters: (name) => SOURCE_FILE.test(name) || hasMoved(name), inner: before };
    },
  );
}

/** A watcher stays with a folder that is renamed, so only the parent can tell that it has gone or been replaced. */
function placeOf(path: string): Watched[] {
  const folder = dirname(path);
  const identity = (): bigint | undefined => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
  const before = identity();
  const matters = (name: string): boolean => folded(name) === folded(basename(path)) && identity() !== before;
  try {
    accessSync(folder, constants.R_OK);
    return [{ folder, matters, inner: [] }];
  } catch {
    return [];
  }
}

function foldersIn(folder: string): string[] {
  return nodeHost.listFolder(folder).filter((name) => nodeHost.isFolder(join(folder, name)));
}

function startWatching({ folder, matters }: Watched, notify: () => void): FSWatcher {
  // Windows reports changes by long names, which a watch on a short one such as `RUNNER~1` cannot match.
  const watcher = watch(realPath(folder) ?? folder, (_, name) => {
    if (name === null || matters(name)) notify();
  });
  return watcher.on("error", notify);
}

/** A time in the future is a clock that is off, and must not count for ever. */
function hasChangedSince({ folder, inner, matters }: Watched, time: number): boolean {
  // A folder made while the job ran was there before the watch began, so only its time gives it away.
  const times = nodeHost
    .listFolder(folder)
    .filter((name) => matters(name) || inner.includes(name))
    .map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.ctimeMs ?? 0);
  return times.some((changed) => changed >= time && changed <= Date.now() + QUIET_MS);
}
