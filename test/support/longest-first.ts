import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Vitest guesses a file's time from its length, and one of these that starts last leaves the other cores idle. */
const LONGEST = [
  "wardrobe/every-item",
  "golden/golden",
  "moves/strikes",
  "moves/moves",
  "writing/upgrade",
  "cameras/ground",
  "import/written-ways",
  "docs/manual",
  "browser/studio",
  "corpus/fit",
  "corpus/labelling",
];

export class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const usual = await super.sort(files);
    const longest = LONGEST.flatMap((name) =>
      usual.filter(({ moduleId }) => moduleId.endsWith(`/${name}.test.ts`)),
    );
    // Files that need a process of their own go before any that share one, or they would end it.
    const isolated = usual.filter(({ project }) => project.config.isolate);
    return [...new Set([...isolated, ...longest, ...usual])];
  }
}
