import { Option } from "commander";
import { type StepRequest, stepTask } from "../../node/tasks/step.ts";
import { type DefineCommand, examples, forceOption, wholeNumber } from "../command.ts";
import { withMockupOptions } from "../compare-options.ts";

export const define: DefineCommand = (command, tell) => {
  withMockupOptions(command)
    .description("keep a log of the work: record a step, list them, or go back to one")
    .option("--note <text>", "what this step was for")
    .addOption(new Option("--list", "list the steps, and record none").conflicts(["note", "back"]))
    .addOption(
      new Option("--back <step>", "return the recipe and its files to a step; the present is kept as another")
        .argParser(wholeNumber(1, 1_000_000))
        .conflicts("note"),
    )
    .addOption(forceOption())
    .addHelpText(
      "after",
      examples('step hero --note "darker boots"', "step hero --list", "step hero --back 3"),
    )
    .action(async (reference: string, options: StepRequest) => tell(await stepTask(reference, options)));
};
