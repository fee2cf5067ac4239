import { type HeadsRequest, headsTask } from "../../node/tasks/heads.ts";
import { type DefineCommand, examples, forceOption, wholeNumber } from "../command.ts";
import { RECIPE_ARGUMENT, withLoadOptions } from "../recipe-options.ts";

export const define: DefineCommand = (command, tell) => {
  withLoadOptions(command)
    .description("show each head grid beside the head that it lands on")
    .argument("<recipe>", RECIPE_ARGUMENT)
    .option("--out <path>", "a .png or a folder, for the picture; default: out/NAME")
    .option("--scale <n>", "how many times to enlarge the picture", wholeNumber(1, 32), 8)
    .addOption(forceOption())
    .addHelpText("after", examples("heads hero"))
    .action(async (reference: string, options: HeadsRequest) => tell(await headsTask(reference, options)));
};
