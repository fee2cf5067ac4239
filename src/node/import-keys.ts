import { join } from "node:path";
import { layerPaint } from "../import/keys/gather-keys.ts";
import {
  cutKeySheet,
  type KeySheet,
  type Paint,
  paintToSheet,
  readKeySheet,
} from "../import/keys/key-sheet.ts";
import { carryKeys } from "../import/reimport/carry-keys.ts";
import type { Fingerprints } from "../import/reimport/record.ts";
import { gridOfManifest } from "../import/source.ts";
import type { Survey } from "../import/survey.ts";
import type { Manifest } from "../template/manifest.ts";
import { isFile, moveFile, removeFile } from "./files.ts";
import { readImage, writePng } from "./images.ts";

/** Where a template's folder keeps the keys that it was given, for later imports. */
export const KEYS_FILE = "keys.png";

export interface KeyRequest {
  readonly out: string;
  /** The path given as `--keys`. */
  readonly keys?: string;
  /** The source's own `labels` layer. */
  readonly layer?: KeySheet;
  /** What the last import wrote, unless it is to be forgotten. */
  readonly earlier?: { readonly manifest: Manifest; readonly drawings?: Fingerprints };
}

export interface PaintedKeys {
  /** From every source together. */
  readonly paint: Paint;
  /** Writes the folder's keys, and returns notes for the user. */
  store(): string[];
}

/** A frame that `--keys` paints replaces the stored one, and both lie over the `labels` layer. */
export async function readPaintedKeys(
  request: KeyRequest,
  survey: Survey,
  drawings: Fingerprints,
): Promise<PaintedKeys> {
  const { out, keys, layer, earlier } = request;
  const path = join(out, KEYS_FILE);
  const sheetAt = async (file: string): Promise<KeySheet> => ({ file, picture: await readImage(file) });
  const given: Paint =
    keys === undefined ? new Map() : readKeySheet(await sheetAt(keys), survey.source, survey.plan);
  const stored: Paint =
    earlier && isFile(path)
      ? cutKeySheet(await sheetAt(path), gridOfManifest(earlier.manifest), survey.plan)
      : new Map();
  const carried = carryKeys(stored, survey, earlier?.drawings, drawings);
  const own = new Map([...carried.paint, ...given]);

  const store = (): string[] => {
    const spare = carried.isComplete ? undefined : setAside(out);
    const kept = new Map([...own].filter(([number]) => survey.cells.has(number)));
    if (kept.size > 0) writePng(path, paintToSheet(kept, survey.source));
    else if (!earlier) removeFile(path);
    return spare ? [`some of ${KEYS_FILE} has no frame now; the old picture is set aside as ${spare}`] : [];
  };
  return { paint: layer ? layerPaint(readKeySheet(layer, survey.source, survey.plan), own) : own, store };
}

function setAside(folder: string): string {
  for (let copy = 1; ; copy++) {
    const name = KEYS_FILE.replace(".png", `.old${copy}.png`);
    if (isFile(join(folder, name))) continue;
    moveFile(join(folder, KEYS_FILE), join(folder, name));
    return name;
  }
}
