import { basename, dirname } from "node:path";
import { emptyReport, InputError, inFileOrder, type Problem, type Report } from "../input/problem.ts";
import { lintRecipe } from "../skin/lint/lint.ts";
import { Loader } from "./loader.ts";
import { findRecipe } from "./recipes.ts";
import { bundledBuildNames, checkRig, isRigReference } from "./rigs.ts";
import { isTemplateFolder, loadTemplateFolder } from "./template-folder.ts";

/** Checks recipes, templates and rigs, and reports on all of them together. */
export async function check(references: readonly string[], loader: Loader = new Loader()): Promise<Report> {
  const reports: Report[] = [];
  for (const reference of references) {
    const report = emptyReport();
    try {
      await checkOne(reference, loader, report);
      reports.push(report);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reports.push({ ...report, errors: [...error.problems] });
    }
  }
  // A problem with a file as a whole is put on its first line, so that every entry has one.
  const all = (kind: keyof Report): Problem[] =>
    inFileOrder(
      reports.flatMap((report) => report[kind].map((problem) => ({ ...problem, line: problem.line ?? 1 }))),
    );
  return { errors: all("errors"), warnings: all("warnings"), notes: all("notes") };
}

async function checkOne(reference: string, loader: Loader, report: Report): Promise<void> {
  const folder = basename(reference) === "template.toml" ? dirname(reference) : reference;
  if (isTemplateFolder(folder)) {
    await loadTemplateFolder(folder, report.warnings);
  } else if (bundledBuildNames().includes(reference) || isRigReference(reference)) {
    Object.assign(report, await checkRig(reference));
  } else {
    lintRecipe(await loader.loadLeniently(findRecipe(reference), report), report);
  }
}
