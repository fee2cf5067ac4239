import type { Command } from "commander";

export const RECIPE_ARGUMENT = "a TOML file, a folder holding recipe.toml, or a bundled character's name";

/** Adds the options of `LoadOptions`, which every command that reads a recipe takes. */
export function withLoadOptions(command: Command): Command {
  return command
    .option("--template <name-or-folder>", "use this template in place of the recipe's")
    .option("--poses <folder>", "add this folder's pose files to the rig")
    .option("--items <folder>", "look in this folder for wardrobe items too")
    .option("--paintings <folder>", "the folder of shared paintings");
}
