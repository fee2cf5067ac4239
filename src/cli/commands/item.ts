import { basename, extname, join } from "node:path";
import { type Command, Option } from "commander";
import { dummyPicture } from "../../finish/item/dummy.ts";
import { itemFromDrawing } from "../../finish/item/from-drawing.ts";
import { InputError } from "../../input/problem.ts";
import { isFile } from "../../node/files.ts";
import { readDrawing, writeForDrawing } from "../../node/finish/drawings.ts";
import { Loader } from "../../node/loader.ts";
import { startFile } from "../../node/writing/edits.ts";
import { SLOTS, type Slot } from "../../recipe/slots.ts";
import { type DefineCommand, examples, forceOption, type Tell, wholeNumber } from "../command.ts";

interface Options {
  readonly template?: string;
  readonly out: string;
  readonly force?: boolean;
}

const EXPORT_EXAMPLE = "item export --out top-hat.png";
const IMPORT_EXAMPLE = "item import top-hat.png --slot headwear --out items";

export const define: DefineCommand = (command, tell) => {
  command
    .description("draw a wardrobe item in any pixel editor")
    .addHelpText("after", examples(EXPORT_EXAMPLE, IMPORT_EXAMPLE));
  defineExport(command.command("export"), tell);
  defineImport(command.command("import"), tell);
};

function defineExport(command: Command, tell: Tell): void {
  command
    .description("write a grey figure in each standing facing, to draw over")
    .option("--out <file>", "a .png or an .aseprite", "item.png")
    .option("--template <name-or-folder>", "the figure to draw over; default: mannequin")
    .option("--scale <n>", "how many times to enlarge it", wholeNumber(1, 32), 1)
    .addOption(forceOption())
    .addHelpText("after", examples(EXPORT_EXAMPLE))
    .action(async (options: Options & { scale: number }) => {
      const picture = dummyPicture(await new Loader(options).template(), options.scale);
      const warnings = writeForDrawing(options.out, picture, options.force);
      tell({
        json: { file: options.out, warnings },
        warnings,
        lines: [`Draw over ${options.out}. Facings that look left may stay blank.`],
      });
    });
}

function defineImport(command: Command, tell: Tell): void {
  command
    .description("turn that drawing into a recolourable item")
    .argument("<file>", "the drawing, at any scale")
    .addOption(new Option("--slot <slot>", "where it is worn").choices(SLOTS).makeOptionMandatory())
    .option("--out <path>", "a folder of items, or a .toml file", "items")
    .option("--template <name-or-folder>", "the figure that it was drawn over; default: mannequin")
    .option("--force", "replace the item if it exists, and keep a backup")
    .addHelpText("after", examples(IMPORT_EXAMPLE))
    .action(async (drawing: string, options: Options & { slot: Slot }) => {
      const file = /\.toml$/i.test(options.out)
        ? options.out
        : join(options.out, `${basename(drawing, extname(drawing))}.toml`);
      if (isFile(file) && !options.force)
        throw new InputError({ file, message: "this item exists; --force replaces it, and keeps a backup" });
      const { text, facings } = itemFromDrawing(
        await readDrawing(drawing),
        await new Loader(options).template(),
        options.slot,
        drawing,
      );
      const warnings = startFile(file, text, options.force);
      const name = basename(file, extname(file));
      tell({
        json: { file, name, facings, warnings },
        warnings,
        lines: [`Wrote ${file}, from the facings ${facings.join(", ")}. Wear it as item = "${name}".`],
      });
    });
}
