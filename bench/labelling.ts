import { execFileSync } from "node:child_process";
import type { ImportRequest } from "../src/node/import.ts";
import { packagePath } from "../src/node/package-root.ts";
import { loadRigTemplate } from "../src/node/rigs.ts";
import { scoreLpc, scoreSides } from "../test/import/scoring.ts";
import { type Benchmark, type Figure, inScratchFolder } from "./measure.ts";

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

/** In a process of its own, so that the time includes starting up, posing the rig and learning from it. */
function runCommand({ source, ...options }: ImportRequest): void {
  const flags = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  execFileSync(process.execPath, [
    "--import",
    "tsx",
    packagePath("src", "cli", "bin.ts"),
    "import",
    source,
    ...flags,
  ]);
}

export const labelling: Benchmark = (corpus) =>
  inScratchFolder(async (folder) => {
    const scores = corpus ? Object.entries(await scoreLpc(corpus, folder, runCommand)) : [];
    const { side, limbAndSide } = await scoreSides(loadRigTemplate("mannequin"), folder);
    return [
      ...scores.map(
        ([keys, { accuracy, meanIou, seconds }]): Figure => [
          `LPC body, ${keys} keys: accuracy / mean IoU`,
          `${accuracy.toFixed(3)} / ${meanIou.toFixed(3)}, imported in ${seconds.toFixed(1)} s`,
        ],
      ),
      ["mannequin, a key a facing: right side", percent(side)],
      ["  counting limbs taken for the trunk as wrong", percent(limbAndSide)],
    ];
  });
