import { join } from "node:path";
import { drawGuide } from "../../fit/guide.ts";
import { writePicture } from "../../node/images.ts";
import { DEFAULT_TEMPLATE, Loader } from "../../node/loader.ts";
import type { WriteOptions } from "../../node/writing/outputs.ts";
import { rgbaToHex } from "../../pixels/color.ts";
import { commaList, type DefineCommand, examples, forceOption } from "../command.ts";

interface Options extends WriteOptions {
  readonly template: string;
  readonly views?: string[];
  readonly out: string;
}

export const define: DefineCommand = (command, tell) => {
  command
    .description("draw a template's standing views for an image generator, and print a prompt")
    .option("--template <name-or-folder>", "the body to draw", DEFAULT_TEMPLATE)
    .option("--views <names>", "the facings to draw, in order; default: down,side,up,side_l", commaList)
    .option("--out <path>", "a .png, or a folder for guide.png", "out")
    .addOption(forceOption())
    .addHelpText(
      "after",
      examples("guide", "guide --template mannequin-slim --views down,side,up --out slim.png"),
    )
    .action(async (options: Options) => {
      const { template } = await new Loader({ template: options.template }).load({ path: "guide", text: "" });
      const { image, views, scale, key, prompt } = drawGuide(template, options.views);
      const file = /\.png$/i.test(options.out) ? options.out : join(options.out, "guide.png");
      const warnings = writePicture(file, image, options);
      const { width, height } = image;
      tell({
        json: { file, width, height, views, scale, key: rgbaToHex(key), prompt, warnings },
        warnings,
        lines: [`Wrote ${file}. Give it to an image generator with this prompt:`, "", prompt],
      });
    });
};
