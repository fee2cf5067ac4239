import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin } from "vite";

const ROOT = normalizePath(fileURLToPath(new URL("../..", import.meta.url)));

/** Gives whoever imports a module of src/ its compiled twin in dist/, if it has one. */
export function compiledLibrary(): Plugin {
  return {
    name: "compiled-library",
    enforce: "pre",
    async resolveId(source, importer) {
      const id = (await this.resolve(source, importer))?.id;
      if (!id?.startsWith(`${ROOT}src/`)) return null;
      const twin = id.replace(`${ROOT}src/`, `${ROOT}dist/`).replace(/\.ts$/, ".js");
      return existsSync(twin) ? twin : null;
    },
  };
}
