import { InputError } from "../../../base/problem.ts";
import { rerunOnChange } from "../../../hosts/node/watch.ts";
import { BuildCache } from "../../../project/build/cache.ts";
import { buildFor, buildOutcome, buildTask, loadOptionsIn } from "../../../project/tasks/build.ts";
import { flag } from "../../../project/tasks/option.ts";
import { defineTask } from "../../../project/tasks/task.ts";

export const buildCommand = defineTask({
  ...buildTask,
  options: {
    ...buildTask.options,
    watch: flag("build again whenever a recipe or template is saved, or a recipe is added"),
  },
  examples: ["build hero --out sprites --watch", ...buildTask.examples],
  async run(host, { watch, ...request }, front) {
    if (!watch) return buildTask.run(host, request, front);
    let sources: string[] = [];
    const cache = new BuildCache(host);
    return rerunOnChange(async () => {
      const loader = cache.begin(loadOptionsIn(request));
      try {
        front.tell(await buildFor(cache, request, { loader }));
        sources = loader.watched;
      } catch (error) {
        // A recipe that is briefly missing, while an editor replaces it, must not end the watch.
        if (!(error instanceof InputError) || sources.length === 0) throw error;
        const nothing = { characters: [], props: [], painted: [], removed: [], refused: [], warnings: [] };
        front.tell(buildOutcome({ ...nothing, errors: error.problems }));
        sources = [...new Set([...sources, ...loader.watched])];
      }
      return sources;
    });
  },
});
