import { basename, dirname, join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import * as z from "zod";
import { LIMITS } from "../input/limits.ts";
import { InputError } from "../input/problem.ts";
import { refuseNewer } from "../input/version.ts";
import { isFile, listFolder, readBytes, removeFile, writeFile } from "./files.ts";
import { UNFINISHED_FILE } from "./template-folder.ts";
import { nodeZlib } from "./zlib.ts";

/** A file's path in a folder, with `/` → its new content, or undefined to remove it. They are made in order. */
export type Changes = Map<string, string | Uint8Array | undefined>;

export interface Finished {
  /** As given to `changeTogether`. */
  readonly job: string;
  readonly notes: readonly string[];
}

const LIST = "changes.json";

/** The folder may have come from anyone, so no name may lead out of it. */
const listSchema = z.object({
  job: z.string(),
  files: z.array(z.object({ name: z.string().regex(/^(?:labels\/)?[\w-][\w.-]*$/), before: z.string() })),
});

type List = z.output<typeof listSchema>;

/**
 * Changes several files of a template's folder. All of the changes are first stored in one file, so that
 * after any interruption the folder is as it was, or `finishChanges` can complete them.
 */
export function changeTogether(folder: string, job: string, changes: Changes): void {
  const files = [...changes.keys()].map((name) => ({ name, before: stateOf(folder, name) }));
  const contents: Record<string, Uint8Array> = {
    [LIST]: strToU8(JSON.stringify({ version: 1, job, files })),
  };
  for (const [name, content] of changes)
    if (content !== undefined) contents[name] = typeof content === "string" ? strToU8(content) : content;

  writeFile(join(folder, UNFINISHED_FILE), zipSync(contents, { level: 0 }));
  for (const [name, content] of changes) change(join(folder, name), content);
  removeFile(join(folder, UNFINISHED_FILE));
}

/** Completes what was interrupted, if anything was. A file that has been edited since is first set aside. */
export function finishChanges(folder: string): Finished | undefined {
  const path = join(folder, UNFINISHED_FILE);
  if (!isFile(path)) return undefined;
  const { job, files, contents } = readUnfinished(path);
  const notes: string[] = [];
  for (const { name, before } of files) {
    const content = Object.hasOwn(contents, name) ? contents[name] : undefined;
    const now = stateOf(folder, name);
    if (now === checksumOf(content)) continue;
    if (now !== before && now !== checksumOf(undefined)) {
      const spare = spareName(folder, name);
      writeFile(join(folder, spare), readBytes(join(folder, name)));
      notes.push(`${name} was edited after an interruption; it is set aside as ${spare}`);
    }
    change(join(folder, name), content);
  }
  removeFile(path);
  return { job, notes };
}

/** A free name beside a file, as in `keys.old1.png`. */
export function spareName(folder: string, name: string): string {
  for (let copy = 1; ; copy++) {
    const spare = name.replace(/(\.[^./]*)?$/, `.old${copy}$1`);
    if (!isFile(join(folder, spare))) return spare;
  }
}

function change(path: string, content: string | Uint8Array | undefined): void {
  if (content === undefined) removeFile(path);
  else writeFile(path, content);
}

function stateOf(folder: string, name: string): string {
  const path = join(folder, name);
  // Where case does not tell names apart, 012.TXT is not there once 012.txt has replaced it.
  const isThere =
    isFile(path) && (name === name.toLowerCase() || listFolder(dirname(path)).includes(basename(name)));
  return checksumOf(isThere ? readBytes(path) : undefined);
}

function checksumOf(bytes: Uint8Array | undefined): string {
  return bytes ? `${bytes.length} ${nodeZlib.crc32(bytes)}` : "none";
}

function readUnfinished(file: string): List & { contents: Record<string, Uint8Array> } {
  const bytes = readBytes(file);
  let total = 0;
  try {
    const contents = unzipSync(bytes, {
      filter: ({ compression, size }) => {
        total += size;
        if (compression === 0 && total <= LIMITS.inflatedBytes) return true;
        throw new RangeError("not as it was written");
      },
    });
    const written = JSON.parse(strFromU8(contents[LIST]));
    refuseNewer("unfinished changes", written.version, 1, { file });
    return { ...listSchema.parse(written), contents };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError({ file, message: "this file is damaged; move it away, and import again" });
  }
}
