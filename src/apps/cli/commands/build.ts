import { InputError } from "../../../base/problem.ts";
import { rerunOnChange } from "../../../hosts/node/watch.ts";
import { BuildMemory } from "../../../project/build/memory.ts";
import { Loader } from "../../../project/loading/loader.ts";
import { buildFor, buildOutcome, buildTask } from "../../../project/tasks/build.ts";
import { flag } from "../../../project/tasks/option.ts";
import { defineTask } from "../../../project/tasks/task.ts";

export const buildCommand = defineTask({
  ...buildTask,
  options: {
    ...buildTask.options,
    watch: flag("build again whenever a recipe or template is saved, or a recipe is added"),
  },
  examples: ["build hero --out sprites --watch", ...buildTask.examples],
  async run(host, request, front) {
    if (!request.watch) return buildTask.run(host, request, front);
    let sources: string[] = [];
    const memory = new BuildMemory();
    return rerunOnChange(async () => {
      const loader = new Loader(host, request);
      try {
        front.tell(await buildFor(request, { loader, memory }));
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
