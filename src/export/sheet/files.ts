import { type Chunk, encodePng } from "../../codecs/png.ts";
import type { Zlib } from "../../codecs/zlib.ts";
import { type ExportJob, jsonFile, type OutputFile } from "../job.ts";
import { describeSheet, SHEET_FILES } from "../sheet-json.ts";
import { arrangeSheet, type SheetPictures } from "./arrange.ts";
import type { Sheet } from "./sheet.ts";

/** The files that every build writes, in the usual layout. */
export function sheetFiles({ character, zlib }: Pick<ExportJob, "character" | "zlib">): OutputFile[] {
  const { sheet, pictures } = arrangeSheet(character);
  return arrangedFiles(sheet, pictures, zlib);
}

/** @param notes chunks for the colour sheet to carry. */
export function arrangedFiles(
  sheet: Sheet,
  pictures: SheetPictures,
  zlib: Zlib,
  notes: readonly Chunk[] = [],
): OutputFile[] {
  return [
    { name: SHEET_FILES.color, content: encodePng(pictures.color, zlib, notes) },
    { name: SHEET_FILES.emissive, content: encodePng(pictures.emissive, zlib) },
    { name: SHEET_FILES.normal, content: encodePng(pictures.normal, zlib) },
    jsonFile(SHEET_FILES.json, describeSheet(sheet)),
  ];
}
