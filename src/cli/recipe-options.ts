import type { Command } from "commander";

export const RECIPE_ARGUMENT = "a TOML file, a folder holding recipe.toml, or a bundled character's name";

/** Adds the options that choose a project and a palette. */
export function withProjectOptions(command: Command): Command {
  return command
    .option("--project <folder>", "look for spriteskin.toml from here upward; default: the working folder")
    .option("--palette <file>", "draw only in the colours of this .gpl, .hex, .pal, .png or .aseprite file")
    .option("--no-palette", "leave colours as they are written, whatever the project says");
}

/** Adds the options of `LoadOptions`, which every command that reads a recipe takes. */
export function withLoadOptions(command: Command): Command {
  return withProjectOptions(command)
    .option("--template <name-or-folder>", "use this template in place of the recipe's")
    .option("--poses <folder>", "add this folder's pose files to the rig")
    .option("--items <folder>", "look in this folder for wardrobe items too")
    .option("--paintings <folder>", "the folder of shared paintings");
}
