import { InputError } from "../input/problem.ts";
import { type BuildOptions, build } from "../node/build/build.ts";
import { BuildMemory } from "../node/build/memory.ts";
import { Loader, type LoadOptions } from "../node/loader.ts";
import { buildOutcome } from "../node/tasks/build.ts";
import { rerunOnChange } from "../node/watch.ts";
import type { Tell } from "./command.ts";

/** Builds, and builds again whenever a source is saved. Never ends. */
export async function watchBuild(
  recipes: readonly string[],
  options: LoadOptions & BuildOptions,
  tell: Tell,
): Promise<never> {
  let sources: string[] = [];
  const memory = new BuildMemory();
  return rerunOnChange(async () => {
    const loader = new Loader(options);
    try {
      tell(buildOutcome(await build(recipes, { ...options, loader, memory })));
      sources = [...loader.sources];
    } catch (error) {
      // A recipe that is briefly missing, while an editor replaces it, must not end the watch.
      if (!(error instanceof InputError) || sources.length === 0) throw error;
      tell(
        buildOutcome({
          characters: [],
          props: [],
          painted: [],
          removed: [],
          refused: [],
          errors: error.problems,
          warnings: [],
        }),
      );
      sources = [...new Set([...sources, ...loader.sources])];
    }
    return sources;
  });
}
