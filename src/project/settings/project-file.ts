import { basename, dirname, isAbsolute, join } from "node:path";
import type { Host } from "../host/host.ts";

export const PROJECT_FILE = "spriteskin.toml";

/** The nearest project file in or above a folder. A confined job looks no higher than its own folder. */
export function findProjectFile(host: Host, start: string): string | undefined {
  if (basename(start) === PROJECT_FILE && host.isFile(start)) return start;
  for (let folder = host.resolve(start); ; folder = dirname(folder)) {
    // Counted as `start` is, so that messages stay short.
    const file = join(isAbsolute(start) ? folder : host.relative(".", folder), PROJECT_FILE);
    if (host.isFile(file)) return file;
    if (dirname(folder) === folder || host.isConfinedTo(folder)) return undefined;
  }
}
