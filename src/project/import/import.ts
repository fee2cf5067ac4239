import { basename, join } from "node:path";
import { collecting, type Problem } from "../../base/problem.ts";
import type { TextFile } from "../../base/text-file.ts";
import { encodePng } from "../../codecs/png.ts";
import { type ImportedTemplate, importTemplate } from "../../import/import-template.ts";
import { gatherKeys } from "../../import/keys/gather-keys.ts";
import { whatToPaint } from "../../import/keys/what-to-paint.ts";
import { readTemplateFolder } from "../../import/read-template.ts";
import { redrawnKeyNotes } from "../../import/reimport/carry-keys.ts";
import { findDropped } from "../../import/reimport/dropped.ts";
import { findEditedFiles, mergeLabels } from "../../import/reimport/merge-labels.ts";
import { type Fingerprints, labelFingerprints, RECORD_FILE, recordOf } from "../../import/reimport/record.ts";
import { CONFIDENCE_FILE } from "../../import/review/confidence.ts";
import { addressOf } from "../../import/source/source.ts";
import type { Manifest } from "../../template/manifest.ts";
import type { Host } from "../host/host.ts";
import { keepBackup } from "../writing/backups.ts";
import { type Changes, changeTogether, type FolderState, finishChanges } from "../writing/together.ts";
import { KEYS_FILE, readPaintedKeys } from "./keys.ts";
import { layoutFiles, layoutPictureOf } from "./layout-files.ts";
import { newManifest } from "./manifest.ts";
import { bundledNetwork } from "./networks.ts";
import { type ImportRequest, prepareImport } from "./prepare.ts";
import { findReplaced } from "./replaced.ts";
import { MANIFEST_FILE, PICTURE_FILE } from "./source.ts";

export interface ImportResult {
  /** As written, with a person's edits. */
  readonly manifest: Manifest;
  /** The paths of the layout that was used, and of its picture. A tagged file needs neither. */
  readonly layout?: string;
  readonly layoutPicture?: string;
  readonly sourceFrames: number;
  readonly labelFiles: number;
  /** The addresses of the frames that a person has labelled, wholly or in part. */
  readonly keys: readonly string[];
  readonly decisions: readonly string[];
  /** The edited files that were kept, relative to the folder. */
  readonly kept: readonly string[];
  /** The animations and facings that the template has lost, as in `walk` and `walk/up`. `decisions` starts with them. */
  readonly dropped: readonly string[];
  /** Edits that are in conflict with the source or no longer fit the drawing, and backups. */
  readonly warnings: readonly Problem[];
}

