import { join } from "node:path";
import type { Subject } from "../../finish/slots.ts";
import type { FrameDifference } from "../../query/diff.ts";
import { diffCharacters } from "../../query/diff.ts";
import { loadSubject } from "../finish/subject.ts";
import { findRecipe, isRecipe } from "../loading/find-recipe.ts";
import { Loader } from "../loading/loader.ts";
import { recipeName } from "../loading/recipes.ts";
import { DEFAULT_OUT } from "../settings/project.ts";
import { writePicture } from "../writing/pictures.ts";
import { argument, text } from "./option.ts";
import { picturePath } from "./outcome.ts";
import { enlargement, force, LOAD_OPTIONS, pictureOut, RECIPE_FORMS } from "./shared-options.ts";
import { defineTask } from "./task.ts";

const MOST_LINES = 20;

export const diffTask = defineTask({
  about: "show which frames differ between two recipes, or since a git revision",
  options: {
    a: argument(text("a", RECIPE_FORMS)),
    b: argument(text("b", "another recipe, or a git revision of the first"), "HEAD"),
    ...LOAD_OPTIONS,
    out: pictureOut,
    scale: enlargement(4),
    force,
  },
  examples: ["diff courier courier-glitch", "diff hero HEAD~1"],
  async run(host, { a, b, ...options }) {
    const names = (reference: string): boolean => isRecipe(host, reference, options);
    const [recipe, other] = names(a) || !names(b) ? [a, b] : [b, a];
    const path = findRecipe(host, recipe, options);
    const loader = new Loader(host, options);
    const load = (file: string): Promise<Subject> => loadSubject(file, loader);
    const own = await load(path);
    const [before, after] =
      host.revisions && !names(other)
        ? [await host.revisions.runAt(path, other, loader.sources, load), own]
        : [own, await load(findRecipe(host, other, options))];

    const { total, frames, draw } = diffCharacters(before.character, after.character);
    const file = picturePath(options.out ?? join(DEFAULT_OUT, recipeName(host, path)), "diff.png");
    const warnings = writePicture(host, file, draw(options.scale), options);
    const more = frames.length > MOST_LINES ? [`… and ${frames.length - MOST_LINES} more`] : [];
    const summary = `${frames.length} of ${total} frames differ; see ${file}`;
    return {
      json: { total, changed: frames.length, frames, file, warnings },
      pictures: [file],
      lines: [...frames.slice(0, MOST_LINES).map(describe), ...more, summary],
      warnings,
    };
  },
});

function describe({ address, status, pixels, ms }: FrameDifference): string {
  return `${address}: ${status}, ${pixels} px${ms ? `, ${ms[0]} → ${ms[1]} ms` : ""}`;
}
