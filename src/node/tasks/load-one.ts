import { emptyReport, inFileOrder, type Problem } from "../../input/problem.ts";
import type { Outfit } from "../../skin/compile.ts";
import { Loader, type LoadOptions } from "../loader.ts";
import { findRecipe, recipeName } from "../recipes.ts";

export async function loadOne(
  reference: string,
  options: LoadOptions,
): Promise<{ name: string; outfit: Outfit; warnings: Problem[] }> {
  const path = findRecipe(reference);
  const report = emptyReport();
  const outfit = await new Loader(options).load(path, report);
  return { name: recipeName(path), outfit, warnings: inFileOrder(report.warnings) };
}
