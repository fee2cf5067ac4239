import { join } from "node:path";

/** The corpus is other people's files, so it is not in the repository. Without it, its tests are skipped. */
export const hasCorpus = Boolean(process.env.SPRITESKIN_CORPUS);

export const corpusPath = (...pieces) => join(process.env.SPRITESKIN_CORPUS ?? "", ...pieces);
