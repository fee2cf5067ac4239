import { join } from "node:path";
import { inFileOrder, type Problem } from "../../base/problem.ts";
import { encodeAseprite } from "../../codecs/aseprite/write.ts";
import { encodePng } from "../../codecs/png.ts";
import { baselineOf } from "../../finish/baseline.ts";
import { rowsToPicture, rowsToSprite } from "../../finish/export.ts";
import { fullAddress, rowsAt, type Subject } from "../../finish/slots.ts";
import type { Host } from "../host/host.ts";
import { Loader } from "../loading/loader.ts";
import { isAsepriteName, PICTURE_ENDING } from "../picture-names.ts";
import { digestOf } from "../writing/digest.ts";
import { applyEdits } from "../writing/edits.ts";
import { writeOutput } from "../writing/outputs.ts";
import { importFile, type PaintImportOptions, type PaintImportResult } from "./import-file.ts";
import { editsToKeep, openRecords, pathIn } from "./records.ts";
import { recordOf } from "./returned.ts";

/**
 * Writes the frames at an address for painting, as an Aseprite file if `out` is named like one and else as a PNG,
 * and records what they were. Returns how many there are.
 */
export function exportForPainting(
  host: Host,
  subject: Subject,
  address: string,
  out: string,
  options: { scale?: number; force?: boolean; warnings?: Problem[] } = {},
): number {
  const { recipe } = subject.outfit;
  const rows = rowsAt(subject, address, recipe.path);
  const baseline = baselineOf(subject, rows);
  const bytes = isAsepriteName(out)
    ? encodeAseprite(rowsToSprite(subject, rows, baseline), host.zlib)
    : encodePng(rowsToPicture(subject, rows, options.scale ?? 1), host.zlib);
  const folder = openRecords(host, recipe.path, out, recipe.projectFolder);
  const backups = writeOutput(host, out, bytes, { force: options.force, inputs: recipe.lineage });
  options.warnings?.push(...backups);
  const picture = {
    file: pathIn(folder, out),
    address: fullAddress(subject, address),
    digest: digestOf(host, bytes),
  };
  applyEdits(host, editsToKeep(recordOf(baseline, folder), picture, folder.records));
  return rows.reduce((count, { slots }) => count + slots.length, 0);
}

/** Takes painted files, or folders of them, back. A file or frame that fails is reported and skipped, and the rest are still taken. */
export async function importPaintings(
  host: Host,
  path: string,
  files: readonly string[],
  options: PaintImportOptions,
): Promise<PaintImportResult> {
  const result: PaintImportResult = { frames: [], newColors: [], errors: [], warnings: [] };
  const loader = new Loader(host, options);
  // One at a time, since each may paint the same frame as the one before it.
  for (const file of files.flatMap((one) => picturesAt(host, one, result.errors)))
    await importFile(path, file, loader, options, result);
  return { ...result, warnings: inFileOrder(result.warnings) };
}

/** A file, or those directly in a folder, by name. */
function picturesAt(host: Host, path: string, errors: Problem[]): string[] {
  if (!host.isFolder(path)) return [path];
  const names = host.filesUnder(path, 0).filter((name) => PICTURE_ENDING.test(name) || isAsepriteName(name));
  if (names.length === 0)
    errors.push({ file: path, message: "this folder has no picture or .aseprite file" });
  return names.map((name) => join(path, name));
}
