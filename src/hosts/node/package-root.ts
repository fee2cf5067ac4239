import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** This is two folders down in `src`, in `dist` and in the bundled command line alike. */
const CODE_ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A path in the code that is running: `dist`, or `src` when it runs from the sources. */
export function codePath(...pieces: string[]): string {
  return join(CODE_ROOT, ...pieces);
}

/** A path inside the installed package. */
export function packagePath(...pieces: string[]): string {
  return codePath("..", ...pieces);
}
