import { remembered } from "../../base/remembered.ts";
import { type DiskEntry, diskError } from "../../project/host/disk.ts";
import { checksumOf, type FileWrite } from "../../project/host/writes.ts";
import { enterFile, entryIn, type Store, splitPath, type WritableStore } from "./store.ts";

/** A store as it would be after some writes, which are only noted. */
export class Overlay implements WritableStore {
  /** In the order in which they came. */
  readonly writes: FileWrite[] = [];
  private readonly beneath: Store;
  private readonly files = new Map<string, Uint8Array | undefined>();
  private readonly folders = new Map<string, Map<string, DiskEntry>>();

  constructor(beneath: Store) {
    this.beneath = beneath;
  }

  entriesOf(folder: string): ReadonlyMap<string, DiskEntry> | undefined {
    return this.folders.get(folder) ?? this.beneath.entriesOf(folder);
  }

  read(path: string): Uint8Array {
    const bytes = this.files.has(path) ? this.files.get(path) : this.beneath.read(path);
    if (!bytes) throw diskError("ENOENT");
    return bytes;
  }

  editionOf(path: string): string {
    return this.files.has(path) ? checksumOf(this.files.get(path)) : this.beneath.editionOf(path);
  }

  write(path: string, bytes: Uint8Array): void {
    for (let [folder] = splitPath(path); folder !== ""; [folder] = splitPath(folder))
      if (entryIn(this, folder)?.isFolder === false) throw diskError("ENOTDIR");
    this.note(path, Uint8Array.from(bytes));
    enterFile(path, { size: bytes.length, modified: Date.now() }, (folder) => this.ownEntriesOf(folder));
  }

  remove(path: string): void {
    if (!entryIn(this, path)) return;
    this.note(path, undefined);
    const [folder, name] = splitPath(path);
    this.ownEntriesOf(folder).delete(name);
  }

  private note(path: string, content: Uint8Array | undefined): void {
    const entry = entryIn(this, path);
    if (entry?.isFolder) throw diskError("EISDIR");
    this.writes.push({ path, seen: checksumOf(entry && this.read(path)), content });
    this.files.set(path, content);
  }

  private ownEntriesOf(folder: string): Map<string, DiskEntry> {
    return remembered(this.folders, folder, () => new Map(this.beneath.entriesOf(folder)));
  }
}
