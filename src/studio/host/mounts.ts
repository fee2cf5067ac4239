import { unzipSync } from "fflate";
import { resolve } from "pathe";
import { BrowserStore } from "./browser-store.ts";
import { CompiledRigs } from "./compiled-rigs.ts";
import { MemoryStore } from "./memory-store.ts";
import { ServerStore } from "./server-store.ts";
import type { Store, WorkStore } from "./store.ts";

export const PACKAGE_ROOT = "/package";
export const COMPILED_RIGS = "/compiled";
/** For files that a job needs on the way. They are the worker's own, and go when it does. */
export const SCRATCH = "/scratch";

const stores = new Map<string, Store>();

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
  stores.set(home, work).set(PACKAGE_ROOT, bundled).set(SCRATCH, new MemoryStore());
  stores.set(COMPILED_RIGS, new CompiledRigs(site.rigs));
  return work;
}

/** The store that holds a path, and the path within it. */
export function locate(path: string): [Store, string] | undefined {
  const whole = `${resolve(path)}/`;
  for (const [root, store] of stores) {
    if (whole.startsWith(`${root}/`)) return [store, whole.slice(root.length + 1, -1)];
  }
  return undefined;
}
