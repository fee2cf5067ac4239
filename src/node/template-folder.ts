import { basename, join, resolve } from "node:path";
import { readTemplateFolder } from "../import/read-template.ts";
import { InputError, type Problem } from "../input/problem.ts";
import type { Template } from "../template/model.ts";
import { isFile, readText, readTextFiles } from "./files.ts";
import { isFolderOf } from "./folder-kinds.ts";
import { readImage } from "./images.ts";

/** Holds the changes that a command is making to the folder, until all of them are made. */
export const UNFINISHED_FILE = "unfinished.zip";

/** Its files may be half old and half new. */
export function refuseUnfinished(folder: string): void {
  if (!isFile(join(folder, UNFINISHED_FILE))) return;
  const message = "an `import` or `swap` here has not finished; if it was interrupted, run it again";
  throw new InputError({ file: folder, message });
}

export function isTemplateFolder(folder: string): boolean {
  return isFolderOf("template", folder);
}

export async function loadTemplateFolder(folder: string, warnings?: Problem[]): Promise<Template> {
  refuseUnfinished(folder);
  const picturePath = join(folder, "source.png");
  const contents = {
    name: basename(resolve(folder)),
    manifest: readText(join(folder, "template.toml")),
    labels: readTextFiles(join(folder, "labels"), ".txt"),
    planes: readTextFiles(join(folder, "planes"), ".toml"),
    picture: isFile(picturePath) ? await readImage(picturePath) : undefined,
  };
  return readTemplateFolder(contents, warnings);
}
