import { InvalidArgumentError, Option } from "commander";
import { FORMATS } from "../../export/formats.ts";
import { unknownName } from "../../input/suggest.ts";
import { type BuildOptions, build } from "../../node/build/build.ts";
import { Loader, type LoadOptions } from "../../node/loader.ts";
import { buildOutcome } from "../../node/tasks/build.ts";
import { commaList, type DefineCommand, examples, forceOption, wholeNumber } from "../command.ts";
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
    .option("--recipe", "have sheet.png carry its recipe, whatever the project says")
    .option("--no-recipe", "have it carry nothing, so that it cannot be reopened")
    .option("--prune", "delete the untouched outputs of earlier builds that this one does not make")
    .addOption(forceOption())
    .addOption(
      new Option("--check", "write nothing, and fail if any output is missing, stale or left over").conflicts(
        ["watch", "prune", "force"],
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
      const wanted = { ...options, formats: options.format };
      if (options.watch) return (await import("../watch-build.ts")).watchBuild(recipes, wanted, tell);
      const result = await withProgress("Building", (onProgress) =>
        build(recipes, { ...wanted, loader: new Loader(options), onProgress }),
      );
      tell(buildOutcome(result, options.check));
    });
};

function formatList(text: string, earlier: string[] | undefined): string[] {
  const names = commaList(text, earlier);
  const unknown = names.find((name) => !Object.hasOwn(FORMATS, name));
  if (unknown !== undefined)
    throw new InvalidArgumentError(unknownName("format", unknown, Object.keys(FORMATS)));
  return [...new Set(names)];
}
