import { describe, expect, test } from "vitest";
import { scoreLpc } from "../import/scoring.ts";
import { scratch } from "../support/cli.ts";
import { corpusPath, hasCorpus } from "../support/corpus.ts";

/** Three whole imports can outlast the usual limit on a busy machine. */
const SLOW_MACHINE_MS = 400_000;

describe.skipIf(!hasCorpus)("labelling the LPC body", () => {
  test(
    "against the parts that its artists' clothes cover, with no keys, four and twelve",
    async () => {
      const scores = await scoreLpc(corpusPath(), scratch()());
      const goals = [
        [0, 0.9, 0.75],
        [4, 0.924, 0.807],
        [12, 0.955, 0.87],
      ] as const;
      for (const [keys, accuracy, meanIou] of goals) {
        expect.soft(scores[keys].accuracy, `accuracy with ${keys} keys`).toBeGreaterThanOrEqual(accuracy);
        expect.soft(scores[keys].meanIou, `mean IoU with ${keys} keys`).toBeGreaterThanOrEqual(meanIou);
      }
    },
    SLOW_MACHINE_MS,
  );
});
