import { emptyReport, inFileOrder, type Problem } from "../../input/problem.ts";
import type { Outfit } from "../../skin/compile.ts";
import { findRecipe } from "../find-recipe.ts";
import { linkedWarnings } from "../finish/linked.ts";
import type { Host } from "../host/host.ts";
import { Loader } from "../loader.ts";
import type { LoadOptions } from "../project/settings.ts";
import { recipeName } from "../recipes.ts";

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
