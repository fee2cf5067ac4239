import { type Chunk, encodePngLater } from "../../codecs/png.ts";
import { textChunk } from "../../codecs/png-text.ts";
import type { Zlib } from "../../codecs/zlib.ts";
import type { Outfit } from "../../skin/compile.ts";
import { type ExportJob, jsonFile, type OutputFile } from "../job.ts";
import { describeSheet, SHEET_FILES } from "../sheet-json.ts";
import { arrangeSheet, type SheetPictures } from "./arrange.ts";
import type { ArrangedSheet } from "./sheet.ts";

/** The files that every build writes, in the usual layout. With the outfit, attack boxes take in what is held. */
export function sheetFiles(
  job: Pick<ExportJob, "character" | "zlib"> & { outfit?: Outfit },
): Promise<OutputFile[]> {
  const { character, outfit, zlib } = job;
  const { sheet, pictures } = arrangeSheet(character, {}, outfit);
  return arrangedFiles(sheet, pictures, zlib);
}

/** @param notes gives chunks for the colour sheet to carry. */
export async function arrangedFiles(
  sheet: ArrangedSheet,
  pictures: SheetPictures,
  zlib: Zlib,
  notes: () => readonly Chunk[] = () => [],
): Promise<OutputFile[]> {
  const { credit } = sheet.character.template;
  const { color, emissive, normal } = pictures.toEncode();
  // The largest goes first, so that it is deflated while the rest is done.
  const normalPng = encodePngLater(normal, zlib);
  const emissivePng = encodePngLater(emissive, zlib);
  const chunks = (): Chunk[] => [...(credit ? [textChunk("Copyright", credit)] : []), ...notes()];
  const colorPng = encodePngLater(color, zlib, chunks);
  const json = jsonFile(SHEET_FILES.json, describeSheet(sheet));
  const contents = await Promise.all([colorPng, emissivePng, normalPng]);
  const names = [SHEET_FILES.color, SHEET_FILES.emissive, SHEET_FILES.normal];
  return [...names.map((name, index) => ({ name, content: contents[index] })), json];
}
