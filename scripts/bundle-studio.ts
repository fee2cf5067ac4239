// Bundles the studio's page and its worker, and packs the bundled art for the worker to read.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import { build, type Plugin } from "vite";
import { packagePath } from "../src/node/package-root.ts";
import { pageFolder } from "../src/node/page.ts";

const HOST = packagePath("src", "studio", "host");
/** The modules of src/node that reach the machine. The worker gets the ones of the same names in `HOST`. */
const SWAPPED = /\/src\/node\/(confinement|decode-image|disk|package-root|zlib)\.ts$/;

function browserHost(): Plugin {
  return {
    name: "browser-host",
    enforce: "pre",
    async resolveId(source, importer) {
      if (source === "node:path") return this.resolve("pathe", importer);
      if (source === "node:url") return join(HOST, "url.ts");
      if (source.startsWith("node:")) this.error(`${importer} imports ${source}, which the studio lacks`);
      const swapped = SWAPPED.exec((await this.resolve(source, importer))?.id ?? "");
      return swapped && join(HOST, `${swapped[1]}.ts`);
    },
  };
}

await build({
  configFile: false,
  root: packagePath("src", "studio"),
  base: "./",
  logLevel: "warn",
  plugins: [browserHost()],
  worker: { format: "es", plugins: () => [browserHost()] },
  build: {
    outDir: pageFolder("studio"),
    assetsDir: "",
    emptyOutDir: true,
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    license: { fileName: "licenses.txt" },
  },
});

const entries = readdirSync(packagePath("assets"), { recursive: true, withFileTypes: true });
const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
const named = paths
  .sort()
  .map((path) => [relative(packagePath(), path).replaceAll(sep, "/"), readFileSync(path)]);
writeFileSync(
  join(pageFolder("studio"), "assets.zip"),
  zipSync(Object.fromEntries(named), { mtime: "2000-01-01" }),
);
