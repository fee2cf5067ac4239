import { join } from "node:path";
import { InputError } from "../../base/problem.ts";
import type { OutputFile } from "../../export/job.ts";
import { nodeHost } from "./node-host.ts";
import { packagePath } from "./package-root.ts";

export type PageName = "playground" | "studio";

/** `SPRITESKIN_PAGES` lets someone who is working on a page bundle it elsewhere. */
export function pageFolder(page: PageName): string {
  return join(process.env.SPRITESKIN_PAGES ?? packagePath("dist"), page);
}

/** A page's files, as they were bundled when the package was compiled. */
export function bundledPage(page: PageName): OutputFile[] {
  const folder = pageFolder(page);
  if (!nodeHost.isFile(join(folder, "index.html")))
    throw new InputError({ file: folder, message: "the page has not been bundled; run `npm run bundle`" });
  return nodeHost
    .listFolder(folder)
    .map((name) => ({ name, content: nodeHost.readBytes(join(folder, name)) }));
}
