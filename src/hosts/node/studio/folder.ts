import { type FSWatcher, realpathSync, watch } from "node:fs";
import { basename, isAbsolute, join, posix } from "node:path";
import { LIMITS } from "../../../base/limits.ts";
import { collecting, type Problem } from "../../../base/problem.ts";
import { EXPORTS_FOLDER } from "../../../project/finish/records.ts";
import { type DiskEntry, diskError } from "../../../project/host/disk.ts";
import {
  bodyToWrites,
  checksumOf,
  type FileWrite,
  type FolderNews,
  firstWrites,
  type RefusedWrite,
} from "../../../project/host/writes.ts";
import { BACKUP_FOLDER } from "../../../project/writing/backups.ts";
import { RECORD_FILE } from "../../../project/writing/record.ts";
import { setFile } from "../../../project/writing/unguarded.ts";
import { ConfinedHost } from "../confinement.ts";
import { nodeDisk } from "../disk.ts";
import { nodeHost } from "../node-host.ts";
import type { TakePost } from "../serve.ts";
import { nodeZlib } from "../zlib.ts";
import { KnownFiles } from "./known-files.ts";

/** Hidden files, such as git's, are no business of the studio's, except those that a build reads and writes. */
const OWN_HIDDEN = [RECORD_FILE, BACKUP_FOLDER, EXPORTS_FOLDER];

/** The user's folder, as the studio's page reads and writes it. Paths are relative to it, with slashes. */
export class StudioFolder {
  private readonly root: string;
  private readonly bounds: ConfinedHost;
  private readonly known: KnownFiles;
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly changedAt = new Map<string, number>();
  private readonly run = Date.now();
  private revision = 0;

  constructor(folder: string) {
    this.root = realpathSync.native(folder);
    this.bounds = new ConfinedHost(this.root);
    this.known = new KnownFiles(
      this.root,
      (path) => orNothing(() => this.read(path)),
      () => ++this.revision,
    );
  }

  readonly takePost: TakePost = (request, query, body) => {
    const path = query.get("path") ?? "";
    switch (request) {
      case "disk/changes":
        return JSON.stringify(this.newsSince(Number(query.get("since"))));
      case "disk/list":
        return JSON.stringify(this.list(path));
      case "disk/read": {
        const bytes = this.read(path);
        this.known.note(path, bytes);
        return bytes;
      }
      case "disk/write":
        return JSON.stringify(this.write(bodyToWrites(body)) ?? null);
      case "deflate":
        return nodeZlib.deflate(body);
    }
  };

  close(): void {
    for (const watcher of this.watchers.values()) watcher.close();
  }

  private newsSince(since: number): FolderNews {
    const folders = [...this.changedAt].flatMap(([folder, revision]) => (revision > since ? folder : []));
    const files = this.known.changedSince(since);
    return { run: this.run, name: basename(this.root), revision: this.revision, folders, files };
  }

  private list(folder: string): [string, DiskEntry][] {
    const real = this.inside(folder);
    this.watch(folder, real);
    return nodeDisk.list(real).flatMap((name): [string, DiskEntry][] => {
      const entry = orNothing(() => nodeDisk.stat(this.inside(posix.join(folder, name))));
      return entry ? [[name, entry]] : [];
    });
  }

  private read(path: string): Uint8Array {
    const real = this.inside(path);
    const { size } = nodeDisk.stat(real);
    if (size > LIMITS.inflatedBytes) throw diskError("EFBIG");
    // Pipes and devices have no size, and reading one could block for ever.
    return size === 0 ? new Uint8Array() : nodeDisk.read(real);
  }

  /** Makes all of the writes or none. Each file must still hold what the page saw, whatever its times say. */
  private write(writes: readonly FileWrite[]): RefusedWrite | undefined {
    const before = new Map<string, Uint8Array | undefined>();
    for (const { path, seen } of firstWrites(writes)) {
      if (!this.isInside(path))
        return { path, message: "cannot write it: it is hidden, or outside the folder" };
      const isThere = orNothing(() => nodeDisk.stat(this.inside(path)))?.isFolder === false;
      before.set(path, isThere ? this.read(path) : undefined);
      this.known.note(path, before.get(path));
      if (checksumOf(before.get(path)) !== seen) return { path };
    }
    for (const [index, { path, content }] of writes.entries()) {
      const message = this.put(path, content);
      if (message === undefined) continue;
      for (const made of writes.slice(0, index)) this.put(made.path, before.get(made.path));
      return { path, message };
    }
    return undefined;
  }

  /** Returns why it failed, if it did. */
  private put(path: string, content: Uint8Array | undefined): string | undefined {
    const problems: Problem[] = [];
    collecting(problems, () => {
      setFile(nodeHost, this.inside(path), content);
      this.known.note(path, content);
    });
    return problems.at(0)?.message;
  }

  private isInside(path: string): boolean {
    const isPlain =
      !isAbsolute(path) &&
      !path.split(/[\\/]/).some((piece) => piece.startsWith(".") && !OWN_HIDDEN.includes(piece));
    return isPlain && this.bounds.mayTouch(join(this.root, path), "write");
  }

  private inside(path: string): string {
    if (path !== "" && !this.isInside(path)) throw diskError("EACCES");
    return join(this.root, path);
  }

  /** Begun afresh at each listing, since the folder may have been replaced by another of its name. */
  private watch(folder: string, real: string): void {
    const touch = (): void => void this.changedAt.set(folder, ++this.revision);
    const watcher = watch(real, (_, name) => {
      touch();
      if (name) this.known.doubt(posix.join(folder, name));
    }).on("error", touch);
    this.watchers.get(folder)?.close();
    this.watchers.set(folder, watcher);
  }
}

function orNothing<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
