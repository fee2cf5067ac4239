import { join, relative, resolve, sep } from "node:path";
import { checkImageSize, LIMITS } from "../../base/limits.ts";
import { InputError } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import type { TextFile } from "../../base/text-file.ts";
import type { Zlib } from "../../codecs/zlib.ts";
import type { Image } from "../../pixels/image.ts";
import type { Disk } from "./disk.ts";

export type Access = "read" | "write";

/** Earlier versions of files, as git keeps them. */
export interface Revisions {
  /** One file as it was at a revision. */
  readAt(path: string, revision: string): TextFile;
  /** A file as it was in the last commit that changed any of some files beside it, or with none, at HEAD. */
  readCommitted(path: string, changing: readonly string[]): TextFile | undefined;
  /**
   * Runs a job on a recipe as it was at a revision, with its parents, items and paintings as they were then.
   * @param sources what the recipe uses now. Whatever of it has no history is taken as it is now.
   */
  runAt<T>(
    recipe: string,
    revision: string,
    sources: Iterable<string>,
    job: (recipeThen: string) => Promise<T>,
  ): Promise<T>;
}

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EBUSY: "another program has it open",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "part of the path is a file, not a folder",
  EEXIST: "part of the path is a file, not a folder",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk's quota is used up",
  EFBIG: "the file is too large",
  ELOOP: "its links go in a circle",
  EROFS: "the disk is read-only",
  ESTALE: "another program has changed it meanwhile",
  ENAMETOOLONG: "the name is too long",
};

/** The machine that a task runs on. A subclass supplies the abstract members, and tasks use the rest. */
export abstract class Host {
  abstract readonly disk: Disk;
  abstract readonly zlib: Zlib;
  /** Relative paths count from here. */
  abstract readonly workingFolder: string;
  /** The installed package, which holds `assets`. */
  abstract readonly packageFolder: string;
  /** Where the bundled rigs lie composed. If nothing is there, they are composed afresh. */
  abstract readonly compiledRigs: string;
  abstract readonly revisions: Revisions | undefined;

  /**
   * Ignores colour profiles, since applying one shifts a palette's colours.
   * @param checkSize may throw, before any pixel is decoded.
   */
  abstract decodeImage(bytes: Uint8Array, checkSize: (width: number, height: number) => void): Promise<Image>;

  /** Whether writing to a path changes nothing outside a folder, wherever links lead. */
  abstract staysInside(folder: string, path: string): boolean;

  abstract mayTouch(path: string, access: Access): boolean;

  /** Whether work is confined to this very folder, so that a search upward ends here. */
  abstract isConfinedTo(folder: string): boolean;

  /** Keeps what was made of users' files. A host that notes what is read then notes those files at each use. */
  remembered<Key, Value>(memory: Map<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
    return remembered(memory, key, make);
  }

  /** Tells a host that notes what is read of something else that the work at hand depends on. */
  note(_kind: string, _subject: string, _answer?: string): void {}

  /** Does work whose reading is not to be noted. */
  unnoted<T>(work: () => T): T {
    return work();
  }

  packagePath(...pieces: string[]): string {
    return join(this.packageFolder, ...pieces);
  }

  resolve(...pieces: string[]): string {
    return resolve(this.workingFolder, ...pieces);
  }

  relative(from: string, to: string): string {
    return relative(this.resolve(from), this.resolve(to));
  }

  /** As a file should name the path, so that it is found on any system. */
  portablePath(from: string, to: string): string {
    return this.relative(from, to).replaceAll(sep, "/");
  }

  isSamePath(one: string, other: string): boolean {
    return this.resolve(one) === this.resolve(other);
  }

  /** Undefined if there is no such file. */
  bytesAt(path: string): Uint8Array | undefined {
    return this.isFile(path) ? this.readBytes(path) : undefined;
  }

  /** The same for two paths that are, on any system, one file. Links are not followed. */
  readonly identityOf = (path: string): string => folded(this.resolve(path));
  readonly isFile = (path: string): boolean => this.kindOf(path) === "file";
  readonly isFolder = (path: string): boolean => this.kindOf(path) === "folder";

