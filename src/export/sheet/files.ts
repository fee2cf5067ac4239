import { type Chunk, encodePng } from "../../codecs/png.ts";
import { textChunk } from "../../codecs/png-text.ts";
import type { Zlib } from "../../codecs/zlib.ts";
import type { Outfit } from "../../skin/compile.ts";
import { type ExportJob, jsonFile, type OutputFile } from "../job.ts";
import { describeSheet, SHEET_FILES } from "../sheet-json.ts";
import { arrangeSheet, type SheetPictures } from "./arrange.ts";
import type { ArrangedSheet } from "./sheet.ts";

/** The files that every build writes, in the usual layout. With the outfit, attack boxes take in what is held. */
export function sheetFiles(job: Pick<ExportJob, "character" | "zlib"> & { outfit?: Outfit }): OutputFile[] {
  const { character, outfit, zlib } = job;
  const { sheet, pictures } = arrangeSheet(character, {}, outfit);
  return arrangedFiles(sheet, pictures, zlib);
}

/** @param notes chunks for the colour sheet to carry. */
export function arrangedFiles(
  sheet: ArrangedSheet,
  pictures: SheetPictures,
  zlib: Zlib,
  notes: readonly Chunk[] = [],
): OutputFile[] {
  const { credit } = sheet.character.template;
  const chunks = [...(credit ? [textChunk("Copyright", credit)] : []), ...notes];
  return [
    { name: SHEET_FILES.color, content: encodePng(pictures.color, zlib, chunks) },
    { name: SHEET_FILES.emissive, content: encodePng(pictures.emissive, zlib) },
    { name: SHEET_FILES.normal, content: encodePng(pictures.normal, zlib) },
    jsonFile(SHEET_FILES.json, describeSheet(sheet)),
  ];
}
