import { basename, join } from "node:path";
import { collecting, type Problem } from "../../base/problem.ts";
import type { TextFile } from "../../base/text-file.ts";
import { isEditedSince, parseRecord, RECORD_FILE } from "../../import/reimport/record.ts";
import type { Host } from "../host/host.ts";

const FILES_NAMED = 3;

/** An edit holds for its own frame at once, but the other frames learn from it only at the next import. */
export function unspreadLabels(host: Host, folder: string, labels: readonly TextFile[]): Problem[] {
  // Only importing needs the record, so one that is missing or unreadable stops nothing.
  const record = collecting([], () => parseRecord(host.readText(join(folder, RECORD_FILE))));
  const edited = record ? labels.filter((file) => isEditedSince(record, file, host.zlib)) : [];
  if (edited.length === 0) return [];
  const names = edited.slice(0, FILES_NAMED).map(({ path }) => basename(path));
  const more = edited.length > FILES_NAMED ? ` and ${edited.length - FILES_NAMED} more` : "";
  const message = `the edits to ${names.join(", ")}${more} have not been spread to the other frames; run \`spriteskin import "${folder}" --out "${folder}"\``;
  return [{ file: join(folder, "labels"), message }];
}
