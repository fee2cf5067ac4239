import { startProject } from "../../node/starter.ts";
import { type DefineCommand, examples } from "../command.ts";

export const define: DefineCommand = (command, tell) => {
  command
    .description("start a project: a commented spriteskin.toml and a first recipe")
    .argument("[folder]", "where it goes", ".")
    .addHelpText("after", examples("init", "init my-game/art"))
    .action(async (folder: string) => {
      const files = await startProject(folder);
      const option = folder === "." ? "" : ` --project ${JSON.stringify(folder)}`;
      tell({
        json: { files },
        lines: [...files.map((file) => `Wrote ${file}.`), `Build it with: spriteskin build${option}`],
      });
    });
};
