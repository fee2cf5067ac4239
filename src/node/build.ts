import { join, resolve } from "node:path";
import { carriedChunk } from "../export/carried/carried-recipe.ts";
import { type ExportOptions, exportFiles } from "../export/export-files.ts";
import { warn } from "../export/job.ts";
import { emptyReport, InputError, inFileOrder, type Problem } from "../input/problem.ts";
import type { Recipe } from "../recipe/model.ts";
import type { Outfit } from "../skin/compile.ts";
import { stepsOf } from "../template/steps.ts";
import { isFile, listFolder, readText, writeFile } from "./files.ts";
import { Loader } from "./loader.ts";
import { packagePath } from "./package-root.ts";
import { bundledCharacterNames, bundledRecipePath, findRecipe, pathFrom, recipesByName } from "./recipes.ts";
import { recipeToCarry } from "./sheet-recipe-write.ts";
import { isTemplateFolder } from "./template-folder.ts";
import { nodeZlib } from "./zlib.ts";

export interface BuildOptions extends ExportOptions {
  readonly out: string;
  /** Also bundle each character's folder as `NAME.zip`. */
  readonly zip?: boolean;
  readonly loader?: Loader;
}

export interface BuiltCharacter {
  readonly name: string;
  readonly frames: number;
  readonly cell: readonly [width: number, height: number];
  readonly files: readonly string[];
}

export interface BuildResult {
  readonly characters: readonly BuiltCharacter[];
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

/**
 * Builds recipes, or with none the bundled cast, each into a folder of its name under `out`.
 * A recipe with errors writes nothing and does not stop the others.
 */
export async function build(references: readonly string[], options: BuildOptions): Promise<BuildResult> {
  const { out, loader = new Loader() } = options;
  const paths =
    references.length > 0 ? references.map(findRecipe) : bundledCharacterNames().map(bundledRecipePath);
  const characters: BuiltCharacter[] = [];
  const errors: Problem[][] = [];
  const warnings: Problem[][] = [];

  for (const [name, path] of recipesByName(paths)) {
    const report = emptyReport();
    try {
      characters.push(
        await buildOne(name, await loader.load(path, report), { ...options, loader }, report.warnings),
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push([...error.problems]);
    }
    warnings.push(report.warnings);
  }
  if (characters.length > 0) writeIndex(out);
  return { characters, errors: inFileOrder(errors.flat()), warnings: inFileOrder(warnings.flat()) };
}

function readHelper(name: string): string {
  return readText(packagePath("assets", "engines", name)).text;
}

/** Writes one compiled recipe's files into the folder of its name. */
export async function buildOne(
  name: string,
  outfit: Outfit,
  options: BuildOptions & { loader: Loader },
  warnings: Problem[],
): Promise<BuiltCharacter> {
  const { out, loader } = options;
  const folder = join(out, name);
  refuseToBuildIntoATemplate(folder);
  const carried = carriedChunk(recipeToCarry(outfit, loader.sourcesOf(outfit)), nodeZlib);
  if (!carried)
    warn({ outfit, warnings }, "the recipe and its paintings are too large for sheet.png to carry");

  const source = { name, outfit, zlib: nodeZlib, warnings, notes: carried ? [carried] : [], readHelper };
  const { sheet, files } = await exportFiles(source, options);
  const outputs = files.map(({ name: file, content }) => ({ path: join(folder, file), content }));
  if (options.zip) {
    const { zipFolder } = await import("../export/zip.ts");
    outputs.push({ path: `${folder}.zip`, content: zipFolder(name, files) });
  }
  refuseToReplaceLinked(outfit.recipe, outputs);
  for (const { path, content } of outputs) writeFile(path, content);
  return {
    name,
    frames: stepsOf(sheet.character).length,
    cell: [sheet.cell.width, sheet.cell.height],
    files: outputs.map(({ path }) => path),
  };
}

/** The `source` format's file has the same name as a template's own picture. */
function refuseToBuildIntoATemplate(folder: string): void {
  if (!isTemplateFolder(folder)) return;
  throw new InputError({ file: folder, message: "this folder is a template; choose another --out" });
}

/** The `aseprite` format's file may have the same name as the one in which the character is painted. */
function refuseToReplaceLinked({ linked }: Recipe, outputs: readonly { path: string }[]): void {
  const file = linked && pathFrom(linked.place.file, linked.value);
  if (!file || !outputs.some(({ path }) => resolve(path) === resolve(file))) return;
  throw new InputError({ file, message: "the recipe is linked to this file; choose another --out" });
}

/** `index.json` lists every character in the folder, those of earlier builds too. */
function writeIndex(out: string): void {
  const names = listFolder(out).filter((name) => isFile(join(out, name, "sheet.json")));
  const ordered = names.toSorted((a, b) => Number(b === "template") - Number(a === "template"));
  writeFile(join(out, "index.json"), `${JSON.stringify(ordered)}\n`);
}
