import { join } from "node:path";
import type { Subject } from "../../finish/slots.ts";
import { findRecipe, isRecipe } from "../../node/find-recipe.ts";
import { loadSubject } from "../../node/finish/paint.ts";
import { atRevision } from "../../node/finish/revision.ts";
import { writePicture } from "../../node/images.ts";
import { Loader, type LoadOptions } from "../../node/loader.ts";
import { recipeName } from "../../node/recipes.ts";
import type { WriteOptions } from "../../node/writing/outputs.ts";
import { diffCharacters, type FrameDifference } from "../../query/diff.ts";
import { type DefineCommand, examples, forceOption, picturePath, wholeNumber } from "../command.ts";
import { RECIPE_ARGUMENT, withLoadOptions } from "../recipe-options.ts";
import { firstLines } from "../terminal.ts";

interface Options extends LoadOptions, WriteOptions {
  readonly out?: string;
  readonly scale: number;
}

export const define: DefineCommand = (command, tell) => {
  withLoadOptions(command)
    .description("show which frames differ between two recipes, or since a git revision")
    .argument("<a>", RECIPE_ARGUMENT)
    .argument("[b]", "another recipe, or a git revision of the first", "HEAD")
    .option("--out <path>", "a .png or a folder, for the picture; default: out/NAME")
    .option("--scale <n>", "how many times to enlarge the picture", wholeNumber(1, 32), 4)
    .addOption(forceOption())
    .addHelpText("after", examples("diff courier courier-glitch", "diff hero HEAD~1"))
    .action(async (a: string, b: string, options: Options) => {
      const [recipe, other] = isRecipe(a, options) || !isRecipe(b, options) ? [a, b] : [b, a];
      const path = findRecipe(recipe, options);
      const loader = new Loader(options);
      const load = (file: string): Promise<Subject> => loadSubject(file, loader);
      const own = await load(path);
      const [before, after] = isRecipe(other, options)
        ? [own, await load(findRecipe(other, options))]
        : [await atRevision(path, other, loader.sources, load), own];

      const { total, frames, draw } = diffCharacters(before.character, after.character);
      const file = picturePath(options.out ?? join("out", recipeName(path)), "diff.png");
      const warnings = writePicture(file, draw(options.scale), options);
      const summary = `${frames.length} of ${total} frames differ; see ${file}`;
      tell({
        json: { total, changed: frames.length, frames, file, warnings },
        warnings,
        lines: [...firstLines(frames.map(describe)), summary],
      });
    });
};

function describe({ address, status, pixels, ms }: FrameDifference): string {
  return `${address}: ${status}, ${pixels} px${ms ? `, ${ms[0]} → ${ms[1]} ms` : ""}`;
}
