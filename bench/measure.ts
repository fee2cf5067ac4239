import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "../src/base/statistics.ts";

/** One line of the report. */
export type Figure = readonly [what: string, result: string];

/** Returns a topic's figures. `corpus` is the folder of third-party files, when there is one. */
export type Benchmark = (corpus: string | undefined) => Promise<Figure[]>;

/** The median time of a job in milliseconds, after it has been warmed up. */
export function medianMs(job: () => unknown, runs = 31): number {
  for (let run = 0; run < Math.ceil(runs / 3); run++) job();
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    job();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[Math.floor(runs / 2)];
}

export async function inScratchFolder<T>(job: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "spriteskin-bench-"));
  try {
    return await job(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * The median milliseconds of several jobs, which take turns, so that a busy machine slows them all alike.
 * Each is given the number of its run, and the first third of the runs only warm it up.
 */
export async function sideBySide(jobs: readonly ((run: number) => unknown)[], runs = 30): Promise<number[]> {
  const times = jobs.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      await job(run);
      times[index].push(performance.now() - start);
    }
  }
  return times.map((own) => median(own.slice(Math.floor(runs / 3))));
}
