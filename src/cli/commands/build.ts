import { InvalidArgumentError, Option } from "commander";
import { FORMATS } from "../../export/formats.ts";
import { InputError } from "../../input/problem.ts";
import { unknownName } from "../../input/suggest.ts";
import { type BuildOptions, build, recipesToBuild } from "../../node/build.ts";
import { BuildMemory } from "../../node/build-memory.ts";
import { Loader, type LoadOptions } from "../../node/loader.ts";
import { buildOutcome } from "../../node/tasks/build.ts";
import { paintOutcome } from "../../node/tasks/paint.ts";
import { rerunOnChange } from "../../node/watch.ts";
import { commaList, type DefineCommand, examples, type Tell, wholeNumber } from "../command.ts";
import { withProgress } from "../progress.ts";
import { RECIPE_ARGUMENT, withLoadOptions } from "../recipe-options.ts";

interface Options extends LoadOptions, BuildOptions {
  readonly format?: string[];
  readonly watch?: boolean;
}

export const define: DefineCommand = (command, tell) => {
  withLoadOptions(command)
    .description("dress recipes and write their sprite sheets")
    .argument(
      "[recipes...]",
      `${RECIPE_ARGUMENT}; or a sheet.png; default: the project, or with none the bundled cast`,
    )
    .option("--out <folder>", "where each character's folder goes; default: the project's, or out")
    .option("--format <names>", `more files to write: ${Object.keys(FORMATS).join(", ")}`, formatList)
    .option("--anims <names>", "only these animations", commaList)
    .option("--facings <names>", "only these facings", commaList)
    .option("--scale <n>", "how many times to enlarge the pixels", wholeNumber(1, 16))
    .option("--padding <pixels>", "empty space between frames", wholeNumber(0, 64))
    .option("--extrude <pixels>", "repeat each frame's edge outward, against bleeding", wholeNumber(0, 16))
    .option("--pack", "trim the frames, store equal ones once, and pack them tightly")
    .option("--no-pack", "do not, whatever the project says")
    .option("--zip", "also bundle each character's folder as NAME.zip")
    .option("--no-zip", "do not, whatever the project says")
    .option("--prune", "delete the outputs that the project no longer makes")
    .addOption(
      new Option("--check", "write nothing, and fail if any output is missing, stale or left over").conflicts(
        ["watch", "prune"],
      ),
    )
    .option("--watch", "build again whenever a recipe or template is saved, or a recipe is added")
    .addHelpText(
      "after",
      examples(
        "build hero --out sprites --watch",
        "build hero --format godot,gif --anims idle,walk",
        "build --check",
      ),
    )
    .action(async (recipes: string[], options: Options) => {
      if (options.prune && recipes.length > 0)
        command.error("error: --prune is for the whole project, so name no recipes");
      if (options.watch) return watch(recipes, options, tell);
      const result = await withProgress("Building", (onProgress) =>
        build(recipes, { ...options, formats: options.format, loader: new Loader(options), onProgress }),
      );
      tell(buildOutcome(result, options.check));
    });
};

async function watch(recipes: readonly string[], options: Options, tell: Tell): Promise<never> {
  let sources: string[] = [];
  const memory = new BuildMemory();
  // Loaded only now, since a plain build has no use for it.
  const linked = new (await import("../../node/linked.ts")).LinkedFiles();
  return rerunOnChange(async () => {
    const loader = new Loader(options);
    try {
      for (const recipe of recipesToBuild(recipes, loader)) {
        // A recipe that cannot be read is reported by the build itself.
        const painted = await linked.importSaved(recipe, options).catch(ignoreBadInput);
        if (painted) tell(paintOutcome(painted));
      }
      tell(buildOutcome(await build(recipes, { ...options, formats: options.format, loader, memory })));
      sources = [...loader.sources, ...linked.savedAt.keys()];
    } catch (error) {
      // A recipe that is briefly missing, while an editor replaces it, must not end the watch.
      if (!(error instanceof InputError) || sources.length === 0) throw error;
      tell(buildOutcome({ characters: [], props: [], removed: [], errors: error.problems, warnings: [] }));
      sources = [...new Set([...sources, ...loader.sources])];
    }
    return sources;
  });
}

function ignoreBadInput(error: unknown): undefined {
  if (error instanceof InputError) return undefined;
  throw error;
}

function formatList(text: string, earlier: string[] | undefined): string[] {
  const names = commaList(text, earlier);
  const unknown = names.find((name) => !Object.hasOwn(FORMATS, name));
  if (unknown !== undefined)
    throw new InvalidArgumentError(unknownName("format", unknown, Object.keys(FORMATS)));
  return [...new Set(names)];
}
