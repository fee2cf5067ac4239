import { type FSWatcher, watch } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isFolder, listFolder } from "./files.ts";

/** An editor's save is several events; this long without one means that it is done. */
const QUIET_MS = 60;

/** Runs `job`, and again whenever any of the files or folders that it last returned changes. Never ends. */
export async function rerunOnChange(job: () => Promise<Iterable<string>>): Promise<never> {
  let watchers: FSWatcher[] = [];
  for (;;) {
    const { changed, notify } = changeSignal();
    // The old watchers stay on during the job, so that a save made while it runs is not missed.
    for (const watcher of watchers) watcher.on("saved", notify);
    const paths = [...(await job())];
    const fresh = paths.flatMap(watchersFor).map((watcher) => watcher.on("saved", notify));
    for (const watcher of watchers) watcher.close();
    watchers = fresh;
    await changed;
  }
}

function changeSignal(): { changed: Promise<void>; notify: () => void } {
  let timer: NodeJS.Timeout | undefined;
  let settle = (): void => {};
  const changed = new Promise<void>((resolve) => {
    settle = resolve;
  });
  const notify = (): void => {
    clearTimeout(timer);
    timer = setTimeout(settle, QUIET_MS);
  };
  return { changed, notify };
}

/** Editors save by replacing a file, so it is always a folder that is watched. */
function watchersFor(path: string): FSWatcher[] {
  if (!isFolder(path))
    return isFolder(dirname(path)) ? [watchFolder(dirname(path), (name) => name === basename(path))] : [];
  const folders = [
    path,
    ...listFolder(path)
      .map((name) => join(path, name))
      .filter(isFolder),
  ];
  return folders.map((folder) =>
    watchFolder(folder, (name) => /^(?:[^.].*\.(?:toml|txt)|source\.png)$/i.test(name)),
  );
}

function watchFolder(folder: string, matters: (name: string) => boolean): FSWatcher {
  const watcher = watch(folder, (_, name) => {
    if (name === null || matters(name)) watcher.emit("saved");
  });
  return watcher.on("error", () => watcher.emit("saved"));
}
