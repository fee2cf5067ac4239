import { type FSWatcher, realpathSync, watch } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import { LIMITS } from "../../input/limits.ts";
import { Confinement } from "../confinement.ts";
import { type DiskEntry, disk } from "../disk.ts";
import { diskError } from "../disk-error.ts";
import type { TakePost } from "../serve.ts";

/** What `disk/changes` answers. */
export interface FolderNews {
  /** Differs from one run of the server to the next. */
  readonly run: number;
  readonly name: string;
  readonly revision: number;
  /** The folders whose entries have changed since the revision that was given. */
  readonly folders: readonly string[];
}

/** The user's folder, as the studio's page reads and writes it. Paths are relative to it, with slashes. */
export class StudioFolder {
  private readonly root: string;
  private readonly bounds: Confinement;
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly changedAt = new Map<string, number>();
  private readonly run = Date.now();
  private revision = 0;

  constructor(folder: string) {
    this.root = realpathSync.native(folder);
    this.bounds = new Confinement(this.root);
  }

  readonly takePost: TakePost = (request, query, body) => {
    const path = query.get("path") ?? "";
    switch (request) {
      case "disk/changes":
        return JSON.stringify(this.newsSince(Number(query.get("since"))));
      case "disk/list":
        return JSON.stringify(this.list(path));
      case "disk/read":
        return this.read(path);
      case "disk/write":
        disk.write(this.unchanged(path, query.get("seen")), body);
        return "";
      case "disk/remove":
        disk.remove(this.unchanged(path, query.get("seen")));
        return "";
    }
  };

  close(): void {
    for (const watcher of this.watchers.values()) watcher.close();
  }

  private newsSince(since: number): FolderNews {
    const folders = [...this.changedAt].flatMap(([folder, revision]) => (revision > since ? folder : []));
    return { run: this.run, name: basename(this.root), revision: this.revision, folders };
  }

  private list(folder: string): [string, DiskEntry][] {
    const real = this.inside(folder);
    this.watch(folder, real);
    return disk.list(real).flatMap((name): [string, DiskEntry][] => {
      const entry = this.entryAt(folder === "" ? name : `${folder}/${name}`);
      return entry ? [[name, entry]] : [];
    });
  }

  private read(path: string): Uint8Array {
    const real = this.inside(path);
    const { size } = disk.stat(real);
    if (size > LIMITS.inflatedBytes) throw diskError("EFBIG");
    // Pipes and devices have no size, and reading one could block for ever.
    return size === 0 ? new Uint8Array() : disk.read(real);
  }

  /** @param seen when the page last saw the file change, or nothing if it knows of no such file. */
  private unchanged(path: string, seen: string | null): string {
    const real = this.inside(path);
    if (String(this.entryAt(path)?.modified ?? "") !== (seen ?? "")) throw diskError("ESTALE");
    return real;
  }

  private entryAt(path: string): DiskEntry | undefined {
    try {
      return disk.stat(this.inside(path));
    } catch {
      return undefined;
    }
  }

  /** Hidden files, such as git's, are no business of the studio's. */
  private inside(path: string): string {
    if (path === "") return this.root;
    const real = join(this.root, path);
    const isPlain = !isAbsolute(path) && path.split(/[\\/]/).every((piece) => !piece.startsWith("."));
    if (!isPlain || !this.bounds.allows(real, "write")) throw diskError("EACCES");
    return real;
  }

  /** Begun afresh at each listing, since the folder may have been replaced by another of its name. */
  private watch(folder: string, real: string): void {
    const touch = (): void => void this.changedAt.set(folder, ++this.revision);
    const watcher = watch(real, touch).on("error", touch);
    this.watchers.get(folder)?.close();
    this.watchers.set(folder, watcher);
  }
}
