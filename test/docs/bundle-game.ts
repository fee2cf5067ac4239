import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { packagePath } from "../../src/hosts/node/package-root.ts";

/** Bundles the Phaser game of a page that has been followed, with no install. Returns the folder to serve. */
export async function bundleGame(folder: string): Promise<string> {
  const alias = {
    phaser: fileURLToPath(import.meta.resolve("phaser")),
    "spriteskin/runtime": packagePath("src", "runtime", "index.ts"),
  };
  await build({
    root: folder,
    configFile: false,
    logLevel: "error",
    resolve: { alias },
    build: { minify: false },
  });
  return join(folder, "dist");
}
