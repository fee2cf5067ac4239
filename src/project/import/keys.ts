import { join } from "node:path";
import { encodePng } from "../../codecs/png.ts";
import type { SourceAnalysis } from "../../import/analysis/analyse-source.ts";
import { layerPaint } from "../../import/keys/gather-keys.ts";
import { cutKeySheet, type KeyPaint, type KeySheet, readKeySheet } from "../../import/keys/key-sheet.ts";
import { carryKeys, isPaintedOver } from "../../import/reimport/carry-keys.ts";
import { fingerprintPixels } from "../../import/reimport/fingerprint.ts";
import type { FrameMoves } from "../../import/reimport/frame-moves.ts";
import { gridOfManifest, sheetOfCells } from "../../import/source/source.ts";
import { withAlpha } from "../../pixels/color.ts";
import type { Host } from "../host/host.ts";
import { type Changes, spareName } from "../writing/together.ts";
import type { Earlier } from "./source.ts";

/** Where a template's folder keeps the keys that it was given, for later imports. */
export const KEYS_FILE = "keys.png";

interface KeySources {
  readonly survey: SourceAnalysis;
  readonly moves: FrameMoves;
  /** The source's own `labels` layer. */
  readonly layer?: KeySheet;
  /** What the last import wrote, unless it is to be forgotten. */
  readonly earlier?: Earlier;
}

export interface PaintedKeys {
  /** From every source together. */
  readonly paint: KeyPaint;
  /** What stores the folder's keys. */
  readonly changes: Changes;
  /** Whether all of the paint that was stored is still in the folder afterwards. */
  readonly isNothingLost: boolean;
  /** For the import's record. */
  readonly outdatedKeys: string[];
  readonly notes: string[];
}

/**
 * A frame that `--keys` paints replaces the stored one, and both lie over the `labels` layer.
 * @param keys the path given as `--keys`.
 */
export async function readPaintedKeys(
  host: Host,
  { out, keys }: { out: string; keys?: string },
  { survey, moves, layer, earlier }: KeySources,
): Promise<PaintedKeys> {
  const { source, plan, cells } = survey;
  const path = join(out, KEYS_FILE);
  const sheetAt = async (file: string): Promise<KeySheet> => ({ file, picture: await host.readImage(file) });
  const storedSheet = earlier && host.isFile(path) ? await sheetAt(path) : undefined;
  const stored: KeyPaint =
    earlier && storedSheet ? cutKeySheet(storedSheet, gridOfManifest(earlier.manifest), plan) : new Map();
  const carried = carryKeys(stored, survey, moves);

  // The same command, run after the art has changed, still names the picture that was painted over the old frames.
  const isOutdated = storedSheet && (carried.hasMoved || storedSheet.picture.width !== source.picture.width);
  const outdatedKeys = [
    ...new Set([
      ...(earlier?.record?.outdatedKeys ?? []),
      ...(isOutdated ? [fingerprintOf(host, storedSheet)] : []),
    ]),
  ];
  const givenSheet = keys === undefined ? undefined : await sheetAt(keys);
  const isKnown = givenSheet && storedSheet && outdatedKeys.includes(fingerprintOf(host, givenSheet));
  const given: KeyPaint = givenSheet && !isKnown ? readKeySheet(givenSheet, source, plan) : new Map();
  const notes = isKnown
    ? [`${keys} was painted before the frames moved, so its keys follow their frames`]
    : [];
  const own = new Map([...carried.paint, ...given]);

  const changes: Changes = new Map();
  const spare = carried.isComplete ? undefined : spareName(host, out, KEYS_FILE);
  if (spare) {
    changes.set(spare, host.readBytes(path));
    notes.push(`some of ${KEYS_FILE} has no frame now; the old picture is set aside as ${spare}`);
  }
  const kept = new Map([...own].filter(([number]) => cells.has(number)));
  if (kept.size > 0) changes.set(KEYS_FILE, encodePng(sheetOfCells(kept, source), host.zlib));
  else if (!earlier || spare) changes.set(KEYS_FILE, undefined);
  return {
    paint: layer ? layerPaint(readKeySheet(layer, source, plan), own) : own,
    changes,
    isNothingLost: earlier !== undefined && (spare !== undefined || !isPaintedOver(carried.paint, given)),
    outdatedKeys,
    notes,
  };
}

function fingerprintOf(host: Host, { picture }: KeySheet): string {
  return fingerprintPixels(
    picture.pixels.map((color) => color && withAlpha(color, 255)),
    host.zlib,
  );
}
