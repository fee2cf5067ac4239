import { createHash } from "node:crypto";
import { basename, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { filesUnder, isFile, listFolder, readBytes, removeFile, writeFile } from "./files.ts";
import { packagePath } from "./package-root.ts";

const RECEIPT_FILE = ".spriteskin-receipt";
const TEMPLATE_FILE = /(?:\.toml|\.txt|\bsource\.png)$/i;

/**
 * Written after a member's files: a line with the digest of all that they were made from, and then a line with
 * each one's digest and name. So whenever a run is killed, no receipt vouches for a file that is not right.
 */
export class Receipt {
  private readonly folder: string;
  private readonly inputs: string;
  private readonly lines: readonly string[];

  /** @param inputs anything that JSON can hold. */
  constructor(folder: string, inputs: unknown) {
    const path = join(folder, RECEIPT_FILE);
    this.folder = folder;
    this.inputs = digestOf(JSON.stringify(inputs));
    this.lines = isFile(path) ? new TextDecoder().decode(readBytes(path)).trimEnd().split(/\r?\n/) : [];
  }

  /** Whether the folder has all of the files that these inputs make, just as they were made. */
  holds(): boolean {
    const names = this.intactNames();
    return this.lines.join() === this.linesFor(names).join();
  }

  /** Vouches for these files, and deletes those that an earlier receipt vouched for and that are no longer made. */
  write(paths: readonly string[]): void {
    const names = paths.map((path) => basename(path)).sort();
    for (const name of this.intactNames()) if (!names.includes(name)) removeFile(join(this.folder, name));
    writeFile(join(this.folder, RECEIPT_FILE), `${this.linesFor(names).join("\n")}\n`);
  }

  private intactNames(): string[] {
    const listed = listFolder(this.folder).filter((name) =>
      this.lines.some((line) => line.endsWith(` ${name}`)),
    );
    return listed.filter(
      (name) => isFile(join(this.folder, name)) && this.lines.includes(this.lineFor(name)),
    );
  }

  /** The first line counts the rest, so a receipt that was cut short does not hold. */
  private linesFor(names: readonly string[]): string[] {
    return [`${this.inputs} makes ${names.length}`, ...names.map((name) => this.lineFor(name))];
  }

  private lineFor(name: string): string {
    return `${digestOf(readBytes(join(this.folder, name)))} ${name}`;
  }
}

/** The code and the bundled art. Two installs from git may differ though their version is the same. */
export function programDigest(): string {
  const code = pathsUnder(fileURLToPath(new URL("..", import.meta.url))).filter((path) =>
    /(?:\.js|(?<!\.d)\.ts)$/.test(path),
  );
  const files = [packagePath("package.json"), ...code, ...pathsUnder(packagePath("assets"))];
  return digestOfFiles(packagePath(), files);
}

/** The files that a template or a rig is read from. */
export function templateDigest(folder: string): string {
  return digestOfFiles(
    folder,
    pathsUnder(folder, 1).filter((path) => TEMPLATE_FILE.test(path)),
  );
}

function pathsUnder(folder: string, depth?: number): string[] {
  return filesUnder(folder, depth).map((name) => join(folder, name));
}

function digestOfFiles(folder: string, paths: readonly string[]): string {
  const named = paths.map((path) => [
    relative(folder, path).replaceAll("\\", "/"),
    digestOf(readBytes(path)),
  ]);
  return digestOf(JSON.stringify(named));
}

function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}