  readBytes(path: string, maxBytes: number = LIMITS.inflatedBytes): Uint8Array {
    return this.onDisk(path, "read", (disk) => {
      const { size } = disk.stat(path);
      if (size <= maxBytes) return disk.read(path);
      const megabytes = (bytes: number): number => Math.ceil(bytes / 1024 / 1024);
      const message = `the file is ${megabytes(size)} MB, past the limit of ${megabytes(maxBytes)} MB`;
      throw new InputError({ file: path, message });
    });
  }

  readonly readText = (path: string): TextFile => {
    const bytes = this.readBytes(path, LIMITS.textBytes);
    const refuse = (what: string): InputError =>
      new InputError({ file: path, line: 1, message: `this is ${what}; save it as UTF-8` });
    if (bytes.includes(0)) throw refuse("not UTF-8 text, and may be UTF-16");
    try {
      return { path, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
    } catch {
      throw refuse("not UTF-8 text");
    }
  };

  /** A text that will be written back, so it keeps its byte-order mark. A missing file has the text `otherwise`. */
  readToEdit(path: string, otherwise?: string): TextFile {
    if (otherwise !== undefined && !this.isFile(path)) return { path, text: otherwise };
    const { text } = this.readText(path);
    return { path, text: this.readBytes(path)[0] === 0xef ? `\uFEFF${text}` : text };
  }

  /** Decodes a PNG, JPEG or WebP. */
  readonly readImage = async (path: string): Promise<Image> => {
    const bytes = this.readBytes(path);
    try {
      return await this.decodeImage(bytes, (width, height) => checkImageSize(path, width, height));
    } catch (error) {
      if (error instanceof InputError) throw error;
      const reason = (error as Error).message.split("\n")[0];
      throw new InputError({ file: path, message: `cannot be read as a picture (${reason})` });
    }
  };

  holdsBytes(path: string, bytes: Uint8Array): boolean {
    if (!this.isFile(path) || this.disk.stat(path).size !== bytes.length) return false;
    return this.readBytes(path).every((byte, index) => byte === bytes[index]);
  }

  /** The names in a folder, sorted, without hidden ones. A missing folder has none. */
  listFolder(folder: string): string[] {
    if (!this.isFolder(folder)) return [];
    const names = this.onDisk(folder, "read", (disk) => disk.list(folder));
    return names.filter((name) => !name.startsWith(".")).sort();
  }

  /** The paths from a folder, with slashes, of the files in it and in its subfolders down to `depth`. */
  filesUnder(folder: string, depth = Number.POSITIVE_INFINITY): string[] {
    return this.listFolder(folder).flatMap((name) => {
      if (!this.isFolder(join(folder, name))) return name;
      return depth > 0
        ? this.filesUnder(join(folder, name), depth - 1).map((inner) => `${name}/${inner}`)
        : [];
    });
  }

  /** Every file in a folder whose name ends with `extension`, in either case. */
  readTextFiles(folder: string, extension: string): TextFile[] {
    const names = this.listFolder(folder).filter((name) => name.toLowerCase().endsWith(extension));
    return names.map((name) => this.readText(join(folder, name)));
  }

  /** Does something to a path that may be touched, and puts a failure in the user's words. */
  onDisk<T>(path: string, verb: Access | "remove", action: (disk: Disk) => T): T {
    const access = verb === "read" ? "read" : "write";
    if (!this.mayTouch(path, access))
      throw new InputError({ file: path, message: `cannot ${access} it: it is outside the served folder` });
    try {
      return action(this.disk);
    } catch (error) {
      const { code } = error as { code?: string };
      if (code === undefined) throw error;
      throw new InputError({ file: path, message: `cannot ${verb} it: ${SYSTEM_ERRORS[code] ?? code}` });
    }
  }

  private kindOf(path: string): "file" | "folder" | "nothing" {
    // Not an error, since a search for a name tries several places, and some may be out of bounds.
    if (!this.mayTouch(path, "read")) return "nothing";
    try {
      return this.disk.stat(path).isFolder ? "folder" : "file";
    } catch {
      return "nothing";
    }
  }
}

/** A name as Windows and macOS compare it. */
export function folded(name: string): string {
  return name.normalize().toLowerCase();
}
