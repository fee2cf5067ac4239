import { bundledCharacterNames } from "../../node/recipes.ts";
import { bundledBuildNames } from "../../node/rigs.ts";
import { Wardrobe } from "../../node/wardrobe.ts";
import { SLOTS } from "../../recipe/slots.ts";
import { type DefineCommand, examples } from "../command.ts";

export const define: DefineCommand = (command, tell) => {
  command
    .description("name the bundled templates, characters and wardrobe items")
    .option("--items <folder>", "include this folder's items")
    .addHelpText("after", examples("list --json"))
    .action((options: { items?: string }) => {
      const templates = bundledBuildNames();
      const characters = bundledCharacterNames();
      const items = new Wardrobe()
        .all(options.items ? [options.items] : [])
        .map(({ name, slot, about, themes, colors }) => {
          return { name, slot, about, themes, colors: [...colors.keys()] };
        });
      const bySlot = SLOTS.map((slot) => ({
        slot,
        names: items.filter((item) => item.slot === slot).map(({ name }) => name),
      }));
      const lines = [
        `templates: ${templates.join(", ")}`,
        `characters: ${characters.join(", ")}`,
        "items:",
        ...bySlot
          .filter(({ names }) => names.length > 0)
          .map(({ slot, names }) => `  ${slot}: ${names.join(", ")}`),
      ];
      tell({ json: { templates, characters, items }, lines });
    });
};
