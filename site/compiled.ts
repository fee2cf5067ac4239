import { existsSync } from "node:fs";
import type { ResolveHook } from "node:module";

const [SOURCE, COMPILED] = ["../src/", "../dist/"].map((folder) => new URL(folder, import.meta.url).href);

/** Gives whoever imports a module of src/ its twin in dist/, which has the rigs composed already. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  const found = await next(specifier, context);
  const twin = new URL(found.url.replace(SOURCE, COMPILED).replace(/\.ts$/, ".js"));
  return found.url.startsWith(SOURCE) && existsSync(twin) ? next(twin.href, context) : found;
};
