import { remembered } from "../../base/remembered.ts";
import type { DiskEntry } from "../../project/host/disk.ts";
import {
  checksumOf,
  type FileWrite,
  type FolderNews,
  type RefusedWrite,
  writesToBody,
} from "../../project/host/writes.ts";
import { askJson, askServer } from "./ask-server.ts";
import { entryIn, splitPath, type WorkStore } from "./store.ts";

/** The folder that the studio's server was given. What is read is kept until the server says that it changed. */
export class ServerStore implements WorkStore {
  private readonly listings = new Map<string, Map<string, DiskEntry>>();
  private readonly contents = new Map<string, Uint8Array>();
  private readonly editions = new Map<string, string>();
  private news = askJson<FolderNews>("disk/changes", { since: "Infinity" });

  get name(): string {
    return this.news.name;
  }

  get revision(): number {
    return this.news.revision;
  }

  entriesOf(folder: string): ReadonlyMap<string, DiskEntry> | undefined {
    if (!entryIn(this, folder)?.isFolder) return undefined;
    return remembered(this.listings, folder, () => new Map(askJson<[]>("disk/list", { path: folder })));
  }

  read(path: string): Uint8Array {
    return remembered(this.contents, path, () => askServer("disk/read", { path }));
  }

  editionOf(path: string): string {
    return this.editions.get(path) ?? "";
  }

  async refresh(): Promise<void> {
    const news = askJson<FolderNews>("disk/changes", { since: String(this.news.revision) });
    if (news.run !== this.news.run) {
      this.listings.clear();
      for (const path of this.contents.keys()) this.forget(path, `run ${news.run}`);
    }
    for (const folder of news.folders) this.listings.delete(folder);
    for (const [path, checksum] of news.files) {
      const held = this.contents.get(path);
      if (held && checksumOf(held) !== checksum) this.forget(path, checksum);
    }
    this.news = news;
  }

  async commit(writes: readonly FileWrite[]): Promise<RefusedWrite | undefined> {
    const refusal = askJson<RefusedWrite | null>("disk/write", {}, writesToBody(writes));
    // A refused file may be one that no listing here has yet.
    if (refusal) this.listings.clear();
    else for (const { path, content } of writes) this.forget(path, checksumOf(content));
    return refusal ?? undefined;
  }

  /** Its folder may be new or gone, so the listings above it go too. */
  private forget(path: string, edition: string): void {
    this.contents.delete(path);
    this.editions.set(path, edition);
    for (let rest = path; rest !== ""; ) {
      [rest] = splitPath(rest);
      this.listings.delete(rest);
    }
  }
}
