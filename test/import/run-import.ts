import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import type { ImportRequest } from "../../src/project/import/prepare.ts";

/** What `import --json` prints. */
export interface ImportReport extends Record<string, unknown> {
  readonly keys: readonly string[];
}

/**
 * Runs the compiled command in a process of its own. A benchmark then includes its start,
 * and a large sheet is spared the test runner's module wrappers, which make pixel loops several times slower.
 */
export async function runImport({ source, ...options }: ImportRequest): Promise<ImportReport> {
  const flags = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, String(value)],
  );
  const command = [packagePath("dist", "cli", "bin.js"), "import", source, ...flags, "--json"];
  const { stdout } = await promisify(execFile)(process.execPath, command, { cwd: packagePath() });
  return JSON.parse(stdout);
}
