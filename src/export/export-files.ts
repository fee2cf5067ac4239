import { InputError } from "../input/problem.ts";
import { unknownName } from "../input/suggest.ts";
import { dress } from "../skin/dress.ts";
import { type Choice, chosenAnimations } from "./choice.ts";
import { FORMATS } from "./formats.ts";
import { type ExportJob, type OutputFile, warn } from "./job.ts";
import { LONGEST_SIDE } from "./layout.ts";
import { arrangeSheet, type SheetOptions } from "./sheet/arrange.ts";
import { arrangedFiles } from "./sheet/files.ts";
import type { Sheet } from "./sheet/sheet.ts";

export interface ExportOptions extends Choice, SheetOptions {
  /** Names from `FORMATS`, whose files go beside the sheet. */
  readonly formats?: readonly string[];
}

export type ExportSource = Pick<ExportJob, "name" | "outfit" | "zlib" | "warnings">;

/** Dresses an outfit, and makes the files of its folder: the sheet's, and then each format's. */
export async function exportFiles(
  source: ExportSource,
  options: ExportOptions,
): Promise<{ sheet: Sheet; files: OutputFile[] }> {
  const whole = dress(source.outfit, { name: source.name });
  const isChoosy = options.anims !== undefined || options.facings !== undefined;
  const character = isChoosy ? { ...whole, animations: chosenAnimations(whole, options) } : whole;
  const { sheet, pictures } = arrangeSheet(character, options);
  if (Math.max(sheet.width, sheet.height) > LONGEST_SIDE) {
    const size = `${sheet.width}×${sheet.height}`;
    const fixes = `${options.pack ? "" : "--pack, "}--anims or --facings`;
    warn(source, `the sheet is ${size}, and some devices stop at ${LONGEST_SIDE} a side; try ${fixes}`);
  }

  const job: ExportJob = { ...source, character, whole, sheet };
  const files = [arrangedFiles(sheet, pictures, source.zlib)];
  for (const name of new Set(options.formats)) {
    if (!Object.hasOwn(FORMATS, name))
      throw new InputError({ file: name, message: unknownName("format", name, Object.keys(FORMATS)) });
    files.push((await FORMATS[name]())(job));
  }
  return { sheet, files: files.flat() };
}
