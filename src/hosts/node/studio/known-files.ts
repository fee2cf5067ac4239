import { statSync } from "node:fs";
import { join } from "node:path";
import { checksumOf } from "../../../project/host/writes.ts";

interface Known {
  readonly checksum: string;
  /** When the checksum last changed. */
  readonly revision: number;
  /** While this stays the same, the file is not read again. */
  stamp?: string;
}

/** The files that the studio's pages hold, followed by their content. */
export class KnownFiles {
  private readonly files = new Map<string, Known>();
  private readonly root: string;
  private readonly read: (path: string) => Uint8Array | undefined;
  private readonly nextRevision: () => number;

  /** @param read gives undefined where there is no file. */
  constructor(root: string, read: KnownFiles["read"], nextRevision: () => number) {
    this.root = root;
    this.read = read;
    this.nextRevision = nextRevision;
  }

  /** Notes what a file has just been found, or made, to hold. */
  note(path: string, bytes: Uint8Array | undefined, stamp?: string): void {
    const [known, checksum] = [this.files.get(path), checksumOf(bytes)];
    const revision = known?.checksum === checksum ? known.revision : this.nextRevision();
    this.files.set(path, { checksum, revision, stamp });
  }

  /** Has a file read again, since a disk with a coarse clock can change it and keep its stamp. */
  doubt(path: string): void {
    const known = this.files.get(path);
    if (known) known.stamp = undefined;
  }

  /** The checksums of those that have changed since a revision. */
  changedSince(since: number): [path: string, checksum: string][] {
    for (const [path, known] of this.files) {
      const stamp = this.stampOf(path);
      if (stamp !== known.stamp) this.note(path, this.read(path), stamp);
    }
    return [...this.files].flatMap(([path, { checksum, revision }]) =>
      revision > since ? [[path, checksum]] : [],
    );
  }

  /** A program can put the time of modification back, but not that of the change of status. */
  private stampOf(path: string): string {
    try {
      const { ino, size, mtimeMs, ctimeMs } = statSync(join(this.root, path));
      return String([ino, size, mtimeMs, ctimeMs]);
    } catch {
      return "";
    }
  }
}
