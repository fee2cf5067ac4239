import { join } from "node:path";
import { InputError, type Problem } from "../../base/problem.ts";
import type { Chunk } from "../../codecs/png.ts";
import { type ExportOptions, type ExportSource, exportFiles } from "../../export/export-files.ts";
import { type OutputFile, warn } from "../../export/job.ts";
import type { Recipe } from "../../recipe/model.ts";
import type { Character } from "../../skin/character.ts";
import type { Outfit } from "../../skin/compile.ts";
import { stepsOf } from "../../template/steps.ts";
import { inFirstCells } from "../carried/cells.ts";
import { reopeningChunks } from "../carried/chunks.ts";
import { recipeToCarry } from "../carried/write.ts";
import type { Host } from "../host/host.ts";
import { bustFinder } from "../loading/busts.ts";
import { dummyFinder } from "../loading/dummies.ts";
import type { Loader } from "../loading/loader.ts";
import { isBundledRecipe, writtenPath } from "../loading/recipes.ts";
import { isTemplateFolder } from "../loading/template-folder.ts";
import { archiveOf, type BuildFolder } from "./folder.ts";
import { unityWarnings } from "./unity.ts";

export interface CharacterOptions extends ExportOptions {
  /** Also bundle each character's folder as `NAME.zip`. */
  readonly zip?: boolean;
  /** With `false`, `sheet.png` carries no recipe, and cannot be reopened. */
  readonly recipe?: boolean;
}

type Making = CharacterOptions & Pick<ExportSource, "pool"> & { readonly loader: Loader };

export interface BuiltCharacter {
  readonly name: string;
  readonly frames: number;
  readonly cell: readonly [width: number, height: number];
  readonly files: readonly string[];
  /** Those of its files that were not up to date. */
  readonly changed: readonly string[];
  /** It was not dressed, since nothing that it is made from has changed. */
  readonly cached?: true;
}

/** Writes one compiled recipe's files into the folder of its name. */
export async function buildOne(
  name: string,
  outfit: Outfit,
  options: Making & { folder: BuildFolder },
  warnings: Problem[],
): Promise<BuiltCharacter> {
  const { folder, loader } = options;
  const { host } = loader;
  const { recipe } = outfit;
  refuseToBuildIntoATemplate(host, join(folder.path, name));
  const { frames, cell, files, shown } = await characterFiles(name, outfit, options, warnings);
  warnings.push(...unityWarnings(host, join(folder.path, name), files, shown));
  const archive = options.zip ? (await import("../../export/zip.ts")).zipFolder(name, files) : undefined;
  const paths = [
    ...files.map((file) => join(folder.path, name, file.name)),
    ...(archive ? [join(folder.path, archiveOf(name))] : []),
  ];
  refuseToReplaceLinked(host, recipe, paths);
  const source = isBundledRecipe(host, recipe.path) ? undefined : recipe.path;
  const changed = folder.put({ name, files, archive, source, inputs: recipe.lineage });
  return { name, frames, cell, files: paths, changed };
}

/** The files of a character's folder, not yet written. */
export async function characterFiles(
  name: string,
  outfit: Outfit,
  options: Making,
  warnings: Problem[],
): Promise<Pick<BuiltCharacter, "frames" | "cell"> & { files: OutputFile[]; shown: Character }> {
  const { host } = options.loader;
  const fitted = inFirstCells(outfit, options.loader, options);
  const notes = (shown: Character): Chunk[] =>
    options.recipe === false ? [] : chunksToCarry(fitted.outfit, shown, options, warnings);
  const source = {
    name,
    ...fitted,
    zlib: host.zlib,
    pool: options.pool,
    warnings,
    notes,
    findBust: bustFinder(host),
    findDummy: dummyFinder(host),
    readHelper: (name: string) => host.readText(host.packagePath("assets", "engines", name)).text,
  };
  const { sheet, files } = await exportFiles(source, options);
  const shown = sheet.character;
  return { frames: stepsOf(shown).length, cell: [sheet.cell.width, sheet.cell.height], files, shown };
}

function chunksToCarry(outfit: Outfit, shown: Character, options: Making, warnings: Problem[]): Chunk[] {
  const { host } = options.loader;
  const carried = recipeToCarry(host, outfit, options.loader.sourcesOf(outfit), options, shown);
  const chunks = reopeningChunks(host, carried, outfit.recipe.lock);
  if (chunks.length === 0)
    warn({ outfit, warnings }, "the recipe and its paintings are too large for sheet.png to carry");
  return chunks;
}

/** The `source` format's file has the same name as a template's own picture. */
function refuseToBuildIntoATemplate(host: Host, folder: string): void {
  if (!isTemplateFolder(host, folder)) return;
  throw new InputError({ file: folder, message: "this folder is a template; choose another --out" });
}

/** The `aseprite` format's file may have the same name as the one in which the character is painted. */
function refuseToReplaceLinked(host: Host, { linked }: Recipe, paths: readonly string[]): void {
  const file = linked && writtenPath(linked);
  if (!file || !paths.some((path) => host.isSamePath(path, file))) return;
  throw new InputError({ file, message: "the recipe is linked to this file; choose another --out" });
}
