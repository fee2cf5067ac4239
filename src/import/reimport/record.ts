import * as z from "zod";
import type { Zlib } from "../../codecs/zlib.ts";
import type { TextFile } from "../../input/text-file.ts";
import { formatManifest } from "../../template/manifest.ts";
import { fingerprintPixels, fingerprintText } from "../fingerprint.ts";
import type { ImportedTemplate } from "../import-template.ts";

export const RECORD_FILE = "import-record.json";

const recordSchema = z.object({
  version: z.literal(1),
  /** The lines of `template.toml` as generated. */
  manifest: z.array(z.string()),
  picture: z.string(),
  /** Fingerprints, by frame number: of each label file as generated, and of each cell's drawing. */
  labels: z.record(z.string(), z.string()),
  drawings: z.record(z.string(), z.string()),
});

/** What an import generated, from which the next one tells what a person has edited since. */
export type ImportRecord = z.output<typeof recordSchema>;

export function recordOf({ manifest, picture, labels, cells }: ImportedTemplate, zlib: Zlib): ImportRecord {
  const drawings = [...cells].map(([number, { pixels, facing }]) => [
    number,
    `${fingerprintPixels(pixels, zlib)} ${facing}`,
  ]);
  return {
    version: 1,
    manifest: formatManifest(manifest).split("\n"),
    picture: fingerprintPixels(picture.pixels, zlib),
    labels: Object.fromEntries([...labels].map(([number, text]) => [number, fingerprintText(text, zlib)])),
    drawings: Object.fromEntries(drawings),
  };
}

/** Undefined for a damaged record, so that everything in the folder counts as edited. */
export function parseRecord({ text }: TextFile): ImportRecord | undefined {
  try {
    return recordSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
