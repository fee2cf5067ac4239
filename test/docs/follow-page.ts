import { appendFileSync } from "node:fs";
import { run } from "../../src/apps/cli/run.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { writeFile } from "../../src/project/writing/unguarded.ts";
import { readPage, spriteskinArguments } from "./pages.ts";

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

/** Saves a page's files and runs its spriteskin commands, in order. Its npm and Vite lines are left out. */
export function followPage(page: string, folder: string): Promise<RanCommand[]> {
  return inFolder(folder, async () => {
    const ran: RanCommand[] = [];
    for (const { language, mark, text } of readPage(page).blocks) {
      const [action, path] = mark.split("=");
      if (action === "write") writeFile(nodeHost, path, text);
      if (action === "append") appendFileSync(path, `\n${text}`);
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
