import type { DiskEntry } from "../../project/host/disk.ts";
import type { FileWrite, RefusedWrite } from "../../project/host/writes.ts";

/** Files by their paths from the store's top, which is "". A failure throws a `diskError`. */
export interface Store {
  /** Undefined if there is no such folder. */
  entriesOf(folder: string): ReadonlyMap<string, DiskEntry> | undefined;
  read(path: string): Uint8Array;
  /** Changes whenever the content of a file that has been read does. It never needs the file to be fetched. */
  editionOf(path: string): string;
}

export interface WritableStore extends Store {
  write(path: string, bytes: Uint8Array): void;
  remove(path: string): void;
}

/** Where the user's work is kept: in a folder behind a server, or in the browser. */
export interface WorkStore extends Store {
  readonly name: string;
  /** Changes when a refresh finds that anything has. */
  readonly revision?: number;
  /** Catches up with what others have written. */
  refresh(): Promise<void>;
  /** Makes all of the writes or, with a refusal, none. */
  commit(writes: readonly FileWrite[]): Promise<RefusedWrite | undefined>;
}

const FOLDER: DiskEntry = { isFolder: true, size: 0, modified: 0 };

export function splitPath(path: string): [folder: string, name: string] {
  const slash = path.lastIndexOf("/");
  return [path.slice(0, Math.max(0, slash)), path.slice(slash + 1)];
}

export function entryIn(store: Store, path: string): DiskEntry | undefined {
  if (path === "") return FOLDER;
  const [folder, name] = splitPath(path);
  return store.entriesOf(folder)?.get(name);
}

/** Enters a file in its folder's listing, and each folder above it in its own folder's. */
export function enterFile(
  path: string,
  file: Omit<DiskEntry, "isFolder">,
  listingOf: (folder: string) => Map<string, DiskEntry>,
): void {
  let entry: DiskEntry = { isFolder: false, ...file };
  for (let rest = path; rest !== ""; entry = FOLDER) {
    const [folder, name] = splitPath(rest);
    listingOf(folder).set(name, entry);
    rest = folder;
  }
}
