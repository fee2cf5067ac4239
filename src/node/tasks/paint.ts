import { InputError, type Problem } from "../../input/problem.ts";
import { setValue } from "../../recipe/edit/edit.ts";
import { readText } from "../files.ts";
import { findRecipe } from "../find-recipe.ts";
import { isAsepriteName } from "../finish/drawings.ts";
import {
  exportForPainting,
  type ImportedFrame,
  loadSubject,
  type PaintImportResult,
} from "../finish/paint.ts";
import { Loader, type LoadOptions } from "../loader.ts";
import { isBundledRecipe, isSheetPath, pathToWrite } from "../recipes.ts";
import { applyEdits, type Edit } from "../writing/edits.ts";
import { count, type Outcome } from "./outcome.ts";

export interface PaintExportRequest extends LoadOptions {
  readonly out?: string;
  readonly scale: number;
  readonly link?: boolean;
  readonly force?: boolean;
}

/** Writes frames for painting. */
export async function paintExportTask(
  reference: string,
  address: string,
  options: PaintExportRequest,
): Promise<Outcome> {
  const path = findRecipe(reference, options);
  const warnings: Problem[] = [];
  const subject = await loadSubject(path, new Loader(options), warnings);
  const file = options.out ?? `${address.replaceAll("/", "--")}.${options.link ? "aseprite" : "png"}`;
  const link = options.link ? [editToLink(path, file)] : [];
  const frames = exportForPainting(subject, address, file, { ...options, warnings });
  applyEdits(link);
  const { width, height } = subject.character;
  return {
    json: { file, frames, cell: [width, height], warnings },
    lines: [`${count(frames, "frame")} of ${width}×${height} in ${file}`],
    warnings,
  };
}

function editToLink(recipe: string, file: string): Edit {
  if (!isAsepriteName(file)) throw new InputError({ file, message: "only an .aseprite file can be linked" });
  if (isBundledRecipe(recipe) || isSheetPath(recipe)) {
    const kind = isSheetPath(recipe) ? "a sheet" : "a bundled recipe";
    throw new InputError({ file, message: `${kind} cannot be linked; link a recipe that \`extends\` it` });
  }
  const before = readText(recipe).text;
  return { path: recipe, before, after: setValue(before, ["linked"], pathToWrite(recipe, file)) };
}

/** What an import of paintings did, or in a dry run would do. */
export function paintOutcome(result: PaintImportResult, isDry = false): Outcome {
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
