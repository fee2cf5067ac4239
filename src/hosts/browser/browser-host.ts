import { unzipSync } from "fflate";
import { join } from "pathe";
import { type Access, Host } from "../../project/host/host.ts";
import { askServer } from "./ask-server.ts";
import { BrowserStore } from "./browser-store.ts";
import { CompiledRigs } from "./compiled-rigs.ts";
import { decodeImage } from "./decode-image.ts";
import { MountedDisk } from "./disk.ts";
import { MemoryStore } from "./memory-store.ts";
import { Overlay } from "./overlay.ts";
import { ServerStore } from "./server-store.ts";
import type { WorkStore } from "./store.ts";
import { browserZlib } from "./zlib.ts";

/** For files that a job needs on the way. They are the worker's own, and go when it does. */
export const SCRATCH = "/scratch";

/** A worker's host. It has no files until `mount` is done. */
export class BrowserHost extends Host {
  readonly disk = new MountedDisk();
  readonly packageFolder = "/package";
  readonly compiledRigs = "/compiled";
  readonly revisions = undefined;
  readonly decodeImage = decodeImage;
  zlib = browserZlib;
  private work?: WorkStore;

  /** Changes when any of the user's files does. */
  get edition(): string {
    return String(this.work?.revision);
  }

  get workingFolder(): string {
    return this.disk.home;
  }

  /** Puts the package's art, a scratch folder and the user's work in place. */
  async mount(): Promise<WorkStore> {
    const [site, assets] = await Promise.all([
      fetch("studio.json").then((response) => response.json()),
      fetch("assets.zip").then((response) => response.arrayBuffer()),
    ]);
    const bundled = new MemoryStore();
    for (const [path, bytes] of Object.entries(unzipSync(new Uint8Array(assets)))) bundled.write(path, bytes);
    const work = site.isServed ? new ServerStore() : new BrowserStore();
    this.work = work;
    const { disk } = this;
    disk.home = `/work/${work.name || "folder"}`;
    disk.mount(disk.home, new Overlay(work));
    disk.mount(this.packageFolder, bundled);
    disk.mount(SCRATCH, new MemoryStore());
    disk.mount(this.compiledRigs, new CompiledRigs(site.rigs));
    return work;
  }

  staysInside(folder: string, path: string): boolean {
    return this.resolve(path).startsWith(`${this.resolve(folder)}/`);
  }

  mayTouch(path: string, access: Access): boolean {
    const isBundled = this.resolve(path).startsWith(`${this.packageFolder}/`);
    return this.disk.locate(path) !== undefined && (access === "read" || !isBundled);
  }

  isConfinedTo(folder: string): boolean {
    return this.disk.locate(folder)?.[1] === "";
  }

  /** Keeps a file that a job needs on the way, apart from the user's, and returns its path. */
  putInScratch(name: string, content: string | Uint8Array): string {
    const path = join(SCRATCH, join("/", name));
    this.onDisk(path, "write", (disk) => disk.write(path, content));
    return path;
  }

  /** Runs a job with the server's zlib, so that its bytes are those of the command line. */
  async deflatingOnServer<T>(job: () => Promise<T>): Promise<T> {
    this.zlib = { ...browserZlib, deflate: (bytes) => askServer("deflate", {}, bytes) };
    try {
      return await job();
    } finally {
      this.zlib = browserZlib;
    }
  }
}
