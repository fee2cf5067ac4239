import { basename, join, resolve } from "node:path";
import { encodePng } from "../../codecs/png.ts";
import { CONFIDENCE_FILE } from "../../import/confidence.ts";
import { fingerprintPixels } from "../../import/fingerprint.ts";
import { type ImportedTemplate, importTemplate } from "../../import/import-template.ts";
import { gatherKeys } from "../../import/keys/gather-keys.ts";
import { whatToPaint } from "../../import/keys/what-to-paint.ts";
import { redrawnKeyNotes } from "../../import/reimport/carry-keys.ts";
import { findEditedFiles, mergeLabels } from "../../import/reimport/merge-labels.ts";
import { mergeManifest } from "../../import/reimport/merge-manifest.ts";
import {
  drawingFingerprints,
  type Fingerprints,
  labelFingerprints,
  RECORD_FILE,
  recordOf,
} from "../../import/reimport/record.ts";
import { addressOf } from "../../import/source.ts";
import { rolesOfManifest, surveySource } from "../../import/survey.ts";
import { collecting, InputError, type Problem } from "../../input/problem.ts";
import type { TextFile } from "../../input/text-file.ts";
import { HUMANOID } from "../../template/body-plan.ts";
import type { Manifest } from "../../template/manifest.ts";
import { readTemplateFolder } from "../../template/read-folder.ts";
import { type Changes, changeTogether, finishChanges } from "../changes.ts";
import { isFile, listFolder, readTextFiles } from "../files.ts";
import { readImage } from "../images.ts";
import { isTemplateFolder } from "../template-folder.ts";
import { nodeZlib } from "../zlib.ts";
import { bundledAnatomy, bundledKin } from "./anatomy.ts";
import { readPaintedKeys } from "./keys.ts";
import { findPlan } from "./plan.ts";
import { readEarlier, readManifestAndPlan, readSource } from "./source.ts";

export interface ImportRequest {
  /** An .aseprite file, a sheet, or an imported template's folder, to label it again. */
  readonly source: string;
  readonly out: string;
  /** A preset's name or a layout file's path. */
  readonly layout?: string;
  /** A built-in body plan's name, or the path of a file that declares one. */
  readonly plan?: string;
  /** The path of a picture of key frames, in the source's layout. */
  readonly keys?: string;
  readonly credit?: string;
  /** Replaces what a person has edited. */
  readonly force?: boolean;
  /** Told the share done, from 0 to 1. Nothing is written before the stage "Writing". */
  onProgress?(done: number, stage: string): void;
}

export interface ImportResult {
  /** As written, with a person's edits. */
  readonly manifest: Manifest;
  readonly sourceFrames: number;
  readonly labelFiles: number;
  /** The addresses of the frames that a person has labelled, wholly or in part. */
  readonly keys: readonly string[];
  readonly decisions: readonly string[];
  /** The edited files that were kept, relative to the folder. */
  readonly kept: readonly string[];
  /** Mostly edits that no longer fit the drawing. */
  readonly warnings: readonly Problem[];
}

