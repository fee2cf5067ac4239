import { join } from "node:path";
import { fileURLToPath } from "node:url";

const PACKAGE_ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A path inside the installed package. */
export function packagePath(...pieces: string[]): string {
  return join(PACKAGE_ROOT, ...pieces);
}
