import { InputError, type Problem } from "../../base/problem.ts";
import type { ImportedFrame } from "../finish/import-file.ts";
import { type Change, Refusal } from "../writing/outputs.ts";
import type { BuildFolder } from "./folder.ts";

/** What one step of a build has to tell. */
export interface Findings {
  readonly errors: Problem[];
  readonly warnings: Problem[];
  /** The frames that were taken in from linked Aseprite files. */
  readonly painted: ImportedFrame[];
}

export interface Attempt<Result> extends Findings {
  /** Undefined if the step was stopped. */
  readonly result?: Result;
  readonly changes: readonly Change[];
  /** The files that are not ours and stood in the way. */
  readonly refused: readonly string[];
}

/** Runs a step that writes to a folder. Bad input stops that step, and not the build. */
export async function attempt<Result>(
  folder: BuildFolder,
  step: (found: Findings) => Result | Promise<Result>,
): Promise<Attempt<Result>> {
  const found: Findings = { errors: [], warnings: [], painted: [] };
  let result: Result | undefined;
  let refused: string[] = [];
  try {
    result = await step(found);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    found.errors.push(...error.problems);
    if (error instanceof Refusal) refused = error.problems.map(({ file }) => file);
  }
  found.warnings.push(...folder.takeWarnings());
  return { ...found, result, changes: folder.takeChanges(), refused };
}
