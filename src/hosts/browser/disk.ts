import { resolve } from "pathe";
import type { TextFile } from "../../base/text-file.ts";
import { type Disk, type DiskEntry, diskError } from "../../project/host/disk.ts";
import type { FileWrite } from "../../project/host/writes.ts";
import { Overlay } from "./overlay.ts";
import { entryIn, type WritableStore } from "./store.ts";

/** Stores, each mounted at a path of its own. The user's work is at the working folder. */
export class MountedDisk implements Disk {
  home = "/";
  private readonly stores = new Map<string, WritableStore>();
  private drafts: readonly string[] = [];

  mount(root: string, store: WritableStore): void {
    this.stores.set(root, store);
  }

  /** The store that holds a path, and the path within it. */
  locate(path: string): [WritableStore, string] | undefined {
    const whole = `${resolve(this.home, path)}/`;
    for (const [root, store] of this.stores) {
      if (whole.startsWith(`${root}/`)) return [store, whole.slice(root.length + 1, -1)];
    }
    return undefined;
  }

  stat(path: string): DiskEntry {
    return found(entryIn(...found(this.locate(path))));
  }

  list(folder: string): string[] {
    const [store, path] = found(this.locate(folder));
    return [...found(store.entriesOf(path)).keys()];
  }

  read(path: string): Uint8Array {
    const [store, within] = found(this.locate(path));
    return store.read(within);
  }

  editionOf(path: string): string {
    const [store, within] = found(this.locate(path));
    return store.editionOf(within);
  }

  write(path: string, content: string | Uint8Array): void {
    this.refuseDraft(path);
    this.put(path, typeof content === "string" ? new TextEncoder().encode(content) : content);
  }

  remove(path: string): void {
    this.refuseDraft(path);
    this.put(path, undefined);
  }

  /** Runs a job on the user's work as a trial. The job sees its own writes, which are returned and not made. */
  async holdingWrites<T>(job: () => T | Promise<T>): Promise<{ result: T; writes: readonly FileWrite[] }> {
    const [beneath] = found(this.locate("."));
    const overlay = new Overlay(beneath);
    this.mount(this.home, overlay);
    try {
      return { result: await job(), writes: overlay.writes };
    } finally {
      this.mount(this.home, beneath);
    }
  }

  /** Runs a job as if the text had been saved, over any other draft of it. It can be read, but not written. */
  withDraft<T>({ path, text }: TextFile, job: () => T | Promise<T>): Promise<T> {
    return this.withDrafts(() => this.put(path, new TextEncoder().encode(text)), job);
  }

  /** Runs a job as if `save` had been done. The job's own writes count, and may not be to the same files. */
  async withDrafts<T>(save: () => unknown, job: () => T | Promise<T>): Promise<T> {
    const outer = this.drafts;
    try {
      const { writes: saved } = await this.holdingWrites(save);
      this.drafts = [...outer, ...saved.map(({ path }) => resolve(this.home, path))];
      const { result, writes } = await this.holdingWrites(() => {
        for (const { path, content } of saved) this.put(path, content);
        return job();
      });
      for (const { path, content } of writes.slice(saved.length)) this.put(path, content);
      return result;
    } finally {
      this.drafts = outer;
    }
  }

  /** Runs a job for its result alone. It may write anywhere, and nothing comes of it. */
  async asTrial<T>(job: () => T | Promise<T>): Promise<T> {
    const outer = this.drafts;
    this.drafts = [];
    try {
      return (await this.holdingWrites(job)).result;
    } finally {
      this.drafts = outer;
    }
  }

  private put(path: string, content: Uint8Array | undefined): void {
    const [store, within] = found(this.locate(path));
    if (content) store.write(within, content);
    else store.remove(within);
  }

  private refuseDraft(path: string): void {
    if (this.drafts.includes(resolve(this.home, path)))
      throw diskError("it has unsaved changes; save it first");
  }
}

function found<T>(value: T | undefined): T {
  if (value === undefined) throw diskError("ENOENT");
  return value;
}
