import { basename, dirname, join } from "node:path";
import { emptyReport, InputError, inFileOrder, type Problem, type Report } from "../input/problem.ts";
import { characterFlaws, flawsToProblems, templateFlaws } from "../query/craft.ts";
import { findFlatRamps } from "../query/craft-colors.ts";
import type { FrameFlaw } from "../query/craft-subject.ts";
import { dress } from "../skin/dress.ts";
import { lintRecipe } from "../skin/lint/lint.ts";
import { isFile, readText } from "./files.ts";
import { Loader } from "./loader.ts";
import { findRecipe, recipeName } from "./recipes.ts";
import { bundledBuildNames, checkPoseFile, checkRig, isRigReference, loadRigTemplate } from "./rigs.ts";
import { isTemplateFolder, loadTemplateFolder } from "./template-folder.ts";

export interface CheckOptions {
  readonly loader?: Loader;
  /** List every flaw of craft, and not just the first few of each kind. */
  readonly all?: boolean;
}

const FLAWS_LISTED = 5;

/** Checks recipes, templates and rigs, and reports on all of them together. */
export async function check(references: readonly string[], options: CheckOptions = {}): Promise<Report> {
  const { loader = new Loader(), all = false } = options;
  const reports: Report[] = [];
  for (const reference of references) {
    const report = emptyReport();
    try {
      await checkOne(reference, { loader, all }, report);
      reports.push(report);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reports.push({ ...report, errors: [...error.problems] });
    }
  }
  // A problem with a file as a whole is put on its first line, so that every entry has one.
  const every = (kind: keyof Report): Problem[] =>
    inFileOrder(
      reports.flatMap((report) => report[kind].map((problem) => ({ ...problem, line: problem.line ?? 1 }))),
    );
  return { errors: every("errors"), warnings: every("warnings"), notes: every("notes") };
}

async function checkOne(reference: string, options: Required<CheckOptions>, report: Report): Promise<void> {
  const { loader, all } = options;
  const addFlaws = (flaws: readonly FrameFlaw[], file: string): void => {
    for (const problem of flawsToProblems(flaws, file, all ? flaws.length : FLAWS_LISTED))
      report.warnings.push(problem);
  };

  const folder = basename(reference) === "template.toml" ? dirname(reference) : reference;
  if (isTemplateFolder(folder)) {
    addFlaws(templateFlaws(await loadTemplateFolder(folder, report.warnings)), join(folder, "template.toml"));
  } else if (bundledBuildNames().includes(reference) || isRigReference(reference)) {
    Object.assign(report, checkRig(reference));
    if (report.errors.length === 0) addFlaws(templateFlaws(loadRigTemplate(reference)), reference);
  } else if (isPoseFile(reference)) {
    Object.assign(report, checkPoseFile(reference));
  } else {
    const path = findRecipe(reference);
    const outfit = await loader.loadLeniently(path, report);
    const canBeDressed = report.errors.length === 0;
    lintRecipe(outfit, report);
    if (!canBeDressed) return;
    report.warnings.push(...findFlatRamps(outfit.recipe));
    addFlaws(characterFlaws(dress(outfit, { name: recipeName(path) })), path);
  }
}

/** A pose file lists its frames, which no recipe does. */
function isPoseFile(path: string): boolean {
  return isFile(path) && /^\s*\[\[frames]]/m.test(readText(path).text);
}
