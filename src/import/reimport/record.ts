import * as z from "zod";
import type { Zlib } from "../../codecs/zlib.ts";
import { InputError } from "../../input/problem.ts";
import type { TextFile } from "../../input/text-file.ts";
import { refuseNewer } from "../../input/version.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { labelFileName } from "../../template/label-file.ts";
import { formatManifest } from "../../template/manifest.ts";
import { fingerprintPixels, fingerprintText } from "../fingerprint.ts";
import type { ImportedTemplate } from "../import-template.ts";
import { type Paint, paintToLabelSets } from "../keys/key-sheet.ts";
import type { Survey } from "../survey.ts";

export const RECORD_FILE = "import-record.json";

const recordSchema = z.object({
  version: z.literal(1).default(1),
  /** The lines of `template.toml` as generated. */
  manifest: z.array(z.string()),
  picture: z.string(),
  /** Fingerprints, by frame number: of each label file as generated, of each cell's drawing, and of its painted keys. */
  labels: z.record(z.string(), z.string()),
  drawings: z.record(z.string(), z.string()),
  keys: z.record(z.string(), z.string()).default({}),
});

/** What an import generated, from which the next one tells what a person has edited since. */
export type ImportRecord = z.output<typeof recordSchema>;

/** By cell number. */
export type Fingerprints = Readonly<Record<string, string>>;

export function drawingFingerprints({ cells }: Survey, zlib: Zlib): Fingerprints {
  return Object.fromEntries(
    [...cells].map(([number, { cell, facing }]) => [
      number,
      `${fingerprintPixels(cell.pixels, zlib)} ${facing}`,
    ]),
  );
}

export function labelFingerprints(labels: Iterable<readonly [number, string]>, zlib: Zlib): Fingerprints {
  return Object.fromEntries([...labels].map(([number, text]) => [number, fingerprintText(text, zlib)]));
}

/** @param kept the names of the edited label files, which must go on counting as edited. */
export function recordOf(
  { manifest, picture, labels }: ImportedTemplate,
  {
    drawings,
    paint,
    kept,
    plan,
  }: { drawings: Fingerprints; paint: Paint; kept: readonly string[]; plan: BodyPlan },
  zlib: Zlib,
): ImportRecord {
  const generated = [...labels].filter(([number]) => !kept.includes(labelFileName(number)));
  const keys = [...paint].filter(([, cell]) => paintToLabelSets(cell, plan).some(Boolean));
  return {
    version: 1,
    manifest: formatManifest(manifest).split("\n"),
    picture: fingerprintPixels(picture.pixels, zlib),
    labels: labelFingerprints(generated, zlib),
    drawings,
    keys: Object.fromEntries(keys.map(([number, { pixels }]) => [number, fingerprintPixels(pixels, zlib)])),
  };
}

/** The cell that now holds what a cell held before, or undefined if that drawing is gone. */
export function homeOf(
  number: number,
  before: Fingerprints | undefined,
  after: Fingerprints,
): number | undefined {
  const drawing = before?.[number];
  if (drawing === undefined || drawing === after[number]) return number;
  const home = Object.keys(after).find((other) => after[other] === drawing);
  return home === undefined ? undefined : Number(home);
}

/** Undefined for a damaged record, so that everything in the folder counts as edited. */
export function parseRecord({ path, text }: TextFile): ImportRecord | undefined {
  try {
    const written = JSON.parse(text);
    refuseNewer("import record", written.version, 1, { file: path, line: 1 });
    return recordSchema.parse(written);
  } catch (error) {
    if (error instanceof InputError) throw error;
    return undefined;
  }
}
