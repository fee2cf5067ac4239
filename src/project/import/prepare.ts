import { join } from "node:path";
import { collecting, InputError } from "../../base/problem.ts";
import { analyseSource, rolesOfManifest, type SourceAnalysis } from "../../import/analysis/analyse-source.ts";
import { fingerprintPixels } from "../../import/reimport/fingerprint.ts";
import { FrameMoves } from "../../import/reimport/frame-moves.ts";
import { drawingFingerprints, type Fingerprints, RECORD_FILE } from "../../import/reimport/record.ts";
import { CONFIDENCE_FILE } from "../../import/review/confidence.ts";
import { gridOfManifest } from "../../import/source/source.ts";
import { HUMANOID } from "../../template/body-plan.ts";
import type { Manifest } from "../../template/manifest.ts";
import type { Host } from "../host/host.ts";
import { isTemplateFolder } from "../loading/template-folder.ts";
import { type FolderState, readFolderState } from "../writing/together.ts";
import { KEYS_FILE } from "./keys.ts";
import { isLayoutFile, LAYOUT_FILE } from "./layout-files.ts";
import { findPlan } from "./plan.ts";
import type { ReadSource, SourceRequest } from "./source.ts";
import { type Earlier, MANIFEST_FILE, PICTURE_FILE, readEarlier, readSource } from "./source.ts";

export interface ImportRequest extends SourceRequest {
  /** A built-in body plan's name, or the path of a file that declares one. */
  readonly plan?: string;
  readonly credit?: string;
  /** Told the share done, from 0 to 1. Nothing is written before the stage "Writing". */
  onProgress?(done: number, stage: string): void;
}

/** The source beside what the folder holds, before any labelling. */
export interface Prepared extends Omit<ReadSource, "source"> {
  readonly survey: SourceAnalysis;
  readonly drawings: Fingerprints;
  readonly moves: FrameMoves;
  /** What is to be merged with. With `force` there is nothing. */
  readonly earlier?: Earlier;
  /** The animations that the template has so far, with `force` too. */
  readonly animations: Manifest["animations"];
  /** The folder's files before any of them was read. */
  readonly found: FolderState;
}

export async function prepareImport(host: Host, request: ImportRequest): Promise<Prepared> {
  const { out, force } = request;
  checkDestination(host, out);
  const labels = host.listFolder(join(out, "labels")).map((name) => `labels/${name}`);
  const names = [
    MANIFEST_FILE,
    PICTURE_FILE,
    CONFIDENCE_FILE,
    RECORD_FILE,
    KEYS_FILE,
    ...host.listFolder(out).filter(isLayoutFile),
    ...labels,
  ];
  const found = readFolderState(host, out, names);

  const earlier = !force && isTemplateFolder(host, out) ? readEarlier(host, out) : undefined;
  const { source, layout, layer } = await readSource(host, request, earlier);
  const plan =
    (request.plan === undefined ? source.plan : findPlan(host, request.plan)) ?? earlier?.plan ?? HUMANOID;
  const survey = analyseSource(source, plan, earlier && rolesOfManifest(earlier.manifest));
  const drawings = drawingFingerprints(survey, host.zlib);

  const file = join(out, PICTURE_FILE);
  const picture = earlier && host.isFile(file) ? await host.readImage(file) : undefined;
  const print = picture && fingerprintPixels(picture.pixels, host.zlib);
  const isAsImported = print === earlier?.record?.picture;
  const isTheSource = [request.source].flat().some((path) => host.isSamePath(file, path));
  if (
    picture &&
    !isAsImported &&
    !isTheSource &&
    print !== fingerprintPixels(source.picture.pixels, host.zlib)
  ) {
    const message =
      "this picture may have been edited since it was imported; move it away, or pass --force to replace it";
    throw new InputError({ file, message });
  }

  const before = earlier?.record &&
    earlier.generated && {
      animations: earlier.generated.animations,
      drawings: earlier.record.drawings,
      sheet: picture && isAsImported ? { file, picture, grid: gridOfManifest(earlier.generated) } : undefined,
    };
  const moves = new FrameMoves(
    before,
    { animations: survey.source.animations, drawings, sheet: source },
    host.zlib,
  );
  const animations = (earlier ?? collecting([], () => readEarlier(host, out)))?.manifest.animations ?? [];
  return { survey, layout, layer, drawings, moves, earlier, animations, found };
}

function checkDestination(host: Host, out: string): void {
  if (host.isFile(out)) throw new InputError({ file: out, message: "this is a file; --out needs a folder" });
  if (
    host.listFolder(out).every((name) => name === "labels" || name === LAYOUT_FILE) ||
    isTemplateFolder(host, out)
  )
    return;
  const message = "this folder has other files in it and no template.toml; give --out a new or empty folder";
  throw new InputError({ file: out, message });
}
