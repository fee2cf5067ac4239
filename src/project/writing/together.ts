import { basename, dirname, join } from "node:path";
import * as z from "zod";
import { throwIfAny } from "../../base/problem.ts";
import { crc32 } from "../../codecs/zlib.ts";
import type { Host } from "../host/host.ts";
import { UNFINISHED_FILE } from "../loading/template-folder.ts";
import { packZip, readZip } from "./stored-zip.ts";
import { removeFile, setFile, writeFile } from "./unguarded.ts";

/** A file's path in a folder, with `/` → its new content, or undefined to remove it. They are made in order. */
export type Changes = Map<string, string | Uint8Array | undefined>;

export interface Finished {
  /** As given to `changeTogether`. */
  readonly job: string;
  readonly notes: readonly string[];
}

/** What some files of a folder held, by their paths in it. One that is not here did not exist. */
export type FolderState = ReadonlyMap<string, Uint8Array>;

/** The folder may have come from anyone, so no name may lead out of it. */
const NAME = /^(?:labels\/|pixel\/)?[^./\\:][^/\\:]*$/;

const UNFINISHED = {
  name: "unfinished changes",
  listFile: "changes.json",
  schema: z.object({
    job: z.string(),
    files: z.array(z.object({ name: z.string().regex(NAME), before: z.string() })),
  }),
  remedy: "move it away, and run the command again",
};

export function readFolderState(host: Host, folder: string, names: readonly string[]): FolderState {
  const present = names.filter((name) => host.isFile(join(folder, name)));
  return new Map(present.map((name) => [name, host.readBytes(join(folder, name))]));
}

/**
 * Changes several files of a folder, which only make sense together. All of the changes are first stored in one
 * file, so that after any interruption the folder is as it was, or `finishChanges` can complete them.
 * @param found what the changes were worked out from.
 * @throws InputError, having written nothing, if one of the files has changed since.
 */
export function changeTogether(
  host: Host,
  folder: string,
  job: string,
  changes: Changes,
  found: FolderState,
): void {
  if (changes.size === 0) return;
  const files = [...changes.keys()].map((name) => ({ name, before: stateOf(host, folder, name) }));
  // Where case does not tell names apart, 012.txt is there if 012.TXT was.
  const folded = new Map([...found].map(([name, bytes]) => [name.toLowerCase(), bytes]));
  const message = "this file was changed while the command ran, so nothing was written; run it again";
  throwIfAny(
    files
      .filter(({ name, before }) => ![found, folded].some((state) => before === checksumOf(state.get(name))))
      .map(({ name }) => ({ file: join(folder, name), message })),
  );

  writeFile(host, join(folder, UNFINISHED_FILE), packZip(UNFINISHED, { job, files }, changes));
  for (const [name, content] of changes) setFile(host, join(folder, name), content);
  removeFile(host, join(folder, UNFINISHED_FILE));
}

/** Completes what was interrupted, if anything was. A file that has been edited since is first set aside. */
export function finishChanges(host: Host, folder: string): Finished | undefined {
  const path = join(folder, UNFINISHED_FILE);
  if (!host.isFile(path)) return undefined;
  const { list, contents } = readZip(host, UNFINISHED, path);
  const notes: string[] = [];
  for (const { name, before } of list.files) {
    const content = contents.get(name);
    const now = stateOf(host, folder, name);
    if (now === checksumOf(content)) continue;
    if (now !== before && now !== checksumOf(undefined)) {
      const spare = spareName(host, folder, name);
      writeFile(host, join(folder, spare), host.readBytes(join(folder, name)));
      notes.push(`${name} was edited after an interruption; it is set aside as ${spare}`);
    }
    setFile(host, join(folder, name), content);
  }
  removeFile(host, path);
  return { job: list.job, notes };
}

/** A free name beside a file, as in `keys.old1.png`. */
export function spareName(host: Host, folder: string, name: string): string {
  for (let copy = 1; ; copy++) {
    const spare = name.replace(/(\.[^./]*)?$/, `.old${copy}$1`);
    if (!host.isFile(join(folder, spare))) return spare;
  }
}

function stateOf(host: Host, folder: string, name: string): string {
  const path = join(folder, name);
  // Where case does not tell names apart, 012.TXT is not there once 012.txt has replaced it.
  const isThere =
    host.isFile(path) &&
    (name === name.toLowerCase() || host.listFolder(dirname(path)).includes(basename(name)));
  return checksumOf(isThere ? host.readBytes(path) : undefined);
}

function checksumOf(bytes: Uint8Array | undefined): string {
  return bytes ? `${bytes.length} ${crc32(bytes)}` : "none";
}
