import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { packagePath } from "../src/hosts/node/package-root.ts";

export const PROGRAM = packagePath("dist", "cli", "bin.js");

/** The commit of the last release. */
export const RELEASE = "008c637";

/** The last line that a run prints. Its threads share one process, so this covers them all. */
const REPORT_USAGE = `data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))`;

export interface Run {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
  readonly printed: string;
}

/** A whole run of a command line, from its start to its exit. */
export function measuredRun(program: string, args: readonly string[], cwd?: string): Run {
  const start = performance.now();
  // A process starts with its parent's peak memory, so a small shell goes between.
  const line = ["-c", '"$@"; exit $?', "sh", process.execPath, "--import", REPORT_USAGE, program, ...args];
  const output = execFileSync("sh", line, {
    cwd,
    maxBuffer: 1 << 28,
    stdio: "pipe",
  });
  const seconds = (performance.now() - start) / 1000;
  const lines = String(output).trimEnd().split("\n");
  const usage: NodeJS.ResourceUsage = JSON.parse(lines.pop() ?? "");
  return {
    seconds,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: (usage.maxRSS * 1024) / 1e6,
    printed: lines.join("\n"),
  };
}

export function describeRun({ seconds, cpuSeconds, megabytes }: Run): string {
  return `${seconds.toFixed(2)} s, ${cpuSeconds.toFixed(2)} s of CPU, ${Math.round(megabytes)} MB at most`;
}

/** The last release's command line, which is built from git the first time and then kept in the user's cache. */
export function releasedProgram(): string {
  const folder = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "spriteskin", RELEASE);
  if (!existsSync(join(folder, "dist", "inputs.sha256"))) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const archive = execFileSync("git", ["archive", RELEASE], { cwd: packagePath(), maxBuffer: 1 << 28 });
    execFileSync("tar", ["-x"], { cwd: folder, input: archive });
    execFileSync("npm", ["ci", "--no-audit", "--no-fund"], { cwd: folder, stdio: "ignore" });
  }
  return join(folder, "dist", "cli", "bin.js");
}
