import { createStore, entries, get, promisifyRequest } from "idb-keyval";
import { MemoryStore, type StoredFile } from "./memory-store.ts";
import type { WorkStore } from "./store.ts";

/** No file has this key. Its value changes with every write, from any worker or tab. */
const REVISION = "";

/** Work kept in the browser's IndexedDB, for a site with no server behind it. */
export class BrowserStore extends MemoryStore implements WorkStore {
  readonly name = "spriteskin";
  private readonly database = createStore("spriteskin-studio", "files");
  private readonly unflushed = new Set<string>();
  private revision?: number;

  override write(path: string, bytes: Uint8Array): void {
    super.write(path, bytes);
    this.unflushed.add(path);
  }

  override remove(path: string): void {
    super.remove(path);
    this.unflushed.add(path);
  }

  async refresh(): Promise<void> {
    await this.flush();
    const revision = await get<number>(REVISION, this.database);
    if (revision === this.revision) return;
    this.revision = revision;
    const stored = await entries<string, StoredFile>(this.database);
    this.replaceAll(stored.filter(([path]) => path !== REVISION));
  }

  async flush(): Promise<void> {
    if (this.unflushed.size === 0) return;
    await this.database("readwrite", (table) => {
      for (const path of this.unflushed) {
        if (this.files.has(path)) table.put(this.files.get(path), path);
        else table.delete(path);
      }
      table.put(Math.random(), REVISION);
      return promisifyRequest(table.transaction);
    });
    this.unflushed.clear();
  }
}
