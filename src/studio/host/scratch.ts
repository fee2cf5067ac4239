import { join } from "pathe";
import { writeFile } from "../../node/files.ts";
import { SCRATCH } from "./mounts.ts";

/** Keeps a file that a job needs on the way, apart from the user's, and returns its path. */
export function putInScratch(name: string, content: string | Uint8Array): string {
  const path = join(SCRATCH, join("/", name));
  writeFile(path, content);
  return path;
}
