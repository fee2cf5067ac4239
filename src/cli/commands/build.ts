import { InvalidArgumentError } from "commander";
import type { ExportOptions } from "../../export/export-files.ts";
import { FORMATS } from "../../export/formats.ts";
import { InputError } from "../../input/problem.ts";
import { unknownName } from "../../input/suggest.ts";
import { type BuildResult, build } from "../../node/build.ts";
import { Loader, type LoadOptions } from "../../node/loader.ts";
import { findRecipe } from "../../node/recipes.ts";
import { buildOutcome } from "../../node/tasks/build.ts";
import { paintOutcome } from "../../node/tasks/paint.ts";
import { rerunOnChange } from "../../node/watch.ts";
import { commaList, type DefineCommand, examples, wholeNumber } from "../command.ts";
import { RECIPE_ARGUMENT, withLoadOptions } from "../recipe-options.ts";

interface Options extends LoadOptions, ExportOptions {
  readonly out: string;
  readonly format?: string[];
  readonly zip?: boolean;
  readonly watch?: boolean;
}

export const define: DefineCommand = (command, tell) => {
  withLoadOptions(command)
    .description("dress recipes and write their sprite sheets")
    .argument("[recipes...]", `${RECIPE_ARGUMENT}; or a sheet.png; default: the bundled cast`)
    .option("--out <folder>", "where each character's folder goes", "out")
    .option("--format <names>", `more files to write: ${Object.keys(FORMATS).join(", ")}`, formatList)
    .option("--anims <names>", "only these animations", commaList)
    .option("--facings <names>", "only these facings", commaList)
    .option("--scale <n>", "how many times to enlarge the pixels", wholeNumber(1, 16))
    .option("--padding <pixels>", "empty space between frames", wholeNumber(0, 64))
    .option("--extrude <pixels>", "repeat each frame's edge outward, against bleeding", wholeNumber(0, 16))
    .option("--pack", "trim the frames, store equal ones once, and pack them tightly")
    .option("--zip", "also bundle each character's folder as NAME.zip")
    .option("--watch", "build again whenever a recipe or template is saved")
    .addHelpText(
      "after",
      examples("build hero --out sprites --watch", "build hero --format godot,gif --anims idle,walk"),
    )
    .action(async (recipes: string[], options: Options) => {
      const buildWith = (loader: Loader): Promise<BuildResult> =>
        build(recipes, { ...options, formats: options.format, loader });
      if (!options.watch) return tell(buildOutcome(await buildWith(new Loader(options))));

      let sources: string[] = [];
      // Loaded only now, since a plain build has no use for it.
      const linked = new (await import("../../node/linked.ts")).LinkedFiles();
      await rerunOnChange(async () => {
        const loader = new Loader(options);
        try {
          for (const recipe of recipes.map(findRecipe)) {
            // A recipe that cannot be read is reported by the build itself.
            const painted = await linked.importSaved(recipe, options).catch(ignoreBadInput);
            if (painted) tell(paintOutcome(painted));
          }
          tell(buildOutcome(await buildWith(loader)));
          sources = [...loader.sources, ...linked.savedAt.keys()];
        } catch (error) {
          // A recipe that is briefly missing, while an editor replaces it, must not end the watch.
          if (!(error instanceof InputError) || sources.length === 0) throw error;
          tell(buildOutcome({ characters: [], errors: error.problems, warnings: [] }));
        }
        return sources;
      });
    });
};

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
