import * as z from "zod";
import { InputError } from "../../base/problem.ts";
import type { TextFile } from "../../base/text-file.ts";
import { refuseNewer } from "../../base/version.ts";
import type { Zlib } from "../../codecs/zlib.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { labelFileNumber } from "../../template/label-file.ts";
import { formatManifest } from "../../template/manifest.ts";
import type { SourceAnalysis } from "../analysis/analyse-source.ts";
import type { ImportedTemplate } from "../import-template.ts";
import { type KeyPaint, paintToLabelSets } from "../keys/key-sheet.ts";
import { fingerprintPixels, fingerprintText } from "./fingerprint.ts";

export const RECORD_FILE = "import-record.json";

const recordSchema = z.object({
  version: z.literal(1).default(1),
  /** The lines of `template.toml` as generated. */
  manifest: z.array(z.string()),
  picture: z.string(),
  confidence: z.string().optional(),
  /** The layout's file, the fingerprints of its text and its picture as written, and whether it is nobody's own. */
  layout: z
    .object({
      name: z.string(),
      text: z.string().optional(),
      picture: z.string().optional(),
      isWorkedOut: z.boolean(),
    })
    .optional(),
  /** Fingerprints, by frame number: of each label file as generated, of each cell's drawing, and of its painted keys. */
  labels: z.record(z.string(), z.string()),
  drawings: z.record(z.string(), z.string()),
  keys: z.record(z.string(), z.string()).default({}),
  /** Of the edited label files that the other frames have learnt from. Older records do not say. */
  spread: z.record(z.string(), z.string()).optional(),
  /** The fingerprints of the pictures of keys whose frames have since moved. */
  outdatedKeys: z.array(z.string()).default([]),
});

/** What an import generated, from which the next one tells what a person has edited since. */
export type ImportRecord = z.output<typeof recordSchema>;

/** By cell number. */
export type Fingerprints = Readonly<Record<string, string>>;

export function drawingFingerprints({ cells }: SourceAnalysis, zlib: Zlib): Fingerprints {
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

interface Inputs extends Pick<ImportRecord, "drawings" | "outdatedKeys" | "layout"> {
  readonly paint: KeyPaint;
  /** The edited label files, which must go on counting as edited. */
  readonly edited: readonly { readonly home?: number; readonly text: string }[];
  readonly plan: BodyPlan;
}

export function recordOf(
  { manifest, picture, confidence, labels }: ImportedTemplate,
  { drawings, paint, outdatedKeys, layout, edited, plan }: Inputs,
  zlib: Zlib,
): ImportRecord {
  const generated = [...labels].filter(([number]) => !edited.some(({ home }) => home === number));
  const keys = [...paint].filter(([, cell]) => paintToLabelSets(cell, plan).some(Boolean));
  return {
    version: 1,
    manifest: formatManifest(manifest).split("\n"),
    picture: fingerprintPixels(picture.pixels, zlib),
    confidence: fingerprintPixels(confidence.pixels, zlib),
    layout,
    labels: labelFingerprints(generated, zlib),
    drawings,
    keys: Object.fromEntries(keys.map(([number, { pixels }]) => [number, fingerprintPixels(pixels, zlib)])),
    spread: labelFingerprints(
      edited.flatMap(({ home, text }) => (home === undefined ? [] : [[home, text] as const])),
      zlib,
    ),
    outdatedKeys,
  };
}

/** Whether a frame's label file is other than the import wrote it or found it. */
export function isEditedSince(
  { labels, drawings, spread }: ImportRecord,
  file: TextFile,
  zlib: Zlib,
): boolean {
  const number = labelFileNumber(file.path);
  const known = labels[number] ?? spread?.[number];
  // An older record leaves out the files that had been edited by then.
  if (drawings[number] === undefined || (known === undefined && !spread)) return false;
  return fingerprintText(file.text, zlib) !== known;
}

/** The part of a drawing's fingerprint that does not depend on its facing. */
export function pixelsOfFingerprint(drawing = ""): string {
  return drawing.split(" ")[0];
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
