import type { Proposal } from "../../fit/tune/workbench.ts";
import { InputError } from "../../input/problem.ts";
import { writeFile } from "../files.ts";
import { readToEdit, refuseBundled } from "./compare-files.ts";

/** Writes a search's proposal over the recipe, and says whether that changed it. */
export function applyProposal(recipePath: string, { before, after }: Proposal<unknown>): boolean {
  refuseBundled(recipePath);
  if (after.text === before.text) return false;
  if (readToEdit(recipePath).text !== before.text) {
    const message = "the recipe was edited during the search, so nothing was written; run it again";
    throw new InputError({ file: recipePath, message });
  }
  writeFile(recipePath, after.text);
  return true;
}
