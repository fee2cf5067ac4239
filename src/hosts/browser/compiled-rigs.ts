import { unzlibSync } from "fflate";
import { type DiskEntry, diskError } from "../../project/host/disk.ts";
import { fetchNow } from "./ask-server.ts";
import type { WritableStore } from "./store.ts";

/** The builds that the package has composed already. Each is fetched only when it is needed. */
export class CompiledRigs implements WritableStore {
  private readonly entries: Map<string, DiskEntry>;

  /** @param sizes by file name. */
  constructor(sizes: Record<string, number>) {
    this.entries = new Map(
      Object.entries(sizes).map(([name, size]) => [name, { isFolder: false, size, modified: 0 }]),
    );
  }

  entriesOf(folder: string): ReadonlyMap<string, DiskEntry> | undefined {
    return folder === "" ? this.entries : undefined;
  }

  read(name: string): Uint8Array {
    const answer = fetchNow("GET", `rigs/${name}.zlib`);
    if (!answer) throw diskError("the studio's server cannot be reached");
    if (!answer.isOk) throw diskError("ENOENT");
    const out = new Uint8Array(this.entries.get(name)?.size ?? 0);
    return unzlibSync(answer.bytes, { out });
  }

  editionOf(): string {
    return "";
  }

  write(): never {
    throw diskError("EACCES");
  }

  remove(): never {
    throw diskError("EACCES");
  }
}
