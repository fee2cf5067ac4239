import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Benchmark, Figure } from "./measure.ts";

export interface Cost {
  readonly ms: number;
  readonly megabytes: number;
}

const JOB = fileURLToPath(new URL("./scaling-job.ts", import.meta.url));
const CASES = {
  frames: "10× the frames (7,280), to four files",
  rules: "10× the rules (400), to four files",
  cell: "9× a cell's area (144 px a side)",
  picture: "10× a mockup's area, snapped",
};

/** Each job runs in a process of its own, so that its peak memory is its own. Linear growth is 10× or less. */
export const scaling: Benchmark = async () =>
  Object.entries(CASES).map(([name, what]): Figure => {
    const [usual, larger] = [1, 10].map((times): Cost => {
      const args = ["--import=tsx", JOB, name, String(times)];
      return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
    });
    const growth = (key: keyof Cost, unit: string): string =>
      `${(larger[key] / usual[key]).toFixed(1)}× (${usual[key].toFixed(0)} to ${larger[key].toFixed(0)} ${unit})`;
    return [what, `time ${growth("ms", "ms")}, peak memory ${growth("megabytes", "MB")}`];
  });
