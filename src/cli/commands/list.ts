import { type ListRequest, listTask } from "../../node/tasks/list.ts";
import { type DefineCommand, examples } from "../command.ts";

export const define: DefineCommand = (command, tell) => {
  command
    .description("name the bundled templates, characters and wardrobe items")
    .option("--items <folder>", "include this folder's items")
    .option("--long", "describe each item, and name its colour slots")
    .addHelpText("after", examples("list --json"))
    .action((options: ListRequest) => tell(listTask(options)));
};
