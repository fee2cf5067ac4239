import { InputError } from "../base/problem.ts";
import { unknownName } from "../base/suggest.ts";
import type { Chunk } from "../codecs/png.ts";
import type { Box } from "../pixels/geometry.ts";
import type { Character } from "../skin/character.ts";
import { type DressOptions, dress } from "../skin/dress.ts";
import { type Choice, chosenCharacter } from "../template/choice.ts";
import { inCell } from "./cell.ts";
import { FORMATS } from "./formats.ts";
import { type ExportJob, type OutputFile, warn } from "./job.ts";
import { LONGEST_SIDE } from "./layout.ts";
import { arrangeSheet, type SheetOptions } from "./sheet/arrange.ts";
import { arrangedFiles } from "./sheet/files.ts";
import type { ArrangedSheet } from "./sheet/sheet.ts";

export interface ExportOptions extends Choice, SheetOptions {
  /** Names from `FORMATS`, whose files go beside the sheet. */
  readonly formats?: readonly string[];
}

export interface ExportSource
  extends Pick<DressOptions, "pool">,
    Pick<ExportJob, "name" | "outfit" | "zlib" | "warnings" | "readHelper" | "findBust" | "findDummy"> {
  /** Chunks for `sheet.png` to carry, or a function that makes them for the frames that it shows. */
  readonly notes?: readonly Chunk[] | ((character: Character) => readonly Chunk[]);
  /** The cell to use if the chosen frames fit in it, with its corner counted from the pivot. */
  readonly cell?: Box;
}

/** Dresses an outfit, and makes the files of its folder: the sheet's, and then each format's. */
export async function exportFiles(
  source: ExportSource,
  options: ExportOptions,
): Promise<{ sheet: ArrangedSheet; files: OutputFile[] }> {
  const whole = dress(source.outfit, { name: source.name, pool: source.pool });
  const character = inCell(chosenCharacter(whole, options), source.cell);
  const { sheet, pictures } = arrangeSheet(character, options, source.outfit);
  if (Math.max(sheet.width, sheet.height) > LONGEST_SIDE) {
    const size = `${sheet.width}×${sheet.height}`;
    const fixes = `${options.pack ? "" : "--pack, "}--anims or --facings`;
    warn(source, `the sheet is ${size}, and some devices stop at ${LONGEST_SIDE} a side; try ${fixes}`);
  }

  const job: ExportJob = { ...source, character, whole, sheet, pictures, formats: options.formats ?? [] };
  const notes = (): readonly Chunk[] =>
    typeof source.notes === "function" ? source.notes(character) : (source.notes ?? []);
  const files = [await arrangedFiles(sheet, pictures, source.zlib, notes), creditFiles(job)];
  for (const name of new Set(options.formats)) {
    if (!Object.hasOwn(FORMATS, name))
      throw new InputError({ file: name, message: unknownName("format", name, Object.keys(FORMATS)) });
    files.push((await FORMATS[name].load()).default(job));
  }
  return { sheet, files: files.flat() };
}

/** Not every format has a place for the artist's credit, so it also gets a file. */
function creditFiles({ character: { template } }: ExportJob): OutputFile[] {
  return template.credit ? [{ name: "CREDITS.txt", content: `${template.credit}\n` }] : [];
}
