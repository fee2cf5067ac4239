import { join } from "node:path";
import * as z from "zod";
import { InputError } from "../../base/problem.ts";
import { asMeant } from "../../base/suggest.ts";
import { encodeGif } from "../../codecs/gif.ts";
import { previewFilm, previewSheet } from "../../export/preview.ts";
import { HEX_COLOR, hexToRgba, withAlpha } from "../../pixels/color.ts";
import { dress } from "../../skin/dress.ts";
import { animationNamesOf } from "../../template/steps.ts";
import { bustFinder } from "../loading/busts.ts";
import { DEFAULT_OUT } from "../settings/project.ts";
import { writeOutput } from "../writing/outputs.ts";
import { writePicture } from "../writing/pictures.ts";
import { loadOne } from "./load-one.ts";
import { flag, oneOf, text, wholeNumber } from "./option.ts";
import { picturePath } from "./outcome.ts";
import { enlargement, FRAME_CHOICE, force, ONE_RECIPE } from "./shared-options.ts";
import { defineTask } from "./task.ts";

export const previewTask = defineTask({
  about: "draw an enlarged contact sheet, or an animated GIF",
  options: {
    ...ONE_RECIPE,
    out: text("path", "a .png, a .gif or a folder; default: out/NAME"),
    gif: flag("animate it"),
    portraits: {
      ...flag("instead, show the portrait in each expression, silent and talking"),
      excludes: ["gif"],
    },
    ...FRAME_CHOICE,
    scale: enlargement(4),
    columns: wholeNumber("n", "how many strips stand side by side", 1, 64),
    background: {
      ...oneOf("hex", "the colour behind it", z.string().regex(HEX_COLOR, "Give a colour such as 202028.")),
      fromText: (hex: string) => hex.replace(/^#?/, "#"),
    },
    force,
  },
  examples: [
    "preview hero --anims walk,run --scale 6",
    "preview hero --anims walk --gif",
    "preview hero --portraits",
  ],
  async run(host, { background, ...request }) {
    const { name, outfit, warnings } = await loadOne(host, request.recipe, request);
    const options = {
      ...request,
      anims: asMeant(request.anims, animationNamesOf(outfit.template.animations)),
      background: background === undefined ? undefined : withAlpha(hexToRgba(background), 255),
    };
    const usualName = options.portraits ? "portraits.png" : options.gif ? "preview.gif" : "preview.png";
    const out = options.out ?? join(DEFAULT_OUT, name);
    const file = isGifName(out) && !options.portraits ? out : picturePath(out, usualName);
    if (options.gif && !isGifName(file))
      throw new InputError({ file, message: "--gif writes a GIF, so give --out a .gif or a folder" });
    if (options.portraits) {
      const { portraitSheet } = await import("../../export/portrait/preview.ts");
      warnings.push(...writePicture(host, file, portraitSheet(outfit, bustFinder(host), options), options));
    } else if (isGifName(file)) {
      warnings.push(
        ...writeOutput(host, file, encodeGif(previewFilm(dress(outfit, { name }), options)), options),
      );
    } else {
      warnings.push(...writePicture(host, file, previewSheet(dress(outfit, { name }), options), options));
    }
    return { json: { file, warnings }, pictures: [file], lines: [file], warnings };
  },
});

function isGifName(path: string): boolean {
  return /\.gif$/i.test(path);
}
