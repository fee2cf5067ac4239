import { join } from "node:path";
import * as z from "zod";
import { refuseNewer } from "../../base/version.ts";
import type { Host } from "../host/host.ts";
import { digestAt, digestOf } from "./digest.ts";
import { removeFile, writeFile } from "./unguarded.ts";

/** Says what spriteskin wrote in a folder and below it. It is committed with those files. */
export const RECORD_FILE = ".spriteskin-record";

const VERSION = 1;
const HEADING = {
  version: VERSION,
  about: "What spriteskin wrote here, so that it replaces nothing else. Commit it with those files.",
};

/** The record may have come from anyone, so nothing in it may lead out of the folder. */
const LEAVES_THE_FOLDER = /^\/|\\|(?:^|\/)\.\.(?:\/|$)/;

const entrySchema = z.object({
  /** The path from the record's folder, with slashes. */
  name: z.string().refine((name) => !LEAVES_THE_FOLDER.test(name)),
  digest: z.string(),
  /** The kind of work that made it, such as `build`. */
  job: z.string(),
  /** The recipe or the like that it was made from, by a path from the record's folder. */
  source: z.string().optional(),
  /** It is ours by other evidence, and may have been edited before it was recorded. */
  adopted: z.literal(true).optional(),
});

export type RecordEntry = z.output<typeof entrySchema>;

/**
 * Undefined if the folder has no record. Each line stands alone, so a record that git has merged, even with
 * conflict markers in it, vouches for the files of both sides.
 */
export function readRecord(host: Host, folder: string): RecordEntry[] | undefined {
  const file = join(folder, RECORD_FILE);
  if (!host.isFile(file)) return undefined;
  return new TextDecoder()
    .decode(host.readBytes(file))
    .split(/[\r\n]+/)
    .flatMap((line) => {
      const written = parseLine(line);
      refuseNewer("record", written?.version, VERSION, { file });
      return entrySchema.safeParse(written).data ?? [];
    });
}

/** A record that would not change is left untouched, and one with no entries is removed. */
export function writeRecord(host: Host, folder: string, entries: readonly RecordEntry[]): void {
  const file = join(folder, RECORD_FILE);
  const lines = entries.map(({ name, digest, job, source, adopted }) =>
    JSON.stringify({ name, digest, job, source, adopted }),
  );
  const text = `${[JSON.stringify(HEADING), ...new Set(lines.sort())].join("\n")}\n`;
  if (entries.length === 0) {
    if (host.isFile(file)) removeFile(host, file);
  } else if (digestAt(host, file) !== digestOf(host, text)) writeFile(host, file, text);
}

function parseLine(line: string): { version?: unknown } | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
