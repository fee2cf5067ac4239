import { join, resolve } from "node:path";
import { carriedChunk } from "../../export/carried/carried-recipe.ts";
import { type ExportOptions, exportFiles } from "../../export/export-files.ts";
import { warn } from "../../export/job.ts";
import { InputError, type Problem } from "../../input/problem.ts";
import type { Recipe } from "../../recipe/model.ts";
import type { Outfit } from "../../skin/compile.ts";
import { stepsOf } from "../../template/steps.ts";
import { paletteChunk } from "../carried/palette.ts";
import { recipeToCarry } from "../carried/write.ts";
import { readText } from "../files.ts";
import type { Loader } from "../loader.ts";
import { packagePath } from "../package-root.ts";
import { pathFrom } from "../recipes.ts";
import { isTemplateFolder } from "../template-folder.ts";
import { nodeZlib } from "../zlib.ts";
import type { Outputs } from "./outputs.ts";

export interface CharacterOptions extends ExportOptions {
  /** Also bundle each character's folder as `NAME.zip`. */
  readonly zip?: boolean;
}

export interface BuiltCharacter {
  readonly name: string;
  readonly frames: number;
  readonly cell: readonly [width: number, height: number];
  readonly files: readonly string[];
  /** Those of its files that were not up to date. */
  readonly changed: readonly string[];
}

/** Writes one compiled recipe's files into the folder of its name. */
export async function buildOne(
  name: string,
  outfit: Outfit,
  options: CharacterOptions & { loader: Loader; outputs: Outputs },
  warnings: Problem[],
): Promise<BuiltCharacter> {
  const { outputs, loader } = options;
  const { recipe } = outfit;
  refuseToBuildIntoATemplate(join(outputs.folder, name));
  const carried = carriedChunk(recipeToCarry(outfit, loader.sourcesOf(outfit), options), nodeZlib);
  if (!carried)
    warn({ outfit, warnings }, "the recipe and its paintings are too large for sheet.png to carry");

  const notes = [carried, recipe.lock && paletteChunk(recipe.lock)].filter((chunk) => chunk !== undefined);
  const source = { name, outfit, zlib: nodeZlib, warnings, notes, readHelper };
  const { sheet, files } = await exportFiles(source, options);
  const made = files.map((file) => ({ ...file, name: `${name}/${file.name}` }));
  if (options.zip) {
    const { zipFolder } = await import("../../export/zip.ts");
    made.push({ name: `${name}.zip`, content: zipFolder(name, files) });
  }
  const paths = made.map((file) => join(outputs.folder, file.name));
  refuseToReplaceLinked(recipe, paths);
  return {
    name,
    frames: stepsOf(sheet.character).length,
    cell: [sheet.cell.width, sheet.cell.height],
    files: paths,
    changed: outputs.put(made),
  };
}

/** The Aseprite file in which a recipe's character is painted. */
export function linkedFileOf({ linked }: Recipe): string | undefined {
  return linked && pathFrom(linked.place.file, linked.value);
}

function readHelper(name: string): string {
  return readText(packagePath("assets", "engines", name)).text;
}

/** The `source` format's file has the same name as a template's own picture. */
function refuseToBuildIntoATemplate(folder: string): void {
  if (!isTemplateFolder(folder)) return;
  throw new InputError({ file: folder, message: "this folder is a template; choose another --out" });
}

/** The `aseprite` format's file may have the same name as the one in which the character is painted. */
function refuseToReplaceLinked(recipe: Recipe, paths: readonly string[]): void {
  const file = linkedFileOf(recipe);
  if (!file || !paths.some((path) => resolve(path) === resolve(file))) return;
  throw new InputError({ file, message: "the recipe is linked to this file; choose another --out" });
}
