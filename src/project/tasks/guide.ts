import { drawGuide } from "../../mockup/guide.ts";
import { rgbaToHex } from "../../pixels/color.ts";
import { Loader } from "../loading/loader.ts";
import { DEFAULT_OUT, DEFAULT_TEMPLATE } from "../settings/project.ts";
import { writePicture } from "../writing/pictures.ts";
import { list, text, usually } from "./option.ts";
import { picturePath } from "./outcome.ts";
import { force } from "./shared-options.ts";
import { defineTask } from "./task.ts";

export const guideTask = defineTask({
  about: "draw a template's standing views for an image generator, and print a prompt",
  options: {
    template: usually(DEFAULT_TEMPLATE, text("name-or-folder", "the body to draw")),
    views: list("names", "the facings to draw, in order; default: down,side,up,side_l"),
    out: usually(DEFAULT_OUT, text("path", "a .png, or a folder for guide.png")),
    force,
  },
  examples: ["guide", "guide --template mannequin-slim --views down,side,up --out slim.png"],
  async run(host, options) {
    const { image, views, scale, key, prompt } = drawGuide(
      await new Loader(host, options).template(),
      options.views,
    );
    const file = picturePath(options.out, "guide.png");
    const warnings = writePicture(host, file, image, options);
    const { width, height } = image;
    return {
      json: { file, width, height, views, scale, key: rgbaToHex(key), prompt, warnings },
      pictures: [file],
      lines: [`Wrote ${file}. Give it to an image generator with this prompt:`, "", prompt],
      warnings,
    };
  },
});
