import { resolve } from "pathe";
import type { TextFile } from "../../input/text-file.ts";
import type { Disk } from "../../node/disk.ts";
import { diskError } from "../../node/disk-error.ts";
import { locate } from "./mounts.ts";
import { entryIn, type Store } from "./store.ts";

const drafts = new Map<string, Uint8Array>();

/** Runs a job as if the text had been saved. Its file can be read meanwhile, but not written. */
export async function withDraft<T>({ path, text }: TextFile, job: () => T | Promise<T>): Promise<T> {
  drafts.set(resolve(path), new TextEncoder().encode(text));
  try {
    return await job();
  } finally {
    drafts.clear();
  }
}

export const disk: Disk = {
  stat(path) {
    const draft = drafts.get(resolve(path));
    if (draft) return { isFolder: false, size: draft.length, modified: 0 };
    return found(entryIn(...found(locate(path))));
  },
  list(folder) {
    const [store, path] = found(locate(folder));
    return [...found(store.entriesOf(path)).keys()];
  },
  read(path) {
    const [store, within] = found(locate(path));
    return drafts.get(resolve(path)) ?? store.read(within);
  },
  write(path, content) {
    const [store, within] = writable(path);
    store.write(within, typeof content === "string" ? new TextEncoder().encode(content) : content);
  },
  remove(path) {
    const [store, within] = writable(path);
    store.remove(within);
  },
};

function writable(path: string): [Store, string] {
  if (drafts.has(resolve(path))) throw diskError("it has unsaved changes; save it first");
  return found(locate(path));
}

function found<T>(value: T | undefined): T {
  if (value === undefined) throw diskError("ENOENT");
  return value;
}
