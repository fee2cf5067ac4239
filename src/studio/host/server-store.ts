import type { DiskEntry } from "../../node/disk.ts";
import { diskError } from "../../node/disk-error.ts";
import type { FolderNews } from "../../node/studio/folder.ts";
import { remembered } from "../../pixels/remembered.ts";
import { entryIn, splitPath, type WorkStore } from "./store.ts";

/** The folder that the studio's server was given. What is read is kept until the server says that it changed. */
export class ServerStore implements WorkStore {
  private readonly listings = new Map<string, Map<string, DiskEntry>>();
  private readonly contents = new Map<string, { bytes: Uint8Array; modified?: number }>();
  private news = askJson<FolderNews>("changes", { since: "Infinity" });

  get name(): string {
    return this.news.name;
  }

  entriesOf(folder: string): ReadonlyMap<string, DiskEntry> | undefined {
    if (!entryIn(this, folder)?.isFolder) return undefined;
    return remembered(this.listings, folder, () => new Map(askJson<[]>("list", { path: folder })));
  }

  read(path: string): Uint8Array {
    const modified = entryIn(this, path)?.modified;
    const known = this.contents.get(path);
    if (known && known.modified === modified) return known.bytes;
    const bytes = ask("read", { path });
    this.contents.set(path, { bytes, modified });
    return bytes;
  }

  write(path: string, bytes: Uint8Array): void {
    this.change("write", path, bytes);
  }

  remove(path: string): void {
    this.change("remove", path);
  }

  async refresh(): Promise<void> {
    const news = askJson<FolderNews>("changes", { since: String(this.news.revision) });
    if (news.run !== this.news.run) this.listings.clear();
    for (const folder of news.folders) this.listings.delete(folder);
    this.news = news;
  }

  async flush(): Promise<void> {}

  private change(request: string, path: string, bytes?: Uint8Array): void {
    const seen = String(entryIn(this, path)?.modified ?? "");
    const folders = this.foldersChangedBy(path);
    try {
      ask(request, { path, seen }, bytes);
    } finally {
      this.contents.delete(path);
      for (const folder of folders) this.listings.delete(folder);
    }
  }

  /** The file's folder and, where that has yet to be made, those above it. */
  private foldersChangedBy(path: string): string[] {
    const [folder] = splitPath(path);
    return entryIn(this, folder) ? [folder] : [folder, ...this.foldersChangedBy(folder)];
  }
}

function askJson<T>(request: string, query: Record<string, string>): T {
  return JSON.parse(new TextDecoder().decode(ask(request, query)));
}

/** Blocks, as the library's file functions do. Only a worker may. */
function ask(request: string, query: Record<string, string>, body?: Uint8Array): Uint8Array {
  const exchange = new XMLHttpRequest();
  exchange.open("POST", `disk/${request}?${new URLSearchParams(query)}`, false);
  exchange.responseType = "arraybuffer";
  try {
    exchange.send(body as Uint8Array<ArrayBuffer> | undefined);
  } catch {
    throw diskError("the studio's server has stopped; run `spriteskin studio` again");
  }
  const answer = new Uint8Array(exchange.response);
  if (exchange.status !== 200) throw diskError(new TextDecoder().decode(answer).trim());
  return answer;
}
