// How the studio's page sends all of a job's writes to its server in one request.

import { remembered } from "../../base/remembered.ts";
import { crc32 } from "../../codecs/zlib.ts";

export interface FileWrite {
  readonly path: string;
  /** The checksum of what the page last read there. */
  readonly seen: string;
  /** Absent to remove the file. */
  readonly content?: Uint8Array;
}

/** Why none of the writes was made. */
export interface RefusedWrite {
  readonly path: string;
  /** Absent if the file no longer holds what the page saw. */
  readonly message?: string;
}

/** What `disk/changes` answers. */
export interface FolderNews {
  /** Differs from one run of the server to the next. */
  readonly run: number;
  readonly name: string;
  readonly revision: number;
  /** The folders whose entries have changed since the revision that was given. */
  readonly folders: readonly string[];
  /** The files whose content has, among those that a page has read. */
  readonly files: readonly (readonly [path: string, checksum: string])[];
}

const NEWLINE = 10;
const checksums = new WeakMap<Uint8Array, string>();

/** Tells one content of a file from another. It is empty for no file. */
export function checksumOf(bytes: Uint8Array | undefined): string {
  return bytes ? remembered(checksums, bytes, () => `${bytes.length}-${crc32(bytes)}`) : "";
}

/** The first write to each file. Later ones follow from it, so only these are held against the disk. */
export function firstWrites(writes: readonly FileWrite[]): FileWrite[] {
  return [...new Map(writes.toReversed().map((write) => [write.path, write])).values()].reverse();
}

/** A line of JSON that lists the writes, and then their contents end to end. */
export function writesToBody(writes: readonly FileWrite[]): Blob {
  const list = writes.map(({ path, seen, content }) => ({ path, seen, size: content?.length }));
  const contents = writes.flatMap(({ content }) => (content ? [content as Uint8Array<ArrayBuffer>] : []));
  return new Blob([`${JSON.stringify(list)}\n`, ...contents]);
}

export function bodyToWrites(body: Uint8Array): FileWrite[] {
  let end = body.indexOf(NEWLINE) + 1;
  const list: (FileWrite & { size?: number })[] = JSON.parse(new TextDecoder().decode(body.subarray(0, end)));
  return list.map(({ path, seen, size }) => {
    if (size === undefined) return { path, seen };
    end += size;
    return { path, seen, content: body.subarray(end - size, end) };
  });
}
