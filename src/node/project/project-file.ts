import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { isConfinedTo } from "../confinement.ts";
import { isFile } from "../files.ts";

export const PROJECT_FILE = "spriteskin.toml";

/** The nearest project file in or above a folder. A confined job looks no higher than its own folder. */
export function findProjectFile(start: string): string | undefined {
  if (basename(start) === PROJECT_FILE && isFile(start)) return start;
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    // Counted as `start` is, so that messages stay short.
    const file = join(isAbsolute(start) ? folder : relative(resolve("."), folder), PROJECT_FILE);
    if (isFile(file)) return file;
    if (dirname(folder) === folder || isConfinedTo(folder)) return undefined;
  }
}
