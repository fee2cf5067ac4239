import { join } from "node:path";
import { linesOf } from "../../base/text-file.ts";
import { PICTURE_ENDING } from "../picture-names.ts";
import { argument, text } from "./option.ts";
import { defineTask } from "./task.ts";

export const readTask = defineTask({
  about: "give a folder's names, a picture, or a text with its line numbers",
  options: {
    path: argument(text("path", "a folder, a text file or a picture"), "."),
  },
  examples: [],
  run(host, { path }) {
    if (PICTURE_ENDING.test(path)) return { json: { path }, lines: [path], pictures: [path] };
    const lines = host.isFolder(path)
      ? host.listFolder(path).map((name) => (host.isFolder(join(path, name)) ? `${name}/` : name))
      : linesOf(host.readText(path)).map((line, index) => `${index + 1}\t${line}`);
    return { json: { path, lines }, lines };
  },
});
