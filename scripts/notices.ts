// Writes licenses.txt for a bundle. Vite's own leaves out workers, and packages that a dependency has built into itself.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { packagePath } from "../src/hosts/node/package-root.ts";

const PACKAGE_NAME = "((?:@[^/]+/)?[^./][^/]*)";
const FOLDER_OF_MODULE = new RegExp(`^(.*/node_modules/${PACKAGE_NAME})/`);
/** How a dependency's bundler marks what it has copied in. */
const BUILT_IN = new RegExp(`^//#region .*/node_modules/${PACKAGE_NAME}/`, "gm");

/** `collect` goes to each worker's build, which ends before `write`, the main build's, is called on. */
export function notices(): { collect: () => Plugin; write: Plugin } {
  const folders = new Map<string, string>();
  const collect = (): Plugin => ({
    name: "collect-notices",
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds) {
        const [, folder, name] = FOLDER_OF_MODULE.exec(id.replaceAll("\\", "/")) ?? [];
        if (!folder || id.startsWith("\0")) continue;
        folders.set(name, folder);
        // Their texts are read from our own copies, so each must be among the development dependencies.
        for (const [, inner] of readFileSync(id, "utf8").matchAll(BUILT_IN))
          folders.set(inner, packagePath("node_modules", inner));
      }
    },
  });
  const write: Plugin = {
    ...collect(),
    generateBundle() {
      const sections = [...folders.keys()].sort().map((name) => noticeOf(name, folders.get(name) as string));
      const source = `# Licences of the packages that are bundled here\n\n${sections.join("\n")}`;
      this.emitFile({ type: "asset", fileName: "licenses.txt", source });
    },
  };
  return { collect, write };
}

function noticeOf(name: string, folder: string): string {
  const { license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|copying|notice)/i.test(file));
  const texts = files.sort().map((file) => `\n${readFileSync(join(folder, file), "utf8").trim()}\n`);
  return `## ${name} (${license})\n${texts.join("")}`;
}