/** Imports an .aseprite file or a sheet into a template's folder, keeping whatever a person has edited there. */
export async function importToFolder(request: ImportRequest): Promise<ImportResult> {
  const { out, force } = request;
  const notes = [...(finishChanges(out)?.notes ?? [])];
  checkDestination(out);
  const { source, layer } = await readSource(request);
  const earlier = !force && isTemplateFolder(out) ? readEarlier(out) : undefined;
  const plan =
    (request.plan === undefined ? source.plan : findPlan(request.plan)) ?? earlier?.plan ?? HUMANOID;
  const survey = surveySource(source, plan, earlier && rolesOfManifest(earlier.manifest));
  const picturePrint = fingerprintPixels(source.picture.pixels, nodeZlib);
  if (earlier) await checkPictureIsUnedited(request, [earlier.record?.picture, picturePrint]);
  const drawings = drawingFingerprints(survey, nodeZlib);
  const lastImport = earlier && { manifest: earlier.manifest, drawings: earlier.record?.drawings };
  const { paint, store } = await readPaintedKeys(
    { ...request, layer, earlier: lastImport },
    survey,
    drawings,
  );

  const labelFolder = join(out, "labels");
  const existing = force
    ? []
    : readTextFiles(labelFolder, ".txt").map(({ path, text }) => ({ path: basename(path), text }));
  const options = {
    anatomy: bundledAnatomy,
    kin: bundledKin(plan),
    credit: request.credit ?? earlier?.manifest.credit,
  };
  // With no record, a file counts as edited if it differs from what the paint alone would give.
  const unedited = (): Fingerprints => {
    const keys = gatherKeys(survey, paint, [], []);
    return existing.length > 0
      ? labelFingerprints(importTemplate(survey, { ...options, keys }).labels, nodeZlib)
      : {};
  };
  const edited = findEditedFiles(existing, earlier?.record ?? { labels: unedited() }, drawings, nodeZlib);
  const keys = gatherKeys(survey, paint, edited, notes);
  request.onProgress?.(0.1, "Learning the figure");
  const imported = importTemplate(survey, {
    ...options,
    keys,
    onSpread: () => request.onProgress?.(0.6, "Spreading the labels"),
  });
  const labels = mergeLabels(imported.labels, existing, edited);
  const record = recordOf(imported, { drawings, paint, kept: labels.kept, plan }, nodeZlib);

  const generated = record.manifest.join("\n");
  const before = earlier?.record?.manifest.join("\n") ?? "";
  const isManifestEdited = earlier !== undefined && earlier.text !== before && earlier.text !== generated;
  const manifestFile = {
    path: join(out, "template.toml"),
    text: isManifestEdited ? mergeManifest(before, earlier.text, generated) : generated,
  };
  const manifest = readMergedManifest(manifestFile);

  request.onProgress?.(0.95, "Writing");
  const changes: Changes = new Map<string, string | Uint8Array>([
    ["template.toml", manifestFile.text],
    ["source.png", encodePng(imported.picture, nodeZlib)],
    [CONFIDENCE_FILE, encodePng(imported.confidence, nodeZlib)],
    [RECORD_FILE, `${JSON.stringify(record, null, 1)}\n`],
  ]);
  notes.push(...store(changes), ...redrawnKeyNotes(survey, earlier?.record, record));
  changeLabels(changes, listFolder(labelFolder), labels.files, existing);
  changeTogether(out, "import", changes);
  return {
    manifest,
    sourceFrames: survey.cells.size,
    keys: [...survey.cells].flatMap(([number, { showing }]) => (keys.has(number) ? addressOf(showing) : [])),
    labelFiles: labels.files.size,
    decisions: [...source.decisions, ...labels.notes, ...notes],
    kept: [...(isManifestEdited ? ["template.toml"] : []), ...labels.kept.map((name) => `labels/${name}`)],
    warnings: [
      ...whatToPaint(plan, keys, options.kin.length > 0).map((message) => ({
        file: request.source,
        message,
      })),
      ...problemsOf(out, manifestFile, labels.files, imported),
    ],
  };
}

function checkDestination(out: string): void {
  if (isFile(out)) throw new InputError({ file: out, message: "this is a file; --out needs a folder" });
  if (listFolder(out).every((name) => name === "labels") || isTemplateFolder(out)) return;
  const message = "this folder has other files in it and no template.toml; give --out a new or empty folder";
  throw new InputError({ file: out, message });
}

async function checkPictureIsUnedited(
  { source, out }: ImportRequest,
  known: readonly (string | undefined)[],
): Promise<void> {
  const path = join(out, "source.png");
  if (!isFile(path) || resolve(path) === resolve(source)) return;
  if (known.includes(fingerprintPixels((await readImage(path)).pixels, nodeZlib))) return;
  const message =
    "this picture may have been edited since it was imported; move it away, or pass --force to replace it";
  throw new InputError({ file: path, message });
}

function readMergedManifest(file: TextFile): Manifest {
  const manifest = collecting([], () => readManifestAndPlan(file).manifest);
  if (manifest) return manifest;
  const message =
    "its edits cannot be merged with the new import; import into another folder, or pass --force to drop them";
  throw new InputError({ file: file.path, message });
}

/** Removes the label files that no frame has any more, and writes those that have changed. */
function changeLabels(
  changes: Changes,
  present: readonly string[],
  files: ReadonlyMap<string, string>,
  existing: readonly TextFile[],
): void {
  // Removals come first: where case does not tell names apart, 012.TXT must go before 012.txt comes.
  for (const name of present) {
    if (/^\d+\.txt$/i.test(name) && !files.has(name)) changes.set(`labels/${name}`, undefined);
  }
  const onDisk = new Map(existing.map(({ path, text }) => [path, text]));
  for (const [name, text] of files) {
    if (onDisk.get(name) !== text) changes.set(`labels/${name}`, text);
  }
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
