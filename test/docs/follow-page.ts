import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../../src/apps/cli/run.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { writeFile } from "../../src/project/writing/unguarded.ts";
import { type CodeBlock, readPage, spriteskinArguments } from "./pages.ts";

export interface RanCommand {
  readonly line: string;
  readonly code: number;
  readonly stderr: string;
}

export async function inFolder<T>(folder: string, job: () => Promise<T>): Promise<T> {
  const before = process.cwd();
  process.chdir(folder);
  try {
    return await job();
  } finally {
    process.chdir(before);
  }
}

function save({ mark, text }: CodeBlock, folder: string): void {
  const [action, path] = mark.split("=");
  if (action === "write") writeFile(nodeHost, join(folder, path), text);
  if (action === "append") appendFileSync(join(folder, path), `\n${text}`);
}

/** Saves a page's files, and runs none of its commands. */
export function savePageFiles(page: string, folder: string): void {
  for (const block of readPage(page).blocks) save(block, folder);
}

/** Saves a page's files and runs its spriteskin commands, in order. Its npm and Vite lines are left out. */
export function followPage(page: string, folder: string): Promise<RanCommand[]> {
  return inFolder(folder, async () => {
    const ran: RanCommand[] = [];
    for (const block of readPage(page).blocks) {
      const { language, text } = block;
      save(block, ".");
      for (const line of language === "sh" ? text.split("\n") : []) {
        const args = spriteskinArguments(line);
        if (!args) continue;
        const printed: string[] = [];
        const code = await run(args, { out: () => {}, err: (words) => printed.push(words) });
        ran.push({ line, code, stderr: printed.join("") });
      }
    }
    return ran;
  });
}
