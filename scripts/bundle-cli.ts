// Bundles the command line into a few files for each command: loading hundreds of modules took longer than a build.
import { build } from "vite";
import { packagePath } from "../src/hosts/node/package-root.ts";
import { notices } from "./notices.ts";

await build({
  configFile: false,
  root: packagePath(),
  logLevel: "warn",
  plugins: [notices().write],
  ssr: { noExternal: true, external: ["sharp", "open"] },
  build: {
    ssr: true,
    outDir: packagePath("dist", "cli"),
    emptyOutDir: true,
    target: "node20",
    rolldownOptions: {
      input: { bin: packagePath("src", "apps", "cli", "bin.ts") },
      output: {
        entryFileNames: "[name].js",
        comments: { jsdoc: false, annotation: false },
        // As deep as the module that finds the package by its own place.
        chunkFileNames: "chunks/[name]-[hash].js",
        // Each takes what its module imports and no earlier group has.
        codeSplitting: {
          groups: [
            { name: "shell", test: /apps[\\/]cli[\\/](run|command|progress)\.ts/, priority: 3 },
            {
              name: "reading",
              test: /src[\\/](base[\\/]schema|hosts[\\/]node[\\/]node-host)\.ts/,
              priority: 2,
            },
            { name: "dressing", test: /src[\\/]project[\\/](tasks|build)[\\/]build\.ts/, priority: 1 },
          ],
        },
      },
    },
  },
});
