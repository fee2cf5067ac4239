import { basename, dirname, join } from "node:path";
import { findStalePaintings } from "../finish/stale.ts";
import { emptyReport, InputError, inFileOrder, type Problem, type Report } from "../input/problem.ts";
import type { TextFile } from "../input/text-file.ts";
import { tomlString } from "../input/toml.ts";
import { characterFlaws, flawsToProblems, templateFlaws } from "../query/craft.ts";
import { findFlatRamps } from "../query/craft-colors.ts";
import type { FrameFlaw } from "../query/craft-subject.ts";
import { findIdleRules } from "../query/explain.ts";
import { labelFlaws } from "../query/label-checks.ts";
import { dress } from "../skin/dress.ts";
import { lintRecipe } from "../skin/lint/lint.ts";
import { isFile, readText } from "./files.ts";
import { writePng } from "./images.ts";
import { Loader } from "./loader.ts";
import { isPropsFolder, loadProps } from "./props.ts";
import { findRecipe, isSheetPath, recipeName } from "./recipes.ts";
import { bundledBuildNames, checkPoseFile, checkRig, isRigReference, loadRigTemplate } from "./rigs.ts";
import { isTemplateFolder, loadTemplateFolder } from "./template-folder.ts";

export interface CheckOptions {
  readonly loader?: Loader;
  /** List every flaw of craft, and not just the first few of each kind. */
  readonly all?: boolean;
  /** Where pictures of stale paintings go. Default `out`. */
  readonly out?: string;
}

const FLAWS_LISTED = 5;

/** Checks recipes, items, templates, rigs and props, and reports on all of them together. */
export async function check(references: readonly string[], options: CheckOptions = {}): Promise<Report> {
  const { loader = new Loader(), all = false, out = "out" } = options;
  const reports: Report[] = [];
  for (const reference of references) {
    const report = emptyReport();
    try {
      await checkOne(reference, { loader, all, out }, report);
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

  const folder = ["template.toml", "props.toml"].includes(basename(reference))
    ? dirname(reference)
    : reference;
  if (isPropsFolder(folder)) {
    loadProps(folder, report);
  } else if (isTemplateFolder(folder)) {
    const template = await loadTemplateFolder(folder, report.warnings);
    addFlaws([...labelFlaws(template), ...templateFlaws(template)], join(folder, "template.toml"));
  } else if (bundledBuildNames().includes(reference) || isRigReference(reference)) {
    Object.assign(report, checkRig(reference));
    if (report.errors.length === 0) addFlaws(templateFlaws(loadRigTemplate(reference)), reference);
  } else if (hasKey(reference, "frames")) {
    Object.assign(report, checkPoseFile(reference));
  } else {
    const path = findRecipe(reference);
    const outfit = await loader.loadLeniently(hasKey(path, "slot") ? recipeWearing(path) : path, report);
    const canBeDressed = report.errors.length === 0;
    lintRecipe(outfit, report);
    if (!canBeDressed) return;
    report.warnings.push(...findFlatRamps(outfit.recipe));
    const character = dress(outfit, { name: recipeName(path) });
    report.warnings.push(...findIdleRules(outfit, character));
    for (const { painting, address, changed, draw } of findStalePaintings({ outfit, character })) {
      const picture = join(options.out, recipeName(path), "stale", `${basename(painting.path, ".toml")}.png`);
      writePng(picture, draw());
      const message = `stale: ${changed} px under this painting of ${address} have changed since it was made; see ${picture}`;
      report.warnings.push({ file: painting.path, message });
    }
    addFlaws(characterFlaws(character), path);
  }
}

/** An item is checked by wearing it. */
function recipeWearing(itemPath: string): TextFile {
  return { path: itemPath, text: `items = "."\nwear = [{ item = ${tomlString(recipeName(itemPath))} }]` };
}

/** Whether a TOML file has a top-level key or list: `frames` marks a pose, and `slot` an item. */
function hasKey(path: string, key: "frames" | "slot"): boolean {
  if (!isFile(path) || isSheetPath(path)) return false;
  const { text } = readText(path);
  const [topLevel] = text.split(/^\s*\[/m);
  return new RegExp(`^\\s*${key}\\s*=`, "m").test(topLevel) || text.includes(`[[${key}]]`);
}
