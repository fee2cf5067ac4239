import { join } from "node:path";
import { encodePng } from "../../codecs/png.ts";
import { layerPaint } from "../../import/keys/gather-keys.ts";
import {
  cutKeySheet,
  type KeySheet,
  type Paint,
  paintToSheet,
  readKeySheet,
} from "../../import/keys/key-sheet.ts";
import { carryKeys } from "../../import/reimport/carry-keys.ts";
import type { Fingerprints } from "../../import/reimport/record.ts";
import { gridOfManifest } from "../../import/source.ts";
import type { Survey } from "../../import/survey.ts";
import type { Manifest } from "../../template/manifest.ts";
import { type Changes, spareName } from "../changes.ts";
import { isFile, readBytes } from "../files.ts";
import { readImage } from "../images.ts";
import { nodeZlib } from "../zlib.ts";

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
  /** Adds the folder's keys to `changes`, and returns notes for the user. */
  store(changes: Changes): string[];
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

  const store = (changes: Changes): string[] => {
    const spare = carried.isComplete ? undefined : spareName(out, KEYS_FILE);
    if (spare) changes.set(spare, readBytes(path));
    const kept = new Map([...own].filter(([number]) => survey.cells.has(number)));
    if (kept.size > 0) changes.set(KEYS_FILE, encodePng(paintToSheet(kept, survey.source), nodeZlib));
    else if (!earlier || spare) changes.set(KEYS_FILE, undefined);
    return spare ? [`some of ${KEYS_FILE} has no frame now; the old picture is set aside as ${spare}`] : [];
  };
  return { paint: layer ? layerPaint(readKeySheet(layer, survey.source, survey.plan), own) : own, store };
}
