import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { type Disk, diskError } from "../../project/host/disk.ts";
import { isTemporaryName, temporaryName } from "../../project/host/temporary.ts";

/** A write takes far less, so a temporary file of this age belongs to no living command. */
const STALE_AFTER_MS = 60_000;
/** Files are written a folder at a time, so each folder is swept about once. */
let sweptFolder: string | undefined;

/** How Windows says that an engine or a virus scanner has a file open. They let go within moments. */
const HELD = ["EBUSY", "EPERM", "EACCES"];
const WAITS_MS = [10, 30, 100, 250, 600, 1000];

export const nodeDisk: Disk = {
  stat(path) {
    const stats = statSync(path);
    return {
      isFolder: stats.isDirectory(),
      size: stats.size,
      modified: stats.mtimeMs,
      changed: stats.ctimeMs,
    };
  },
  list: (folder) => readdirSync(folder),
  read: (path) => readFileSync(path),
  write(path, content) {
    const old = statSync(path, { throwIfNoEntry: false });
    if (old && !old.isFile()) throw diskError(old.isDirectory() ? "EISDIR" : "it is not an ordinary file");
    if (!old && lstatSync(path, { throwIfNoEntry: false })) throw diskError("it is a link to nothing");
    // Renaming alone would cut a link, and pass over a file's being read-only.
    const target = old ? realpathSync.native(path) : path;
    if (old) accessSync(target, constants.W_OK);

    const folder = dirname(target);
    const isNewFolder = mkdirSync(folder, { recursive: true }) !== undefined;
    if (!isNewFolder && folder !== sweptFolder) removeStaleTemporaries(folder);
    sweptFolder = folder;

    const temporary = join(folder, temporaryName());
    try {
      writeFileSync(temporary, content, { flag: "wx", mode: old?.mode });
      if (old && statSync(temporary).mode !== old.mode) chmodSync(temporary, old.mode);
      onceReleased(() => renameSync(temporary, target));
    } catch (error) {
      rmSync(temporary, { force: true });
      throw error;
    }
  },
  remove: (path) => onceReleased(() => rmSync(path, { force: true })),
};

function onceReleased(change: () => void): void {
  for (const ms of WAITS_MS) {
    try {
      change();
      return;
    } catch (error) {
      if (!HELD.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
    }
  }
  change();
}

/** What killed commands have left. */
function removeStaleTemporaries(folder: string): void {
  for (const name of readdirSync(folder).filter(isTemporaryName)) {
    const path = join(folder, name);
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isFile() && Date.now() - stats.mtimeMs > STALE_AFTER_MS) rmSync(path, { force: true });
  }
}
