import { startRecipe } from "../../node/starter.ts";
import { type DefineCommand, examples } from "../command.ts";

export const define: DefineCommand = (command, tell) => {
  command
    .description("write a commented starter recipe")
    .argument("<name>", "the folder to make for it, or a .toml file")
    .option("--template <name-or-folder>", "the template that it dresses; default: the project's")
    .addHelpText("after", examples("new hero"))
    .action(async (name: string, options: { template?: string }) => {
      const file = await startRecipe(name, options.template);
      tell({
        json: { file },
        lines: [`Wrote ${file}. See it with: spriteskin preview ${JSON.stringify(name)}`],
      });
    });
};
