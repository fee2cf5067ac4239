import { InvalidArgumentError } from "commander";
import { type PreviewRequest, previewTask } from "../../node/tasks/preview.ts";
import { HEX_COLOR, hexToRgba, type Rgba, withAlpha } from "../../pixels/color.ts";
import { commaList, type DefineCommand, examples, forceOption, wholeNumber } from "../command.ts";
import { RECIPE_ARGUMENT, withLoadOptions } from "../recipe-options.ts";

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
    .addOption(forceOption())
    .addHelpText(
      "after",
      examples("preview hero --anims walk,run --scale 6", "preview hero --anims walk --gif"),
    )
    .action(async (reference: string, options: PreviewRequest) =>
      tell(await previewTask(reference, options)),
    );
};

function opaqueColor(text: string): Rgba {
  const hex = text.startsWith("#") ? text : `#${text}`;
  if (!HEX_COLOR.test(hex)) throw new InvalidArgumentError("Give a colour such as 202028.");
  return withAlpha(hexToRgba(hex), 255);
}
