import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { spriteskin } from "../support/cli.ts";
import { contentsOf } from "../support/files.ts";

export function put(file, content) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

export const read = (file) => readFileSync(file, "latin1");

/** Every backup below a folder, by its path inside its folder of backups. */
export const backupsIn = (folder) =>
  Object.fromEntries(
    Object.entries(contentsOf(folder))
      .filter(([name]) => name.includes(".spriteskin-backups"))
      .map(([name, content]) => [name.split(".spriteskin-backups/")[1], content]),
  );

/** Runs a command line as someone who works in a folder would. */
export async function runIn(folder, ...args) {
  const start = process.cwd();
  process.chdir(folder);
  try {
    return await spriteskin(...args);
  } finally {
    process.chdir(start);
  }
}
