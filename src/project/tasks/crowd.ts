import { dirname } from "node:path";
import type { Problem } from "../../base/problem.ts";
import { RECIPE_FILE } from "../loading/recipes.ts";
import { Outputs } from "../writing/outputs.ts";
import { flag, phrases, text, usually, wholeNumber } from "./option.ts";
import { count } from "./outcome.ts";
import { LOAD_OPTIONS } from "./shared-options.ts";
import { defineTask } from "./task.ts";

/** Who is in a crowd, and where they go. */
export const CROWD_CHOICE = {
  ...LOAD_OPTIONS,
  count: usually(16, wholeNumber("n", "how many", 1, 100_000)),
  seed: usually("1", text("text", "the same seed gives the same people")),
  out: usually("out/crowd", text("folder", "where each member's folder goes")),
  rules: text("file", "a TOML file of themes, weights and fixed choices"),
  herd: {
    ...phrases("coats", "make animals in these coats, such as wolf,dire-wolf"),
    excludes: ["template"],
  },
};

/** The recipes of `spriteskin crowd`, with no threads, so that every file goes through the given host. */
export const crowdRecipesTask = defineTask({
  about: "write the recipes of many different people, or of a herd of animals",
  options: { ...CROWD_CHOICE, force: flag("replace other recipes, and keep backups of what was edited") },
  examples: [],
  async run(host, order) {
    // Only now, since the command takes its options from this file and leaves the loading to its workers.
    const { CrowdPlan } = await import("../crowd-plan.ts");
    const { Loader } = await import("../loading/loader.ts");
    const { project, palette, poses, items, paintings, force } = order;
    const plan = await CrowdPlan.read(order, new Loader(host, { project, palette, poses, items, paintings }));
    const numbers = Array.from({ length: order.count }, (_, number) => number);
    if (!force) plan.refuseToReplace(numbers);

    const warnings: Problem[] = [];
    const members: string[] = [];
    for (const { number, path, text: content } of plan.likeWithLike(numbers)) {
      members[number] = dirname(path);
      const outputs = new Outputs(host, members[number], { job: "crowd", source: path, force });
      // Any sheets that a crowd left beside another recipe are of someone else.
      if (outputs.put([{ name: RECIPE_FILE, content }]).length > 0) outputs.prune([RECIPE_FILE]);
      warnings.push(...outputs.warnings);
    }
    return { json: { members }, lines: [`${count(members.length, "recipe")}:`, ...members], warnings };
  },
});
