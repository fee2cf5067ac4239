// Bundles the playground's page, PixiJS and all, so that an installed package needs neither it nor Vite.
import { build } from "vite";
import { packagePath } from "../src/hosts/node/package-root.ts";
import { pageFolder } from "../src/hosts/node/page.ts";
import { notices } from "./notices.ts";

await build({
  configFile: false,
  root: packagePath("src", "apps", "playground", "page"),
  base: "./",
  logLevel: "warn",
  plugins: [notices().write],
  build: {
    outDir: pageFolder("playground"),
    emptyOutDir: true,
    modulePreload: false,
    rolldownOptions: {
      output: {
        entryFileNames: "playground.js",
        assetFileNames: "playground[extname]",
        codeSplitting: false,
      },
    },
  },
});
