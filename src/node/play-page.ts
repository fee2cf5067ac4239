import { join } from "node:path";
import type { OutputFile } from "../export/formats.ts";
import { InputError } from "../input/problem.ts";
import { isFile, listFolder, readBytes } from "./files.ts";
import { packagePath } from "./package-root.ts";

export const PAGE_FOLDER = packagePath("dist", "playground");

/** The playground's page, as it was bundled when the package was compiled. */
export function pageFiles(): OutputFile[] {
  if (!isFile(join(PAGE_FOLDER, "index.html")))
    throw new InputError({
      file: PAGE_FOLDER,
      message: "the page has not been bundled; run `npm run bundle`",
    });
  return listFolder(PAGE_FOLDER).map((name) => ({ name, content: readBytes(join(PAGE_FOLDER, name)) }));
}
