import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { run } from "../../src/apps/cli/run.ts";

const folders = [];
afterAll(() => {
  // Windows holds a folder until a process that was just ended has let go of it.
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
});

/** Runs a command line in this process. `json` parses what it printed. */
export async function spriteskin(...args) {
  let stdout = "";
  let stderr = "";
  const code = await run(args, {
    out: (text) => {
      stdout += text;
    },
    err: (text) => {
      stderr += text;
    },
  });
  return { code, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** Node's arguments for the command line, as the same code that the tests import: compiled, or the sources. */
export const PROGRAM = process.env.npm_lifecycle_event?.startsWith("test")
  ? ["dist/cli/bin.js"]
  : ["--import=tsx", "src/apps/cli/bin.ts"];

/** Starts a command line that keeps running, in a process of its own. */
export const startSpriteskin = (...args) => spawn(process.execPath, [...PROGRAM, ...args]);

/** A scratch folder holding `files`. Returns a function that makes paths inside it. */
export function scratch(files = {}) {
  // As the system spells it: macOS's temporary folder is behind a link, and Windows's may have a short name.
  // An import reads words in a folder's name, and `mkdtemp`'s mixed case can spell a direction.
  const folder = join(realpathSync.native(tmpdir()), `spriteskin é k${randomBytes(6).toString("hex")}k`);
  mkdirSync(folder);
  folders.push(folder);
  const path = (...pieces) => join(folder, ...pieces);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  return path;
}
