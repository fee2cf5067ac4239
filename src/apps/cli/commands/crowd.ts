import * as z from "zod";
import type { CrowdOptions } from "../../../hosts/node/crowd/make-crowd.ts";
import { makeCrowd } from "../../../hosts/node/crowd/make-crowd.ts";
import { CROWD_CHOICE } from "../../../project/tasks/crowd.ts";
import type { Option } from "../../../project/tasks/option.ts";
import { flag, wholeNumber } from "../../../project/tasks/option.ts";
import { count } from "../../../project/tasks/outcome.ts";
import { carriesRecipe, FRAME_CHOICE } from "../../../project/tasks/shared-options.ts";
import { defineTask } from "../../../project/tasks/task.ts";

const SHARD_FORM = "Write it like 2/4, for the second of four shares.";

const shard: Option<CrowdOptions["shard"]> = {
  word: "i/n",
  about: "make only the i-th of n equal shares",
  schema: z
    .object({ index: z.int(), of: z.int().min(1, SHARD_FORM) }, SHARD_FORM)
    .refine(({ index, of }) => index <= of, SHARD_FORM),
  fromText(written) {
    const match = /^(\d+)\/(\d+)$/.exec(written);
    return match && { index: Number(match[1]), of: Number(match[2]) };
  },
};

export const crowdCommand = defineTask({
  about: "make many different, well-dressed people, or a herd of animals, from a seed",
  options: {
    ...CROWD_CHOICE,
    anims: { ...FRAME_CHOICE.anims, excludes: ["recipesOnly"] },
    shard,
    workers: wholeNumber("n", "how many threads; default: one a core, up to two", 1, 64),
    recipesOnly: flag("write no sheets, as when a project will build them"),
    recipe: carriesRecipe,
    force: flag("replace other recipes and edited files, and keep backups of what was edited"),
  },
  examples: [
    "crowd --count 64 --seed 7 --out villagers --rules village.toml",
    "crowd --template sheep --out flock",
  ],
  activity: "Dressing",
  async run(_, options, { onProgress }) {
    const result = await makeCrowd({ ...options, onProgress });
    const kept = result.kept > 0 ? ` (${result.kept} already finished)` : "";
    const line = `${count(result.members.length, "member")}${kept} in ${options.out}; see ${result.overview}`;
    return { json: result, lines: [line], warnings: result.warnings };
  },
});
