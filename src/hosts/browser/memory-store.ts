import { remembered } from "../../base/remembered.ts";
import { type DiskEntry, diskError } from "../../project/host/disk.ts";
import { checksumOf } from "../../project/host/writes.ts";
import { enterFile, entryIn, type WritableStore } from "./store.ts";

export interface StoredFile {
  readonly bytes: Uint8Array;
  readonly modified: number;
}

/** Files held in memory. A folder exists while it holds a file. */
export class MemoryStore implements WritableStore {
  private files = new Map<string, StoredFile>();
  private folders = new Map<string, Map<string, DiskEntry>>();

  entriesOf(folder: string): ReadonlyMap<string, DiskEntry> | undefined {
    return this.folders.get(folder) ?? (folder === "" ? new Map() : undefined);
  }

  read(path: string): Uint8Array {
    const file = this.files.get(path);
    if (!file) throw diskError(this.folders.has(path) ? "EISDIR" : "ENOENT");
    return file.bytes;
  }

  editionOf(path: string): string {
    return checksumOf(this.files.get(path)?.bytes);
  }

  write(path: string, bytes: Uint8Array): void {
    if (this.folders.has(path)) throw diskError("EISDIR");
    const before = entryIn(this, path)?.modified ?? 0;
    this.put(path, { bytes: bytes.slice(), modified: Math.max(Date.now(), before + 1) });
  }

  remove(path: string): void {
    if (this.files.delete(path)) this.replaceAll([...this.files]);
  }

  protected replaceAll(files: Iterable<[string, StoredFile]>): void {
    this.files = new Map();
    this.folders = new Map();
    for (const [path, file] of files) this.put(path, file);
  }

  private put(path: string, file: StoredFile): void {
    this.files.set(path, file);
    enterFile(path, { size: file.bytes.length, modified: file.modified }, (folder) =>
      remembered(this.folders, folder, () => new Map()),
    );
  }
}
