import { createStore, entries, get, promisifyRequest } from "idb-keyval";
import { checksumOf, type FileWrite, firstWrites, type RefusedWrite } from "../../project/host/writes.ts";
import { MemoryStore, type StoredFile } from "./memory-store.ts";
import type { WorkStore } from "./store.ts";

/** No file has this key. Its value changes with every write, from any worker or tab. */
const REVISION = "";

/** Work kept in the browser's IndexedDB, for a site with no server behind it. */
export class BrowserStore extends MemoryStore implements WorkStore {
  readonly name = "spriteskin";
  private readonly database = createStore("spriteskin-studio", "files");
  revision?: number;

  async refresh(): Promise<void> {
    const revision = await get<number>(REVISION, this.database);
    if (revision === this.revision) return;
    const stored = await entries<string, StoredFile>(this.database);
    this.replaceAll(stored.filter(([path]) => path !== REVISION));
    this.revision = revision;
  }

  /** One transaction both checks and writes, so that another tab cannot come between. */
  async commit(writes: readonly FileWrite[]): Promise<RefusedWrite | undefined> {
    const refusal = await this.database("readwrite", async (table) => {
      for (const { path, seen } of firstWrites(writes)) {
        const stored = await promisifyRequest<StoredFile | undefined>(table.get(path));
        if (checksumOf(stored?.bytes) !== seen) return { path };
      }
      for (const { path, content } of writes) {
        if (content) table.put({ bytes: content, modified: Date.now() } satisfies StoredFile, path);
        else table.delete(path);
      }
      table.put(Math.random(), REVISION);
      await promisifyRequest(table.transaction);
      return undefined;
    });
    await this.refresh();
    return refusal;
  }
}
