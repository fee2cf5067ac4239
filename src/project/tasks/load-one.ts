import { emptyReport, inFileOrder, type Problem } from "../../base/problem.ts";
import type { Outfit } from "../../skin/compile.ts";
import { linkedWarnings } from "../finish/linked.ts";
import type { Host } from "../host/host.ts";
import { findRecipe } from "../loading/find-recipe.ts";
import { Loader } from "../loading/loader.ts";
import { recipeName } from "../loading/recipes.ts";
import type { LoadOptions } from "../settings/settings.ts";

export async function loadOne(
  host: Host,
  reference: string,
  options: LoadOptions,
): Promise<{ name: string; outfit: Outfit; warnings: Problem[] }> {
  const path = findRecipe(host, reference, options);
  const report = emptyReport();
  const loader = new Loader(host, options);
  const outfit = await loader.load(path, report);
  const warnings = [...report.warnings, ...(await linkedWarnings(outfit.recipe, loader))];
  return { name: recipeName(host, path), outfit, warnings: inFileOrder(warnings) };
}
