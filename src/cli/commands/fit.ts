import type { FitOptions } from "../../node/fit/fit.ts";
import { fitTask } from "../../node/tasks/fit.ts";
import { commaList, type DefineCommand, examples } from "../command.ts";
import { withProgress } from "../progress.ts";
import { withProjectOptions } from "../recipe-options.ts";

export const define: DefineCommand = (command, tell) => {
  withProjectOptions(command)
    .description("write a recipe for the character in a mockup")
    .argument("<mockup>", "a PNG, JPEG or WebP of one figure, or of a turnaround")
    .requiredOption("--out <folder>", "where recipe.toml goes")
    .option("--views <facings>", "the figures' facings in reading order, such as down,side,up", commaList)
    .option("--template <name-or-folder>", "the template to dress; default: the build that suits the mockup")
    .option("--force", "replace a recipe that is already there, and keep a backup")
    .addHelpText(
      "after",
      examples("fit turnaround.png --out hero", "fit boy.png --views down_side_l --out boy"),
    )
    .action(async (mockup: string, options: FitOptions) =>
      tell(await withProgress("Fitting", (onProgress) => fitTask(mockup, { ...options, onProgress }))),
    );
};
