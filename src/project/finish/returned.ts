import { join } from "node:path";
import { textChecksum } from "../../base/checksum.ts";
import type { Baseline } from "../../finish/baseline.ts";
import { formatNote } from "../../finish/export-note.ts";
import type { Incoming } from "../../finish/incoming.ts";
import type { Seen } from "../../finish/merge/seen.ts";
import { packBaseline } from "./packing.ts";
import { type ExportRecord, type RecordedPicture, type RecordFolder, recordPath } from "./records.ts";

/** A file that has come back, set beside the export that it was painted on. */
export interface Returned {
  readonly incoming: Incoming;
  /** Where it is to be remembered. */
  readonly record: ExportRecord;
  /** The entry there that it carries on from, and what that has seen. */
  readonly picture?: RecordedPicture;
  readonly seen: Seen;
  /** Where a PNG's frames go. */
  readonly address?: string;
  /** It is worth remembering even if it brings nothing, since only now is its export known. */
  readonly isFirstSight?: boolean;
  /** What had to be guessed. */
  readonly doubts: readonly string[];
}

/** The record of a baseline: the one that there is, or a new one. Exports that are alike share it. */
export function recordOf(baseline: Baseline, folder: RecordFolder): ExportRecord {
  const id = idOf(baseline);
  return (
    findRecord(folder, id) ?? {
      path: recordPath(folder, id),
      recipe: folder.recipe,
      pictures: [],
      ...packBaseline(folder.host, baseline),
    }
  );
}

export function idOf(baseline: Baseline): string {
  return textChecksum(formatNote(baseline));
}

export function findRecord({ records }: RecordFolder, id: string): ExportRecord | undefined {
  return records.find(({ path }) => path.endsWith(`.${id}.json`));
}

/** The pictures that have been imported and are no longer where they were, one of which a new file may be. */
export function movedPictures({ pictures }: ExportRecord, { host, home }: RecordFolder): RecordedPicture[] {
  return pictures.filter(
    ({ file, seen }) => seen !== undefined && (file === undefined || !host.isFile(join(home, file))),
  );
}

export function withSeen(incoming: Incoming, seen: Seen): Incoming {
  return {
    ...incoming,
    rows: incoming.rows.map((row) => ({ ...row, seen: seen.get(row.address) ?? row.seen })),
  };
}
