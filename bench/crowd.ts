import { join } from "node:path";
import { type Benchmark, type Figure, inScratchFolder } from "./measure.ts";
import { describeRun, measuredRun, PROGRAM, type Run } from "./process.ts";

/** `SPRITESKIN_CROWD=1000` measures at full size. A smaller crowd spends more of its time warming up. */
const COUNT = Number(process.env.SPRITESKIN_CROWD ?? 200);

/** Whole runs of the compiled command line, from its start to its exit. */
export const crowd: Benchmark = () =>
  inScratchFolder(async (folder): Promise<Figure[]> => {
    const one = run(join(folder, "one"), 1);
    const two = run(join(folder, "two"), 2);
    const resumed = run(join(folder, "two"), 2);
    return [
      [`${COUNT} members, one worker`, describeRun(one)],
      [`${COUNT} members, two workers`, describeRun(two)],
      ["two workers against one", `${(one.seconds / two.seconds).toFixed(2)}× as fast`],
      ["again, with every member finished", describeRun(resumed)],
    ];
  });

function run(out: string, workers: number): Run {
  return measuredRun(PROGRAM, [
    "crowd",
    "--out",
    out,
    "--count",
    String(COUNT),
    "--workers",
    String(workers),
  ]);
}
