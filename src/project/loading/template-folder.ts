import { basename, join } from "node:path";
import { InputError, type Problem } from "../../base/problem.ts";
import { readTemplateFolder } from "../../import/read-template.ts";
import type { Template } from "../../template/model.ts";
import type { Host } from "../host/host.ts";
import { isFolderOf } from "./folder-kinds.ts";

/** Holds the changes that a command is making to the folder, until all of them are made. */
export const UNFINISHED_FILE = "unfinished.zip";

/** Its files may be half old and half new. */
export function refuseUnfinished(host: Host, folder: string): void {
  if (!host.isFile(join(folder, UNFINISHED_FILE))) return;
  const message = "an `import` or `swap` here has not finished; if it was interrupted, run it again";
  throw new InputError({ file: folder, message });
}

export function isTemplateFolder(host: Host, folder: string): boolean {
  return isFolderOf(host, "template", folder);
}

export async function loadTemplateFolder(
  host: Host,
  folder: string,
  warnings?: Problem[],
): Promise<Template> {
  refuseUnfinished(host, folder);
  const picturePath = join(folder, "source.png");
  const contents = {
    name: basename(host.resolve(folder)),
    manifest: host.readText(join(folder, "template.toml")),
    labels: host.readTextFiles(join(folder, "labels"), ".txt"),
    planes: host.readTextFiles(join(folder, "planes"), ".toml"),
    picture: host.isFile(picturePath) ? await host.readImage(picturePath) : undefined,
  };
  const template = readTemplateFolder(contents, warnings);
  if (warnings && contents.picture) {
    const { unspreadLabels } = await import("./unspread-labels.ts");
    warnings.push(...unspreadLabels(host, folder, contents.labels));
  }
  return template;
}
