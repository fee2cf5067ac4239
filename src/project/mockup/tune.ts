import { InputError } from "../../base/problem.ts";
import type { Proposal } from "../../mockup/tune/proposal.ts";
import type { Host } from "../host/host.ts";
import { isSheetPath } from "../loading/recipes.ts";
import { applyEdits } from "../writing/edits.ts";
import { refuseBundled } from "./compare-files.ts";

/** Writes a search's proposal over the recipe, and says whether that changed it. */
export function applyProposal(host: Host, recipePath: string, { before, after }: Proposal<unknown>): boolean {
  refuseBundled(host, recipePath);
  if (isSheetPath(recipePath)) {
    const message = "a sheet cannot be changed; tune a recipe that `extends` it";
    throw new InputError({ file: recipePath, message });
  }
  if (after.text === before.text) return false;
  applyEdits(host, [{ path: recipePath, before: before.text, after: after.text }]);
  return true;
}
