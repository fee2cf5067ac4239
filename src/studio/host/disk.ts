import { resolve } from "pathe";
import type { TextFile } from "../../input/text-file.ts";
import type { Disk } from "../../node/disk.ts";
import { diskError } from "../../node/disk-error.ts";
import type { FileWrite } from "../../node/studio/writes.ts";
import { holdingWrites, locate } from "./mounts.ts";
import { entryIn, type WritableStore } from "./store.ts";

let drafts: readonly string[] = [];

/** Runs a job as if the text had been saved. Its file can be read meanwhile, but not written. */
export function withDraft<T>({ path, text }: TextFile, job: () => T | Promise<T>): Promise<T> {
  return withDrafts(() => asDraft(path, text), job);
}

/** Runs a job as if `save` had been done. The job's own writes count, and may not be to the same files. */
export async function withDrafts<T>(save: () => unknown, job: () => T | Promise<T>): Promise<T> {
  const outer = drafts;
  try {
    const { writes: saved } = await holdingWrites(save);
    drafts = [...outer, ...saved.map(({ path }) => resolve(path))];
    const { result, writes } = await holdingWrites(() => {
      replay(saved);
      return job();
    });
    replay(writes.slice(saved.length));
    return result;
  } finally {
    drafts = outer;
  }
}

/** Runs a job for its result alone. It may write anywhere, and nothing comes of it. */
export async function asTrial<T>(job: () => T | Promise<T>): Promise<T> {
  const outer = drafts;
  drafts = [];
  try {
    return (await holdingWrites(job)).result;
  } finally {
    drafts = outer;
  }
}

export function editionOf(path: string): string {
  const [store, within] = found(locate(path));
  return store.editionOf(within);
}

export const disk: Disk = {
  stat: (path) => found(entryIn(...found(locate(path)))),
  list(folder) {
    const [store, path] = found(locate(folder));
    return [...found(store.entriesOf(path)).keys()];
  },
  read(path) {
    const [store, within] = found(locate(path));
    return store.read(within);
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

/** A draft may lie over another of the same file. */
function asDraft(path: string, text: string): void {
  const [store, within] = found(locate(path));
  store.write(within, new TextEncoder().encode(text));
}

function replay(writes: readonly FileWrite[]): void {
  const [store] = found(locate("."));
  for (const { path, content } of writes) {
    if (content) store.write(path, content);
    else store.remove(path);
  }
}

function writable(path: string): [WritableStore, string] {
  if (drafts.includes(resolve(path))) throw diskError("it has unsaved changes; save it first");
  return found(locate(path));
}

function found<T>(value: T | undefined): T {
  if (value === undefined) throw diskError("ENOENT");
  return value;
}
