import { join } from "node:path";
import { collecting, InputError, type Problem } from "../../base/problem.ts";
import { draftProp } from "../../props/draft.ts";
import { formatPixelFile, parsePixelFile } from "../../props/pixel-file.ts";
import { formatRebaseRecord } from "../../props/rebase.ts";
import { readDrawing } from "../drawings.ts";
import type { Host } from "../host/host.ts";
import { keepBackup } from "../writing/backups.ts";
import { applyEdits, type Edit } from "../writing/edits.ts";
import type { WriteOptions } from "../writing/outputs.ts";
import { rebaseRecordName } from "./rebase.ts";
import { propEntry } from "./sets.ts";

/** Writes a prop's first frame from a concept picture. Frames that are not drawn yet start as copies of it. */
export async function draftFrames(
  host: Host,
  folder: string,
  name: string,
  picture: string,
  { force }: WriteOptions,
): Promise<{ files: string[]; warnings: Problem[] }> {
  const { entry, palette, paths } = propEntry(host, folder, name);
  const [file, ...others] = paths;
  const before = host.bytesAt(file);
  if (before && !force)
    throw new InputError({
      file,
      message: "this prop is drawn already; --force replaces it, and keeps a backup",
    });
  const cells = draftProp(await readDrawing(host, picture), entry, palette, picture);
  const after = formatPixelFile(name, entry, cells);
  const copies = others.filter((path) => !host.isFile(path));
  const edits: Edit[] = [
    { path: file, before, after },
    ...copies.map((path) => ({ path, before: undefined, after })),
  ];

  // The next rebase must know what the other frames are based on: the copies on the draft, the rest on what it replaces.
  const record = join(folder, rebaseRecordName(name));
  const replaced = before && collecting([], () => parsePixelFile(host.readText(file), entry, palette));
  const areAllCopies = copies.length === others.length;
  const bases = areAllCopies ? [cells] : replaced && !host.isFile(record) ? [replaced, cells] : [];
  if (others.length > 0 && bases.length > 0) {
    const text = formatRebaseRecord({ bases: bases.map((base) => base.join("")), own: [] });
    edits.push({ path: record, before: host.bytesAt(record), after: text });
  }

  const warnings = before && new TextDecoder().decode(before) !== after ? [keepBackup(host, file)] : [];
  applyEdits(host, edits);
  return { files: [file, ...copies], warnings };
}
