// Bundles the command line into a few files for each command: loading hundreds of modules took longer than a build.
import { build } from "vite";
import { packagePath } from "../src/node/package-root.ts";

await build({
  configFile: false,
  root: packagePath(),
  logLevel: "warn",
  ssr: { noExternal: true, external: ["sharp", "open"] },
  build: {
    ssr: true,
    // Two folders down, as the modules are that find the package's files by their own place.
    outDir: packagePath("dist", "cli"),
    emptyOutDir: true,
    target: "node20",
    license: { fileName: "licenses.txt" },
    rolldownOptions: {
      input: { bin: packagePath("src", "cli", "bin.ts") },
      output: {
        entryFileNames: "[name].js",
        chunkFileNames: "[name]-[hash].js",
        // Each takes what its module imports and no earlier group has.
        codeSplitting: {
          groups: [
            { name: "shell", test: /src[\\/]cli[\\/](run|command|progress)\.ts/, priority: 3 },
            { name: "reading", test: /src[\\/](input[\\/]schema|node[\\/]node-host)\.ts/, priority: 2 },
            { name: "dressing", test: /src[\\/]node[\\/](tasks|build)[\\/]build\.ts/, priority: 1 },
          ],
        },
      },
    },
  },
});
