import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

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
