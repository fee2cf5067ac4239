import { dirname } from "node:path";
import { InputError, type Problem } from "../../base/problem.ts";
import { setValue } from "../../recipe/edit/edit.ts";
import type { Recipe } from "../../recipe/model.ts";
import type { ImportedFrame, PaintImportResult } from "../finish/import-file.ts";
import { exportForPainting, importPaintings } from "../finish/paint.ts";
import { loadSubject } from "../finish/subject.ts";
import type { Host } from "../host/host.ts";
import { findRecipe } from "../loading/find-recipe.ts";
import { Loader } from "../loading/loader.ts";
import { isBundledRecipe, isSheetPath, pathToWrite } from "../loading/recipes.ts";
import { isAsepriteName } from "../picture-names.ts";
import { Settings } from "../settings/settings.ts";
import { applyEdits, type Edit } from "../writing/edits.ts";
import { addressesOfPainted, withAddressed } from "./addressed.ts";
import { argument, flag, several, text } from "./option.ts";
import { count, type Outcome } from "./outcome.ts";
import { enlargement, ONE_RECIPE } from "./shared-options.ts";
import type { TaskGroup } from "./task.ts";
import { defineTask } from "./task.ts";

export const paintExportTask = defineTask({
  about: "write frames for painting",
  options: {
    ...ONE_RECIPE,
    address: argument(
      text("address", "a frame (walk/side/2), a strip (walk/side), an animation, or all"),
      "all",
    ),
    out: text("file", "a .png or an .aseprite; default: a PNG named for the address"),
    scale: enlargement(1),
    link: flag("have `build` take in whatever is saved in this .aseprite"),
    force: flag("replace a file that has been painted on, keeping a backup"),
  },
  examples: ["paint export hero walk/side/2", "paint export hero all --out hero.aseprite --link"],
  async run(host, { recipe, address, ...options }) {
    const path = findRecipe(host, recipe, options);
    const warnings: Problem[] = [];
    const subject = await loadSubject(path, new Loader(host, withAddressed(options, [address])), warnings);
    if (options.link) refuseUnlistedMove(subject.outfit.recipe);
    const file = options.out ?? `${address.replaceAll("/", "--")}.${options.link ? "aseprite" : "png"}`;
    const link = options.link ? [editToLink(host, path, file)] : [];
    const frames = exportForPainting(host, subject, address, file, { ...options, warnings });
    applyEdits(host, link);
    const { width, height } = subject.character;
    return {
      json: { file, frames, cell: [width, height], warnings },
      pictures: /\.png$/i.test(file) ? [file] : [],
      lines: [`${count(frames, "frame")} of ${width}×${height} in ${file}`],
      warnings,
    };
  },
});

export const paintImportTask = defineTask({
  about: "take painted frames back, and store what changed",
  options: {
    ...ONE_RECIPE,
    files: argument(several("files", "pictures at any scale, .aseprite files, or folders of them")),
    frame: text("address", "where they go, if their names or tags do not say"),
    for: text("key", "share them with a build, a parent recipe or `any` character"),
    ride: text("anchor", "carry the changes on an anchor, such as head, through the strip"),
    whole: flag("store whole frames, so that no later change to the recipe's shapes shows"),
    addColors: flag("give colours that no role has slots in the recipe"),
    force: flag("take frames that fail their checks, and the file's side of a conflict"),
    dry: flag("show the result, and write nothing"),
  },
  examples: ["paint import hero walk--side--2.png", "paint import hero painted"],
  async run(host, { recipe, files, ...options }) {
    const path = findRecipe(host, recipe, options);
    const { project } = new Settings(host, options);
    const addresses = [
      options.frame,
      ...addressesOfPainted(host, path, files, project && dirname(project.file)),
    ];
    const result = await importPaintings(host, path, files, withAddressed(options, addresses));
    return paintOutcome(result, options.dry);
  },
});

export const paintTasks: TaskGroup = {
  about: "finish frames by hand, in any pixel editor",
  tasks: { export: paintExportTask, import: paintImportTask },
};

/** A move that only the address brought in has no line in any file, and `build` would not know its frames. */
function refuseUnlistedMove({ path, moves }: Recipe): void {
  const unlisted = moves?.find(({ place }) => place.line === undefined);
  if (!unlisted) return;
  const message = `a linked file holds only what the recipe builds; add \`${unlisted.value}\` to its \`moves\``;
  throw new InputError({ file: path, message });
}

function editToLink(host: Host, recipe: string, file: string): Edit {
  if (!isAsepriteName(file)) throw new InputError({ file, message: "only an .aseprite file can be linked" });
  if (isBundledRecipe(host, recipe) || isSheetPath(recipe)) {
    const kind = isSheetPath(recipe) ? "a sheet" : "a bundled recipe";
    throw new InputError({ file, message: `${kind} cannot be linked; link a recipe that \`extends\` it` });
  }
  const before = host.readText(recipe).text;
  return { path: recipe, before, after: setValue(before, ["linked"], pathToWrite(host, recipe, file)) };
}

/** What an import of paintings did, or in a dry run would do. */
function paintOutcome(result: PaintImportResult, isDry = false): Outcome {
  const stored = result.frames.filter(({ painting }) => painting !== undefined);
  const describe = ({ address, status, pixels, painting, text }: ImportedFrame): string[] => [
    text === undefined
      ? `${address}: as generated again, so ${painting} goes`
      : `${address}: ${status}, ${pixels} px, in ${painting}`,
    ...(isDry && text ? [text] : []),
  ];
  const unchanged = result.frames.filter(({ status }) => status === "unchanged").length;
  const summary = `${count(stored.length, "frame")} ${isDry ? "would be " : ""}stored, ${unchanged} unchanged`;
  const frames = result.frames.map(({ text, ...frame }) => (isDry ? { ...frame, text } : frame));
  return {
    json: { ...result, frames },
    lines: [...stored.flatMap(describe), summary],
    errors: result.errors,
    warnings: result.warnings,
  };
}
