import type { ReviewOptions } from "../../node/fit/review.ts";
import { reviewTask } from "../../node/tasks/review.ts";
import { type DefineCommand, examples, forceOption } from "../command.ts";
import { RECIPE_ARGUMENT, withLoadOptions } from "../recipe-options.ts";

export const define: DefineCommand = (command, tell) => {
  withLoadOptions(command)
    .description("draw each facing with the review questions, and take in the answers")
    .argument("<recipe>", RECIPE_ARGUMENT)
    .option("--out <folder>", "for the pictures and the form; default: out/NAME/review")
    .option("--answers <file>", "a filled-in form, whose answers are kept beside the recipe")
    .addOption(forceOption())
    .addHelpText("after", examples("review hero", "review hero --answers out/hero/review/questions.toml"))
    .action(async (reference: string, options: ReviewOptions) => tell(await reviewTask(reference, options)));
};
