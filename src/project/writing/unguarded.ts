// Changes that ask nobody whose a file is. The layer check says which modules may make them.
import { join } from "node:path";
import type { Host } from "../host/host.ts";
import { isTemporaryName } from "../host/temporary.ts";

/** No reader ever finds half a file. */
export function writeFile(host: Host, path: string, content: string | Uint8Array): void {
  host.onDisk(path, "write", (disk) => disk.write(path, content));
}

export function removeFile(host: Host, path: string): void {
  host.onDisk(path, "remove", (disk) => disk.remove(path));
}

/** Undefined removes it. */
export function setFile(host: Host, path: string, content: string | Uint8Array | undefined): void {
  if (content === undefined) removeFile(host, path);
  else writeFile(host, path, content);
}

/** Clears up after a killed command at once. Only for a folder that no other command is writing to. */
export function removeTemporaries(host: Host, folder: string): void {
  if (!host.isFolder(folder)) return;
  const names = host.onDisk(folder, "read", (disk) => disk.list(folder));
  for (const name of names.filter(isTemporaryName)) removeFile(host, join(folder, name));
}
