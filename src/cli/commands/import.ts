import type { ImportRequest } from "../../node/import/import.ts";
import { importTask } from "../../node/tasks/import.ts";
import { type DefineCommand, examples } from "../command.ts";

export const define: DefineCommand = (command, tell) => {
  command
    .description("turn an .aseprite file or a sprite sheet into a labelled template")
    .argument("<source>", "an .aseprite file, a PNG sheet, or an imported template to label again")
    .requiredOption("--out <dir>", "the template's folder; edits made there are kept")
    .option("--layout <layout>", "where a sheet's frames are: lpc, rpgmaker or a layout file")
    .option("--plan <plan>", "the body plan: humanoid, quadruped, blob, or a file that declares one")
    .option("--keys <png>", "key frames painted in the label colours, in the source's layout")
    .option("--credit <text>", "who drew it, and under what licence")
    .option(
      "--force",
      "replace edited label files and template.toml, and forget earlier keys; backups are kept",
    )
    .option("--dry-run", "write nothing, and name the animations and facings that would be dropped")
    .addHelpText(
      "after",
      examples(
        "import hero.aseprite --out templates/hero",
        "import body.png --layout lpc --keys keys.png --out templates/lpc",
        "import wolf.png --layout wolf.toml --plan quadruped --out templates/wolf",
      ),
    )
    .action(async (source: string, options: Omit<ImportRequest, "source">) => {
      tell(await importTask({ ...options, source }));
    });
};
