// Bundles the studio's page and its worker, and packs the bundled art for the worker to read.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import { build } from "vite";
import { packagePath } from "../src/hosts/node/package-root.ts";
import { pageFolder } from "../src/hosts/node/page.ts";
import { notices } from "./notices.ts";

const { collect, write } = notices();

await build({
  configFile: false,
  root: packagePath("src", "apps", "studio"),
  base: "./",
  logLevel: "warn",
  plugins: [write],
  resolve: { alias: { "node:path": "pathe" } },
  // The glTF library has a reader for Node, which nothing here uses.
  worker: { format: "es", plugins: () => [collect()], rolldownOptions: { external: ["node:fs"] } },
  build: {
    outDir: pageFolder("studio"),
    assetsDir: "",
    emptyOutDir: true,
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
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
