import { formatProblem } from "../../base/problem.ts";
import { check } from "../check/check.ts";
import { Loader } from "../loading/loader.ts";
import { DEFAULT_OUT } from "../settings/project.ts";
import { argument, flag, several, text, usually } from "./option.ts";
import { count } from "./outcome.ts";
import { LOAD_OPTIONS } from "./shared-options.ts";
import { defineTask } from "./task.ts";

export const checkTask = defineTask({
  about: "find mistakes in recipes, templates, rigs, props and scenes",
  options: {
    paths: argument(
      several(
        "paths",
        "recipes, items, templates, rigs, pose files, scenes or folders of props; bundled names work too; default: the project",
      ),
      [],
    ),
    ...LOAD_OPTIONS,
    props: text("folder", "check scenes against this set of props"),
    all: flag("list each flaw of craft in every frame that shows it, not once for each cause"),
    out: usually(DEFAULT_OUT, text("folder", "where pictures of stale paintings go")),
  },
  examples: ["check", "check hero templates/villager"],
  async run(host, { paths, ...options }) {
    const report = await check(host, paths, {
      loader: new Loader(host, options),
      all: options.all,
      out: options.out,
      props: options.props,
    });
    const { errors, warnings, notes } = report;
    const summary = `${count(errors.length, "error")}, ${count(warnings.length, "warning")}`;
    return {
      json: report,
      errors,
      warnings,
      lines: [...notes.map((note) => `note: ${formatProblem(note)}`), summary],
    };
  },
});
