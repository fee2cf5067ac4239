import type { Command } from "commander";
import { findRecipe } from "../../node/find-recipe.ts";
import { importPaintings, type PaintImportOptions } from "../../node/finish/paint.ts";
import { type PaintExportRequest, paintExportTask, paintOutcome } from "../../node/tasks/paint.ts";
import { type DefineCommand, examples, type Tell, wholeNumber } from "../command.ts";
import { RECIPE_ARGUMENT, withLoadOptions } from "../recipe-options.ts";

const EXPORT_EXAMPLES = ["paint export hero walk/side/2", "paint export hero all --out hero.aseprite --link"];
const IMPORT_EXAMPLES = ["paint import hero walk--side--2.png"];

export const define: DefineCommand = (command, tell) => {
  command
    .description("finish frames by hand, in any pixel editor")
    .addHelpText("after", examples(...EXPORT_EXAMPLES, ...IMPORT_EXAMPLES));
  defineExport(command.command("export"), tell);
  defineImport(command.command("import"), tell);
};

function defineExport(command: Command, tell: Tell): void {
  withLoadOptions(command)
    .description("write frames for painting")
    .argument("<recipe>", RECIPE_ARGUMENT)
    .argument("[address]", "a frame (walk/side/2), a strip (walk/side), an animation, or all", "all")
    .option("--out <file>", "a .png or an .aseprite; default: a PNG named for the address")
    .option("--scale <n>", "how many times to enlarge a PNG", wholeNumber(1, 32), 1)
    .option("--link", "have `build` take in whatever is saved in this .aseprite")
    .option("--force", "replace a file that has been painted on, keeping a backup")
    .addHelpText("after", examples(...EXPORT_EXAMPLES))
    .action(async (reference: string, address: string, options: PaintExportRequest) =>
      tell(await paintExportTask(reference, address, options)),
    );
}

function defineImport(command: Command, tell: Tell): void {
  withLoadOptions(command)
    .description("take painted frames back, and store what changed")
    .argument("<recipe>", RECIPE_ARGUMENT)
    .argument("<files...>", "pictures at any scale, or .aseprite files")
    .option("--frame <address>", "where they go, if their names or tags do not say")
    .option("--for <key>", "share them with a build, a parent recipe or `any` character")
    .option("--ride <anchor>", "carry the changes on an anchor, such as head, through the strip")
    .option("--whole", "store whole frames, so that no later change to the recipe's shapes shows")
    .option("--add-colors", "give colours that no role has slots in the recipe")
    .option("--force", "take frames that fail their checks, and the file's side of a conflict")
    .option("--dry", "show the result, and write nothing")
    .addHelpText("after", examples(...IMPORT_EXAMPLES))
    .action(async (reference: string, files: string[], options: PaintImportOptions) => {
      tell(paintOutcome(await importPaintings(findRecipe(reference, options), files, options), options.dry));
    });
}
