import { join } from "node:path";
import { linesOf } from "../../input/text-file.ts";
import { isFolder, listFolder, readText } from "../files.ts";
import type { Outcome } from "./outcome.ts";

const PICTURE_NAME = /\.(?:png|jpe?g|webp)$/i;

/** A folder's names, a picture, or a text with its line numbers. */
export function readTask(path: string): Outcome {
  if (PICTURE_NAME.test(path)) return { json: { path }, lines: [path], pictures: [path] };
  const lines = isFolder(path)
    ? listFolder(path).map((name) => (isFolder(join(path, name)) ? `${name}/` : name))
    : linesOf(readText(path)).map((line, index) => `${index + 1}\t${line}`);
  return { json: { path, lines }, lines };
}