/** Imports an artist's files into a template's folder, keeping whatever a person has edited there. */
export async function importToFolder(host: Host, request: ImportRequest): Promise<ImportResult> {
  const { out, force } = request;
  const notes = [...(finishChanges(host, out)?.notes ?? [])];
  const prepared = await prepareImport(host, request);
  const { survey, drawings, moves, earlier, found } = prepared;
  const { plan } = survey;
  const painted = await readPaintedKeys(host, request, prepared);
  const { paint, outdatedKeys } = painted;

  const existing = force
    ? []
    : host
        .readTextFiles(join(out, "labels"), ".txt")
        .map(({ path, text }) => ({ path: basename(path), text }));
  const options = {
    network: bundledNetwork(host, plan),
    credit: request.credit ?? earlier?.manifest.credit,
  };
  // With no record, a file counts as edited if it differs from what the paint alone would give.
  const unedited = (): Fingerprints => {
    const keys = gatherKeys(survey, paint, [], []);
    return existing.length > 0
      ? labelFingerprints(importTemplate(survey, { ...options, keys }).labels, host.zlib)
      : {};
  };
  const edited = findEditedFiles(existing, earlier?.record?.labels ?? unedited(), moves, host.zlib);
  const keys = gatherKeys(survey, paint, edited, notes);
  request.onProgress?.(0.1, "Finding the parts");
  const imported = importTemplate(survey, {
    ...options,
    keys,
    onSpread: () => request.onProgress?.(0.6, "Spreading the labels"),
  });
  const layout = await layoutFiles(
    host,
    request,
    { source: survey.source, layout: prepared.layout },
    earlier?.record?.layout,
  );
  const written = survey.source.asGiven && layout.recorded;
  const record = recordOf(
    imported,
    { drawings, paint, outdatedKeys, layout: layout.recorded, edited, plan },
    host.zlib,
  );
  const generated = { path: join(out, MANIFEST_FILE), text: record.manifest.join("\n") };
  const { file, manifest, isEdited, conflicts, borrowers } = newManifest(generated, prepared);
  const needed = new Map([...imported.labels].filter(([number]) => !borrowers.includes(number)));
  const labels = mergeLabels(needed, existing, edited);
  const dropped = findDropped(prepared.animations, manifest.animations);

  request.onProgress?.(0.95, "Writing");
  const changes: Changes = new Map([
    [MANIFEST_FILE, file.text],
    [PICTURE_FILE, encodePng(imported.picture, host.zlib)],
    [CONFIDENCE_FILE, encodePng(imported.confidence, host.zlib)],
    [RECORD_FILE, `${JSON.stringify(record, null, 1)}\n`],
    ...layout.changes,
    ...painted.changes,
    ...labelChanges(found, labels.files, existing),
  ]);
  const carried = new Set([
    ...(earlier && conflicts.length === 0 ? [MANIFEST_FILE] : []),
    ...(painted.isNothingLost ? [KEYS_FILE] : []),
    ...edited.flatMap(({ path, home }) => (home === undefined ? [] : `labels/${path}`)),
  ]);
  const replaced = await findReplaced(host, out, changes, found, record, carried);
  const backups = replaced.map((name) => keepBackup(host, join(out, name)));
  changeTogether(host, out, "import", changes, found);

  const problemsAt = (path: string, messages: readonly string[]): Problem[] =>
    messages.map((message) => ({ file: path, message }));
  return {
    manifest,
    layout: written && join(out, written.name),
    layoutPicture: written?.picture && join(out, layoutPictureOf(written.name)),
    sourceFrames: survey.cells.size,
    keys: [...survey.cells].flatMap(([number, { showing }]) => (keys.has(number) ? addressOf(showing) : [])),
    labelFiles: labels.files.size,
    decisions: [
      ...dropped.map(({ message }) => message),
      ...survey.source.decisions,
      ...labels.notes,
      ...notes,
      ...painted.notes,
      ...redrawnKeyNotes(survey, earlier?.record, record),
    ],
    kept: [...(isEdited ? [MANIFEST_FILE] : []), ...labels.kept.map((name) => `labels/${name}`)],
    dropped: dropped.map(({ name }) => name),
    warnings: [
      ...problemsAt(file.path, conflicts),
      ...problemsAt(survey.source.file, [
        ...survey.source.doubts,
        ...whatToPaint(plan, keys, options.network !== undefined),
      ]),
      ...problemsOf(out, file, labels.files, imported),
      ...backups,
    ],
  };
}

/** Removes the label files that no frame has any more, and writes those that have changed. */
function labelChanges(
  found: FolderState,
  files: ReadonlyMap<string, string>,
  existing: readonly TextFile[],
): Changes {
  const changes: Changes = new Map();
  // Removals come first: where case does not tell names apart, 012.TXT must go before 012.txt comes.
  for (const name of found.keys()) {
    if (/^labels\/\d+\.txt$/i.test(name) && !files.has(basename(name))) changes.set(name, undefined);
  }
  const onDisk = new Map(existing.map(({ path, text }) => [path, text]));
  for (const [name, text] of files) {
    if (onDisk.get(name) !== text) changes.set(`labels/${name}`, text);
  }
  return changes;
}

/** What loading the folder will complain of. */
function problemsOf(
  out: string,
  manifest: TextFile,
  files: ReadonlyMap<string, string>,
  { picture }: ImportedTemplate,
): Problem[] {
  const problems: Problem[] = [];
  const labels = [...files].map(([name, text]) => ({ path: join(out, "labels", name), text }));
  collecting(problems, () =>
    readTemplateFolder({ name: basename(out), manifest, labels, picture }, problems),
  );
  return problems;
}
