import { emptyReport, inFileOrder, type Problem } from "../../input/problem.ts";
import type { Outfit } from "../../skin/compile.ts";
import { findRecipe } from "../find-recipe.ts";
import { linkedWarnings } from "../finish/linked.ts";
import { Loader, type LoadOptions } from "../loader.ts";
import { recipeName } from "../recipes.ts";

export async function loadOne(
  reference: string,
  options: LoadOptions,
): Promise<{ name: string; outfit: Outfit; warnings: Problem[] }> {
  const path = findRecipe(reference, options);
  const report = emptyReport();
  const loader = new Loader(options);
  const outfit = await loader.load(path, report);
  const warnings = [...report.warnings, ...(await linkedWarnings(outfit.recipe, loader))];
  return { name: recipeName(path), outfit, warnings: inFileOrder(warnings) };
}
