import { build, type Rolldown } from "vite";
import { packagePath } from "../../src/hosts/node/package-root.ts";

export const RUNTIME_ENTRY = packagePath("src", "runtime", "index.ts");

/** All of the runtime as one minified file. As `iife`, it defines the global `spriteskin`. */
export async function bundleRuntime(format: "iife" | "es" = "iife"): Promise<Rolldown.OutputChunk> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      minify: true,
      lib: { entry: RUNTIME_ENTRY, name: "spriteskin", formats: [format] },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0];
}
