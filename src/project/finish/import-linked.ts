import { InputError, type Place } from "../../base/problem.ts";
import type { Host } from "../host/host.ts";
import type { Loader } from "../loading/loader.ts";
import { digestAt } from "../writing/digest.ts";
import type { PaintImportResult } from "./import-file.ts";
import { openRecords, pathIn } from "./records.ts";

const FRAMES_NAMED = 4;

/** Imports a linked file into the recipe that names it, unless its record shows that there is nothing to take. */
export async function importLinked(
  { file, place }: { file: string; place: Place },
  loader: Loader,
  dry: boolean,
): Promise<Pick<PaintImportResult, "errors" | "warnings"> & { stored: PaintImportResult["frames"] }> {
  const result: PaintImportResult = { frames: [], newColors: [], errors: [], warnings: [] };
  try {
    if (!isTaken(loader.host, place.file, file)) {
      const { importFile } = await import("./import-file.ts");
      await importFile(place.file, file, loader, { paintings: loader.options.paintings, dry }, result, true);
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    result.errors.push(...error.problems);
  }
  const { frames, errors, warnings } = result;
  const stored = frames.filter(({ painting }) => painting !== undefined).map(({ text, ...frame }) => frame);
  if (!dry || stored.length === 0) return { stored, errors, warnings };

  const addresses = [...new Set(stored.map(({ address }) => address))];
  const named =
    addresses.slice(0, FRAMES_NAMED).join(", ") + (addresses.length > FRAMES_NAMED ? " and more" : "");
  const message = `this linked file has edits to ${named} that are not stored yet; \`spriteskin build\` takes them in`;
  return { stored: [], errors: [{ file, message }, ...errors], warnings };
}

function isTaken(host: Host, recipe: string, file: string): boolean {
  const folder = openRecords(host, recipe, file);
  const [name, digest] = [pathIn(folder, file), digestAt(host, file)];
  return folder.records.some(({ pictures }) =>
    pictures.some((one) => one.file === name && one.digest === digest),
  );
}
