import { formatProblem } from "../../input/problem.ts";
import { check } from "../../node/check.ts";
import { Loader, type LoadOptions } from "../../node/loader.ts";
import { type DefineCommand, examples } from "../command.ts";
import { withLoadOptions } from "../recipe-options.ts";
import { count } from "../terminal.ts";

export const define: DefineCommand = (command, tell) => {
  withLoadOptions(command)
    .description("find mistakes in recipes, templates and rigs")
    .argument(
      "<paths...>",
      "recipes, items, templates, rigs, pose files or folders of props; bundled names work too",
    )
    .option("--all", "list every flaw of craft, not just the first few of each kind")
    .option("--out <folder>", "where pictures of stale paintings go", "out")
    .addHelpText("after", examples("check hero templates/villager"))
    .action(async (paths: string[], options: LoadOptions & { all?: boolean; out: string }) => {
      const report = await check(paths, { loader: new Loader(options), all: options.all, out: options.out });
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
