import { createHash } from "node:crypto";
import { join } from "node:path";
import type { OutputFile } from "../../../export/job.ts";
import type { Output } from "../../../project/writing/outputs.ts";
import { nodeHost } from "../node-host.ts";
import { codePath, packagePath } from "../package-root.ts";

const RECEIPT_FILE = ".spriteskin-receipt";
const TEMPLATE_FILE = /(?:\.toml|\.txt|\bsource\.png)$/i;

/**
 * Written after a member's files: a line with the digest of all that they were made from, and then a line with
 * each one's digest and name. So whenever a run is killed, no receipt vouches for a file that is not right.
 */
export class Receipt {
  private readonly folder: string;
  private readonly lines: readonly string[];

  constructor(folder: string) {
    this.folder = folder;
    this.lines =
      new TextDecoder().decode(nodeHost.bytesAt(join(folder, RECEIPT_FILE))).match(/[^\r\n]+/g) ?? [];
  }

  /**
   * Whether the folder has all of the files that these inputs make, just as they were made.
   * @param inputs anything that JSON can hold.
   */
  holds(inputs: unknown): boolean {
    return `${this.lines.join("\n")}\n` === textOf(inputs, this.intactLines());
  }

  /** The receipt for these files, to be written after them. A damaged one is no reason to stop. */
  fileFor(inputs: unknown, files: readonly OutputFile[]): Output {
    const lines = files.map(({ name, content }) => lineFor(name, content));
    return { name: RECEIPT_FILE, content: textOf(inputs, lines), replaces: () => true };
  }

  /** The files that are as it says, and itself. */
  intactNames(): string[] {
    const names = this.intactLines().map((line) => line.slice(line.indexOf(" ") + 1));
    return this.lines.length > 0 ? [...names, RECEIPT_FILE] : [];
  }

  private intactLines(): string[] {
    return nodeHost
      .listFolder(this.folder)
      .filter(
        (name) =>
          this.lines.some((line) => line.endsWith(` ${name}`)) && nodeHost.isFile(join(this.folder, name)),
      )
      .map((name) => lineFor(name, nodeHost.readBytes(join(this.folder, name))))
      .filter((line) => this.lines.includes(line));
  }
}

/** The first line counts the rest, so a receipt that was cut short does not hold. */
function textOf(inputs: unknown, lines: readonly string[]): string {
  const first = `${digestOf(JSON.stringify(inputs))} makes ${lines.length}`;
  return `${[first, ...lines.toSorted()].join("\n")}\n`;
}

function lineFor(name: string, content: string | Uint8Array): string {
  return `${digestOf(content)} ${name}`;
}

/** The code and the bundled art. Two installs from git may differ though their version is the same. */
export function programDigest(): string {
  const code = pathsUnder(codePath()).filter((path) => /(?:\.js|(?<!\.d)\.ts)$/.test(path));
  const files = [packagePath("package.json"), ...code, ...pathsUnder(packagePath("assets"))];
  return digestOfFiles(packagePath(), files);
}

/** The files that a template or a rig is read from, down to a stance's poses. */
export function templateDigest(folder: string): string {
  return digestOfFiles(
    folder,
    pathsUnder(folder, 2).filter((path) => TEMPLATE_FILE.test(path)),
  );
}

function pathsUnder(folder: string, depth?: number): string[] {
  return nodeHost.filesUnder(folder, depth).map((name) => join(folder, name));
}

function digestOfFiles(folder: string, paths: readonly string[]): string {
  const named = paths.map((path) => [
    nodeHost.portablePath(folder, path),
    digestOf(nodeHost.readBytes(path)),
  ]);
  return digestOf(JSON.stringify(named));
}

function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}
