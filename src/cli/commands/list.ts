import { bundledCharacterNames } from "../../node/recipes.ts";
import { bundledBuildNames } from "../../node/rigs.ts";
import { type DefineCommand, examples } from "../command.ts";

export const define: DefineCommand = (command, tell) => {
  command
    .description("name the bundled templates, characters and wardrobe items")
    .addHelpText("after", examples("list --json"))
    .action(() => {
      const templates = bundledBuildNames();
      const characters = bundledCharacterNames();
      const lines = [`templates: ${templates.join(", ")}`, `characters: ${characters.join(", ")}`];
      tell({ json: { templates, characters, items: [] }, lines });
    });
};
