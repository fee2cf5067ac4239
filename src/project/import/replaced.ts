import { join } from "node:path";
import { collecting, collectingFrom } from "../../base/problem.ts";
import { fingerprintPixels, fingerprintText } from "../../import/reimport/fingerprint.ts";
import { type ImportRecord, parseRecord, RECORD_FILE } from "../../import/reimport/record.ts";
import { CONFIDENCE_FILE } from "../../import/review/confidence.ts";
import type { Host } from "../host/host.ts";
import type { Changes, FolderState } from "../writing/together.ts";
import { layoutPictureOf } from "./layout-files.ts";
import { MANIFEST_FILE, PICTURE_FILE } from "./source.ts";

/**
 * Drops the changes that would change nothing, and returns the names of the files that the rest would replace or
 * remove, and that are not as an import left them.
 * @param carried files whose edits live on in what is written.
 */
export async function findReplaced(
  host: Host,
  out: string,
  changes: Changes,
  found: FolderState,
  fresh: ImportRecord,
  carried: ReadonlySet<string>,
): Promise<string[]> {
  const textOf = (name: string): string => new TextDecoder().decode(found.get(name));
  const last = collecting([], () => parseRecord({ path: RECORD_FILE, text: textOf(RECORD_FILE) }));
  const replaced: string[] = [];
  for (const [name, content] of changes) {
    if (!found.has(name)) {
      if (content === undefined) changes.delete(name);
      continue;
    }
    const isPicture = name.endsWith(".png");
    const print = isPicture
      ? await fingerprintAt(host, join(out, name))
      : fingerprintText(textOf(name), host.zlib);
    const isSame =
      typeof content === "string"
        ? print === fingerprintText(content, host.zlib)
        : print !== undefined && print === generatedFingerprint(host, name, fresh);
    const isOurs =
      last &&
      (name === RECORD_FILE || (print !== undefined && print === generatedFingerprint(host, name, last)));
    // A picture that an editor has saved again may hold more than its pixels.
    if (isSame && (isPicture || textOf(name) === content)) changes.delete(name);
    else if (!isSame && !isOurs && !carried.has(name)) replaced.push(name);
  }
  return replaced;
}

function generatedFingerprint(host: Host, name: string, record: ImportRecord): string | undefined {
  if (name === MANIFEST_FILE) return fingerprintText(record.manifest.join("\n"), host.zlib);
  if (name === PICTURE_FILE) return record.picture;
  const { layout } = record;
  if (name === layout?.name) return layout.text;
  if (layout && name === layoutPictureOf(layout.name)) return layout.picture;
  if (name === CONFIDENCE_FILE) return record.confidence;
  return record.labels[Number(/^labels\/(\d+)\.txt$/i.exec(name)?.[1])];
}

/** Undefined for a file that is no picture. */
async function fingerprintAt(host: Host, path: string): Promise<string | undefined> {
  const picture = await collectingFrom([], host.readImage(path));
  return picture && fingerprintPixels(picture.pixels, host.zlib);
}
