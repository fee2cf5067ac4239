import { fitPicture } from "../mockup/fit.ts";
import { argument, flag, list, needed, text } from "./option.ts";
import { PROJECT_OPTIONS } from "./shared-options.ts";
import { defineTask } from "./task.ts";

export const fitTask = defineTask({
  about: "write a recipe for the character in a mockup",
  options: {
    mockup: argument(text("mockup", "a PNG, JPEG or WebP of one figure, or of a turnaround")),
    out: needed(text("folder", "where recipe.toml goes")),
    ...PROJECT_OPTIONS,
    views: list("facings", "the figures' facings in reading order, such as down,side,up"),
    template: text("name-or-folder", "the template to dress; default: the build that suits the mockup"),
    force: flag("replace a recipe that is already there, and keep a backup"),
  },
  examples: ["fit turnaround.png --out hero", "fit boy.png --views down_side_l --out boy"],
  activity: "Fitting",
  async run(host, { mockup, ...options }, { onProgress }) {
    const { recipe: _text, ...fit } = await fitPicture(host, mockup, { ...options, onProgress });
    const wearing = fit.items.length > 0 ? `, wearing ${fit.items.join(", ")}` : "";
    return {
      json: fit,
      warnings: fit.warnings,
      lines: [
        ...fit.notes.map((note) => `note: ${note}`),
        `Wrote ${fit.file}: ${fit.template}${wearing}.`,
        `See it with: spriteskin preview ${JSON.stringify(options.out)}`,
      ],
    };
  },
});
