import { InputError, type Problem } from "../../base/problem.ts";
import type { Taken } from "../../finish/merge/model.ts";
import { type NewColor, newColorsIn, withNewColors } from "../../finish/new-colors.ts";
import type { Loader } from "../loading/loader.ts";
import { isBundledRecipe } from "../loading/recipes.ts";
import { keepBackup } from "../writing/backups.ts";
import { applyEdits, type Edit } from "../writing/edits.ts";
import { paintingEdits, paintingTexts } from "./painting-edits.ts";
import { loadOutfit, loadSubject, subjectOf } from "./subject.ts";
import { type TakeOptions, takeFile } from "./take-file.ts";

export interface PaintImportOptions extends TakeOptions {
  readonly dry?: boolean;
}

export interface ImportedFrame extends Pick<Taken, "address" | "status" | "reasons"> {
  readonly file: string;
  readonly pixels: number;
  readonly painting?: string;
  /** The painting's text, or nothing if its file goes. */
  readonly text?: string;
}

export interface PaintImportResult {
  readonly frames: ImportedFrame[];
  readonly newColors: NewColor[];
  readonly errors: Problem[];
  readonly warnings: Problem[];
}

/**
 * Takes one file back. What is wrong with the file goes to the result, but what is wrong with the recipe is thrown.
 * @param isLinked nobody asked for this import.
 */
export async function importFile(
  recipe: string,
  file: string,
  loader: Loader,
  options: PaintImportOptions,
  result: PaintImportResult,
  isLinked = false,
): Promise<void> {
  const { host } = loader;
  const outfit = await loadOutfit(recipe, loader, isLinked ? [] : result.warnings);
  const texts = paintingTexts(host, outfit);
  const subject = subjectOf(host, outfit);
  const warn = (message: string): number => result.warnings.push({ file, message });
  try {
    let { taken, doubts, edits } = await takeFile(subject, file, loader, options, isLinked);
    const newColors = newColorsIn(taken, subject);
    const toRecipe: Edit[] = [];
    result.newColors.push(...newColors);
    if (options.addColors && newColors.length > 0) {
      if (isBundledRecipe(host, recipe))
        throw new InputError({
          file,
          message: "a bundled recipe cannot get new colours; paint on one that `extends` it",
        });
      const before = host.readText(recipe);
      const after = withNewColors(before, newColors);
      toRecipe.push({ path: recipe, before: before.text, after });
      ({ taken, edits } = await takeFile(
        await loadSubject(recipe, loader, [], after),
        file,
        loader,
        options,
        isLinked,
      ));
    } else {
      for (const { color, nearest, pixels, role } of newColors)
        warn(
          `no role has the colour ${color} (${pixels} px); the nearest is \`${nearest}\`, or --add-colors gives it the slot \`${role}\``,
        );
    }

    const toPaintings = paintingEdits(taken, texts);
    if (!options.dry) {
      for (const { path, needsBackup } of toPaintings.values())
        if (needsBackup) result.warnings.push(keepBackup(host, path));
      // The records come last, so that what an interrupted import did not store still counts as new.
      applyEdits(host, [...toRecipe, ...toPaintings.values(), ...edits]);
    }
    for (const doubt of doubts) warn(doubt);
    for (const one of taken)
      report(one, file, one.painting && toPaintings.get(one.painting.path)?.after, result);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    result.errors.push(...error.problems);
  }
}

function report(
  { address, status, reasons, changes, painting, notes = [] }: Taken,
  file: string,
  text: string | undefined,
  result: PaintImportResult,
): void {
  result.frames.push({
    file,
    address,
    status,
    reasons,
    pixels: changes.length,
    painting: painting?.path,
    text,
  });
  const verdict = status === "skipped" ? "was skipped" : "was forced";
  (status === "skipped" ? result.errors : result.warnings).push(
    ...reasons.map((reason) => ({ file, message: `${address} ${verdict}: ${reason}` })),
  );
  result.warnings.push(...notes.map((note) => ({ file, message: `${address}: ${note}` })));
}
