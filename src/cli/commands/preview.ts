import { extname, join } from "node:path";
import { InvalidArgumentError } from "commander";
import { encodeGif } from "../../codecs/gif.ts";
import { previewFilm, previewSheet } from "../../export/preview.ts";
import { writeFile } from "../../node/files.ts";
import { writePng } from "../../node/images.ts";
import type { LoadOptions } from "../../node/loader.ts";
import { HEX_COLOR, hexToRgba, type Rgba, withAlpha } from "../../pixels/color.ts";
import { dress } from "../../skin/dress.ts";
import { commaList, type DefineCommand, examples, picturePath, wholeNumber } from "../command.ts";
import { loadOne, RECIPE_ARGUMENT, withLoadOptions } from "../recipe-options.ts";

interface Options extends LoadOptions {
  readonly out?: string;
  readonly gif?: boolean;
  readonly anims?: string[];
  readonly facings?: string[];
  readonly scale: number;
  readonly columns?: number;
  readonly background?: Rgba;
}

export const define: DefineCommand = (command, tell) => {
  withLoadOptions(command)
    .description("draw an enlarged contact sheet, or an animated GIF")
    .argument("<recipe>", RECIPE_ARGUMENT)
    .option("--out <path>", "a .png, a .gif or a folder; default: out/NAME")
    .option("--gif", "animate it")
    .option("--anims <names>", "only these animations", commaList)
    .option("--facings <names>", "only these facings", commaList)
    .option("--scale <n>", "how many times to enlarge it", wholeNumber(1, 32), 4)
    .option("--columns <n>", "how many strips stand side by side", wholeNumber(1, 64))
    .option("--background <hex>", "the colour behind it", opaqueColor)
    .addHelpText(
      "after",
      examples("preview hero --anims walk,run --scale 6", "preview hero --anims walk --gif"),
    )
    .action(async (reference: string, options: Options) => {
      const { name, outfit, warnings } = await loadOne(reference, options);
      const character = dress(outfit, { name });
      const file = picturePath(options.out ?? join("out", name), options.gif ? "preview.gif" : "preview.png");
      if (extname(file).toLowerCase() === ".gif") writeFile(file, encodeGif(previewFilm(character, options)));
      else writePng(file, previewSheet(character, options));
      tell({ json: { file, warnings }, lines: [file], warnings });
    });
};

function opaqueColor(text: string): Rgba {
  const hex = text.startsWith("#") ? text : `#${text}`;
  if (!HEX_COLOR.test(hex)) throw new InvalidArgumentError("Give a colour such as 202028.");
  return withAlpha(hexToRgba(hex), 255);
}
