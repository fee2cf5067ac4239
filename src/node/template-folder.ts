import { basename, join, resolve } from "node:path";
import type { Problem } from "../input/problem.ts";
import type { Template } from "../template/model.ts";
import { readTemplateFolder } from "../template/read-folder.ts";
import { isFile, readText, readTextFiles } from "./files.ts";
import { readImage } from "./images.ts";

export function isTemplateFolder(folder: string): boolean {
  return isFile(join(folder, "template.toml"));
}

export async function loadTemplateFolder(folder: string, warnings?: Problem[]): Promise<Template> {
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
