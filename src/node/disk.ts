import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

export interface DiskEntry {
  readonly isFolder: boolean;
  readonly size: number;
  /** In milliseconds. */
  readonly modified: number;
}

/** All that `files.ts` asks of a disk. A failure throws an error with a system `code`, such as `ENOENT`. */
export interface Disk {
  stat(path: string): DiskEntry;
  list(folder: string): string[];
  read(path: string): Uint8Array;
  /** Makes the folders on the way, and leaves either the whole file or what was there before. */
  write(path: string, content: string | Uint8Array): void;
  remove(path: string): void;
  move(from: string, to: string): void;
}

export const disk: Disk = {
  stat(path) {
    const stats = statSync(path);
    return { isFolder: stats.isDirectory(), size: stats.size, modified: stats.mtimeMs };
  },
  list: (folder) => readdirSync(folder),
  read: (path) => readFileSync(path),
  write(path, content) {
    const temporary = join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
    mkdirSync(dirname(path), { recursive: true });
    try {
      // A link left under the temporary name must not be written through.
      rmSync(temporary, { force: true });
      writeFileSync(temporary, content, { flag: "wx" });
      renameSync(temporary, path);
    } finally {
      rmSync(temporary, { force: true });
    }
  },
  remove: (path) => rmSync(path, { force: true }),
  move: (from, to) => renameSync(from, to),
};
