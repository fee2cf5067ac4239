import { LIMITS } from "../../input/limits.ts";
import { type LabelsRequest, labelsTask } from "../../node/tasks/labels.ts";
import { type DefineCommand, examples, forceOption, wholeNumber } from "../command.ts";

export const define: DefineCommand = (command, tell) => {
  command
    .description("draw a template's labels for checking by eye, or pick the frames to paint as keys")
    .argument("<dir>", "a template's folder")
    .option("--png <file>", "write the labels in the source sheet's layout instead, in the label colours")
    .option(
      "--suggest <n>",
      "list the n frames most worth painting as keys instead",
      wholeNumber(1, LIMITS.frames),
    )
    .addOption(forceOption())
    .addHelpText(
      "after",
      examples(
        "labels templates/hero",
        "labels templates/hero --png keys.png",
        "labels templates/hero --suggest 8",
      ),
    )
    .action(async (path: string, options: LabelsRequest) => tell(await labelsTask(path, options)));
};
