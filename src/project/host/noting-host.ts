import { sep } from "node:path";
import { remembered } from "../../base/remembered.ts";
import type { Image } from "../../pixels/image.ts";
import type { Disk } from "./disk.ts";
import { type Access, Host } from "./host.ts";

/** What some work has learnt of the world: each question, as a kind and a subject, with its answer. */
export type Facts = Map<string, string>;

/** Another host, which notes all that is read through it, so that a result can be reused for as long as that holds. */
export class NotingHost extends Host {
  readonly disk: Disk;
  readonly zlib: Host["zlib"];
  readonly workingFolder: string;
  readonly packageFolder: string;
  readonly compiledRigs: string;
  readonly revisions = undefined;
  private readonly inner: Host;
  private listeners: Facts[] = [];
  /** For each map given to `remembered`: by key, what was read to make its value. */
  private readonly factsOfMemories = new WeakMap<object, Map<unknown, Facts>>();

  constructor(inner: Host) {
    super();
    this.inner = inner;
    ({ zlib: this.zlib, workingFolder: this.workingFolder } = inner);
    ({ packageFolder: this.packageFolder, compiledRigs: this.compiledRigs } = inner);
    // The package is taken as a whole, since a program keeps much of it in memory from one job to the next.
    const bundled = [inner.packagePath("assets"), inner.compiledRigs].map((folder) => folder + sep);
    const noted = <T>(kind: string, path: string, ask: () => T, answerOf: (found: T) => string): T => {
      if (this.listeners.length === 0 || bundled.some((folder) => path.startsWith(folder))) return ask();
      let answer = "";
      try {
        const found = ask();
        answer = answerOf(found);
        return found;
      } finally {
        this.note(kind, path, answer);
      }
    };
    const { disk } = inner;
    this.disk = {
      stat: (path) =>
        noted(
          "kind",
          path,
          () => disk.stat(path),
          ({ isFolder }) => (isFolder ? "folder" : "file"),
        ),
      list: (path) =>
        noted(
          "list",
          path,
          () => disk.list(path),
          (names) => this.listed(names),
        ),
      read: (path) =>
        noted(
          "read",
          path,
          () => disk.read(path),
          (bytes) => this.summed(bytes),
        ),
      write: (path, content) => disk.write(path, content),
      remove: (path) => disk.remove(path),
    };
  }

  /** What is true now, for a question about the disk. Undefined for any other kind. */
  answerTo(kind: string, path: string): string | undefined {
    const { disk } = this.inner;
    const ask = {
      kind: () => (disk.stat(path).isFolder ? "folder" : "file"),
      list: () => this.listed(disk.list(path)),
      read: () => this.summed(this.inner.readBytes(path)),
      stamp: () => Object.values(disk.stat(path)).join(),
    }[kind];
    try {
      return ask && (this.inner.mayTouch(path, "read") ? ask() : "");
    } catch {
      return "";
    }
  }

  override note(kind: string, subject: string, answer = ""): void {
    this.recall([[`${kind} ${subject}`, answer]]);
  }

  /** The first answer stands, so that work which changed its own inputs is done again. */
  recall(facts: Iterable<readonly [string, string]>): void {
    for (const [question, answer] of facts)
      for (const listener of this.listeners) if (!listener.has(question)) listener.set(question, answer);
  }

  /** Adds to `facts` until the work, or the promise that it returns, is done. Work must be done one piece at a time. */
  noting<T>(facts: Facts, work: () => T): T {
    const stop = (): void => {
      this.listeners = this.listeners.filter((listener) => listener !== facts);
    };
    this.listeners.push(facts);
    let result: T | undefined;
    try {
      result = work();
      return result;
    } finally {
      if (result instanceof Promise) result.then(stop, stop);
      else stop();
    }
  }

  override unnoted<T>(work: () => T): T {
    const { listeners } = this;
    this.listeners = [];
    try {
      return work();
    } finally {
      this.listeners = listeners;
    }
  }

  override remembered<Key, Value>(memory: Map<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
    const facts = remembered(
      remembered(this.factsOfMemories, memory, () => new Map()),
      key,
      (): Facts => new Map(),
    );
    this.recall(facts);
    return remembered(memory, key, () => this.noting(facts, make));
  }

  decodeImage(bytes: Uint8Array, checkSize: (width: number, height: number) => void): Promise<Image> {
    return this.inner.decodeImage(bytes, checkSize);
  }

  staysInside(folder: string, path: string): boolean {
    return this.inner.staysInside(folder, path);
  }

  mayTouch(path: string, access: Access): boolean {
    const isAllowed = this.inner.mayTouch(path, access);
    if (!isAllowed && access === "read") this.note("kind", path);
    return isAllowed;
  }

  isConfinedTo(folder: string): boolean {
    return this.inner.isConfinedTo(folder);
  }

  private summed(bytes: Uint8Array): string {
    return `${bytes.length}-${this.zlib.crc32(bytes)}`;
  }

  private listed(names: readonly string[]): string {
    const shown = names.filter((name) => !name.startsWith(".")).sort();
    return this.summed(new TextEncoder().encode(shown.join("/")));
  }
}
