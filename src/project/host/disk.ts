export interface DiskEntry {
  readonly isFolder: boolean;
  readonly size: number;
  /** In milliseconds. */
  readonly modified: number;
  /** When anything about it last changed, which no program can set back. Not every disk knows. */
  readonly changed?: number;
}

/** All that a host asks of a disk. A failure throws an error with a system `code`, such as `ENOENT`. */
export interface Disk {
  stat(path: string): DiskEntry;
  list(folder: string): string[];
  read(path: string): Uint8Array;
  /** Makes the folders on the way, and leaves either the whole file or what was there before. */
  write(path: string, content: string | Uint8Array): void;
  remove(path: string): void;
}

/** A failure as a disk reports it, with a system code such as `ENOENT`. */
export function diskError(code: string): Error {
  return Object.assign(new Error(code), { code });
}
