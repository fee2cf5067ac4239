import { loadRigTemplate } from "../src/node/rigs.ts";
import { scoreLpc, scoreSides } from "../test/import/scoring.ts";
import { type Benchmark, type Figure, inScratchFolder } from "./measure.ts";

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export const labelling: Benchmark = (corpus) =>
  inScratchFolder(async (folder) => {
    const scores = corpus ? Object.entries(await scoreLpc(corpus, folder)) : [];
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
