import type { Command } from "commander";
import { emptyReport, inFileOrder, type Problem } from "../input/problem.ts";
import { Loader, type LoadOptions } from "../node/loader.ts";
import { findRecipe, recipeName } from "../node/recipes.ts";
import type { Outfit } from "../skin/compile.ts";

export const RECIPE_ARGUMENT = "a TOML file, a folder holding recipe.toml, or a bundled character's name";

/** Adds the options of `LoadOptions`, which every command that reads a recipe takes. */
export function withLoadOptions(command: Command): Command {
  return command
    .option("--template <name-or-folder>", "use this template in place of the recipe's")
    .option("--poses <folder>", "add this folder's pose files to the rig")
    .option("--items <folder>", "look in this folder for wardrobe items too")
    .option("--paintings <folder>", "the folder of shared paintings");
}

export async function loadOne(
  reference: string,
  options: LoadOptions,
): Promise<{ name: string; outfit: Outfit; warnings: Problem[] }> {
  const path = findRecipe(reference);
  const report = emptyReport();
  const outfit = await new Loader(options).load(path, report);
  return { name: recipeName(path), outfit, warnings: inFileOrder(report.warnings) };
}
