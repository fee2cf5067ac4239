import { InputError } from "../../input/problem.ts";
import { parseToml } from "../../input/toml.ts";
import { setValue } from "../../recipe/edit.ts";
import { isFile, modifiedAt, readText, writeFile } from "../files.ts";
import type { LoadOptions } from "../loader.ts";
import { isBundledRecipe, pathFrom, pathToWrite } from "../recipes.ts";
import { isAsepriteName } from "./drawings.ts";
import { importPaintings, type PaintImportResult } from "./paint.ts";

/** Checks that a file can be linked to a recipe, and returns the step that links it. */
export function linkToRecipe(recipe: string, file: string): () => void {
  if (!isAsepriteName(file)) throw new InputError({ file, message: "only an .aseprite file can be linked" });
  if (isBundledRecipe(recipe)) {
    throw new InputError({ file, message: "a bundled recipe cannot be linked; link one that `extends` it" });
  }
  return () => writeFile(recipe, setValue(readText(recipe).text, ["linked"], pathToWrite(recipe, file)));
}

/** Imports recipes' linked Aseprite files: each when it is first seen, and then whenever it has been saved. */
export class LinkedFiles {
  /** The files found so far, and when each had last been saved. */
  readonly savedAt = new Map<string, number>();

  async importSaved(recipe: string, options: LoadOptions): Promise<PaintImportResult | undefined> {
    const { linked } = parseToml(readText(recipe)).value;
    if (typeof linked !== "string") return undefined;
    const file = pathFrom(recipe, linked);
    const time = isFile(file) ? modifiedAt(file) : 0;
    if (this.savedAt.get(file) === time) return undefined;
    const result = await importPaintings(recipe, [file], options);
    this.savedAt.set(file, time);
    return result;
  }
}
