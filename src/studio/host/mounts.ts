import { unzipSync } from "fflate";
import { resolve } from "pathe";
import type { FileWrite } from "../../node/studio/writes.ts";
import { BrowserStore } from "./browser-store.ts";
import { CompiledRigs } from "./compiled-rigs.ts";
import { MemoryStore } from "./memory-store.ts";
import { Overlay } from "./overlay.ts";
import { ServerStore } from "./server-store.ts";
import type { WorkStore, WritableStore } from "./store.ts";

export const PACKAGE_ROOT = "/package";
export const COMPILED_RIGS = "/compiled";
/** For files that a job needs on the way. They are the worker's own, and go when it does. */
export const SCRATCH = "/scratch";

const stores = new Map<string, WritableStore>();

/** Puts the package's art, a scratch folder and the user's work in place. The last is the working folder. */
export async function mountAll(): Promise<WorkStore> {
  const [site, assets] = await Promise.all([
    fetch("studio.json").then((response) => response.json()),
    fetch("assets.zip").then((response) => response.arrayBuffer()),
  ]);
  const bundled = new MemoryStore();
  for (const [path, bytes] of Object.entries(unzipSync(new Uint8Array(assets)))) bundled.write(path, bytes);
  const work = site.isServed ? new ServerStore() : new BrowserStore();
  const home = `/work/${work.name || "folder"}`;
  // Relative paths are resolved against this, as they are in Node.
  Object.assign(globalThis, { process: { cwd: () => home, env: {} } });
  stores.set(home, new Overlay(work)).set(PACKAGE_ROOT, bundled).set(SCRATCH, new MemoryStore());
  stores.set(COMPILED_RIGS, new CompiledRigs(site.rigs));
  return work;
}

/** Runs a job on the user's work as a trial. The job sees its own writes, which are returned and not made. */
export async function holdingWrites<T>(
  job: () => T | Promise<T>,
): Promise<{ result: T; writes: readonly FileWrite[] }> {
  const home = process.cwd();
  const beneath = stores.get(home) as WritableStore;
  const overlay = new Overlay(beneath);
  stores.set(home, overlay);
  try {
    return { result: await job(), writes: overlay.writes };
  } finally {
    stores.set(home, beneath);
  }
}

/** The store that holds a path, and the path within it. */
export function locate(path: string): [WritableStore, string] | undefined {
  const whole = `${resolve(path)}/`;
  for (const [root, store] of stores) {
    if (whole.startsWith(`${root}/`)) return [store, whole.slice(root.length + 1, -1)];
  }
  return undefined;
}
