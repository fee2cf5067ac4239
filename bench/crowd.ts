import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { packagePath } from "../src/hosts/node/package-root.ts";
import { type Benchmark, type Figure, inScratchFolder } from "./measure.ts";

/** `SPRITESKIN_CROWD=1000` measures at full size. A smaller crowd spends more of its time warming up. */
const COUNT = Number(process.env.SPRITESKIN_CROWD ?? 200);

/** The last line that a run prints. Its threads share one process, so this covers them all. */
const REPORT_USAGE = `data:text/javascript,process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))`;

interface Run {
  readonly seconds: number;
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

/** Whole runs of the compiled command line, from its start to its exit. */
export const crowd: Benchmark = () =>
  inScratchFolder(async (folder): Promise<Figure[]> => {
    const one = run(join(folder, "one"), 1);
    const two = run(join(folder, "two"), 2);
    const resumed = run(join(folder, "two"), 2);
    return [
      [`${COUNT} members, one worker`, describe(one)],
      [`${COUNT} members, two workers`, describe(two)],
      ["two workers against one", `${(one.seconds / two.seconds).toFixed(2)}× as fast`],
      ["again, with every member finished", describe(resumed)],
    ];
  });

function run(out: string, workers: number): Run {
  const command = [packagePath("dist", "cli", "bin.js"), "crowd", "--out", out];
  const options = ["--count", String(COUNT), "--workers", String(workers)];
  const start = performance.now();
  const printed = execFileSync(process.execPath, ["--import", REPORT_USAGE, ...command, ...options]);
  const seconds = (performance.now() - start) / 1000;
  const usage: NodeJS.ResourceUsage = JSON.parse(String(printed).trimEnd().split("\n").at(-1) ?? "");
  return {
    seconds,
    cpuSeconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6,
    megabytes: (usage.maxRSS * 1024) / 1e6,
  };
}

function describe({ seconds, cpuSeconds, megabytes }: Run): string {
  return `${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} s of CPU, ${Math.round(megabytes)} MB at most`;
}
