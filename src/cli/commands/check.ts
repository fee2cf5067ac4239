import { formatProblem } from "../../input/problem.ts";
import { check } from "../../node/check.ts";
import { Loader, type LoadOptions } from "../../node/loader.ts";
import { type DefineCommand, examples } from "../command.ts";
import { withLoadOptions } from "../recipe-options.ts";
import { count } from "../terminal.ts";

export const define: DefineCommand = (command, tell) => {
  withLoadOptions(command)
    .description("find mistakes in recipes, templates and rigs")
    .argument("<paths...>", "recipes, template folders or rig folders; bundled names work too")
    .addHelpText("after", examples("check hero templates/villager"))
    .action(async (paths: string[], options: LoadOptions) => {
      const report = await check(paths, new Loader(options));
      const { errors, warnings, notes } = report;
      const summary = `${count(errors.length, "error")}, ${count(warnings.length, "warning")}`;
      tell({
        json: report,
        errors,
        warnings,
        lines: [...notes.map((note) => `note: ${formatProblem(note)}`), summary],
      });
    });
};
