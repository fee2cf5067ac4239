import { formatProblem } from "../../input/problem.ts";
import { check } from "../check.ts";
import { Loader, type LoadOptions } from "../loader.ts";
import { count, type Outcome } from "./outcome.ts";

export interface CheckRequest extends LoadOptions {
  readonly all?: boolean;
  readonly out?: string;
}

/** Checks recipes, items, templates, rigs and props. */
export async function checkTask(paths: string[], options: CheckRequest): Promise<Outcome> {
  const report = await check(paths, { loader: new Loader(options), all: options.all, out: options.out });
  const { errors, warnings, notes } = report;
  const summary = `${count(errors.length, "error")}, ${count(warnings.length, "warning")}`;
  return {
    json: report,
    errors,
    warnings,
    lines: [...notes.map((note) => `note: ${formatProblem(note)}`), summary],
  };
}
