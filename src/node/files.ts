import { join, resolve } from "node:path";
import { LIMITS } from "../input/limits.ts";
import { InputError } from "../input/problem.ts";
import type { TextFile } from "../input/text-file.ts";
import { type Access, mayTouch } from "./confinement.ts";
import { disk } from "./disk.ts";
import { isTemporaryName } from "./temporary.ts";

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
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

export function isFile(path: string): boolean {
  return kindOf(path) === "file";
}

export function isFolder(path: string): boolean {
  return kindOf(path) === "folder";
}

/** A name as Windows and macOS compare it. */
export function folded(name: string): string {
  return name.normalize().toLowerCase();
}

/** The same for two paths that are, on any system, one file. Links are not followed. */
export function identityOf(path: string): string {
  return folded(resolve(path));
}

export function readBytes(path: string, maxBytes: number = LIMITS.inflatedBytes): Uint8Array {
  return onDisk(path, "read", () => {
    const { size } = disk.stat(path);
    if (size <= maxBytes) return disk.read(path);
    const megabytes = (bytes: number): number => Math.ceil(bytes / 1024 / 1024);
    const message = `the file is ${megabytes(size)} MB, past the limit of ${megabytes(maxBytes)} MB`;
    throw new InputError({ file: path, message });
  });
}

export function readText(path: string): TextFile {
  const bytes = readBytes(path, LIMITS.textBytes);
  const refuse = (what: string): InputError =>
    new InputError({ file: path, line: 1, message: `this is ${what}; save it as UTF-8` });
  if (bytes.includes(0)) throw refuse("not UTF-8 text, and may be UTF-16");
  try {
    return { path, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    throw refuse("not UTF-8 text");
  }
}

/** A text that will be written back, so it keeps its byte-order mark. A missing file has the text `otherwise`. */
export function readToEdit(path: string, otherwise?: string): TextFile {
  if (otherwise !== undefined && !isFile(path)) return { path, text: otherwise };
  const { text } = readText(path);
  return { path, text: readBytes(path)[0] === 0xef ? `\uFEFF${text}` : text };
}

/** In milliseconds. */
export function modifiedAt(path: string): number {
  return onDisk(path, "read", () => disk.stat(path).modified);
}

export function holdsBytes(path: string, bytes: Uint8Array): boolean {
  if (!isFile(path) || disk.stat(path).size !== bytes.length) return false;
  return readBytes(path).every((byte, index) => byte === bytes[index]);
}

/** The names in a folder, sorted, without hidden ones. A missing folder has none. */
export function listFolder(folder: string): string[] {
  if (!isFolder(folder)) return [];
  const names = onDisk(folder, "read", () => disk.list(folder));
  return names.filter((name) => !name.startsWith(".")).sort();
}

/** The paths from a folder, with slashes, of the files in it and in its subfolders down to `depth`. */
export function filesUnder(folder: string, depth = Number.POSITIVE_INFINITY): string[] {
  return listFolder(folder).flatMap((name) => {
    if (!isFolder(join(folder, name))) return name;
    return depth > 0 ? filesUnder(join(folder, name), depth - 1).map((inner) => `${name}/${inner}`) : [];
  });
}

/** Every file in a folder whose name ends with `extension`, in either case. */
export function readTextFiles(folder: string, extension: string): TextFile[] {
  const names = listFolder(folder).filter((name) => name.toLowerCase().endsWith(extension));
  return names.map((name) => readText(join(folder, name)));
}

/** Writes under a temporary name and then renames, so that no reader ever finds half a file. */
export function writeFile(path: string, content: string | Uint8Array): void {
  onDisk(path, "write", () => disk.write(path, content));
}

export function removeFile(path: string): void {
  onDisk(path, "remove", () => disk.remove(path));
}

/** Clears up after a killed command at once. Only for a folder that no other command is writing to. */
export function removeTemporaries(folder: string): void {
  if (!isFolder(folder)) return;
  const names = onDisk(folder, "read", () => disk.list(folder));
  for (const name of names.filter(isTemporaryName)) removeFile(join(folder, name));
}

function kindOf(path: string): "file" | "folder" | "nothing" {
  // Not an error, since a search for a name tries several places, and some may be out of bounds.
  if (!mayTouch(path, "read")) return "nothing";
  try {
    return disk.stat(path).isFolder ? "folder" : "file";
  } catch {
    return "nothing";
  }
}

function requireAccess(path: string, access: Access): void {
  if (mayTouch(path, access)) return;
  throw new InputError({ file: path, message: `cannot ${access} it: it is outside the served folder` });
}

function onDisk<T>(path: string, verb: "read" | "write" | "remove", action: () => T): T {
  requireAccess(path, verb === "read" ? "read" : "write");
  try {
    return action();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new InputError({ file: path, message: `cannot ${verb} it: ${SYSTEM_ERRORS[code] ?? code}` });
  }
}
