import { type CheckRequest, checkTask } from "../../node/tasks/check.ts";
import { type DefineCommand, examples } from "../command.ts";
import { withLoadOptions } from "../recipe-options.ts";

export const define: DefineCommand = (command, tell) => {
  withLoadOptions(command)
    .description("find mistakes in recipes, templates and rigs")
    .argument(
      "[paths...]",
      "recipes, items, templates, rigs, pose files or folders of props; bundled names work too; default: the project",
    )
    .option("--all", "list every flaw of craft, not just the first few of each kind")
    .option("--out <folder>", "where pictures of stale paintings go", "out")
    .addHelpText("after", examples("check", "check hero templates/villager"))
    .action(async (paths: string[], options: CheckRequest) => tell(await checkTask(paths, options)));
};
