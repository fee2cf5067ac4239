import { basename, join } from "node:path";
import { InputError } from "../../base/problem.ts";
import type { TextFile } from "../../base/text-file.ts";
import { analyseSource, rolesOfManifest } from "../../import/analysis/analyse-source.ts";
import { type KeyCandidate, suggestKeys } from "../../import/keys/suggest.ts";
import { fingerprintText } from "../../import/reimport/fingerprint.ts";
import { parseRecord, RECORD_FILE } from "../../import/reimport/record.ts";
import { CERTAIN, CONFIDENCE_FILE, confidenceIn } from "../../import/review/confidence.ts";
import type { LabelState } from "../../import/review/pages.ts";
import { addressOf, gridOfManifest, showingsOf } from "../../import/source/source.ts";
import type { Point } from "../../pixels/geometry.ts";
import type { Image } from "../../pixels/image.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import type { Manifest } from "../../template/manifest.ts";
import { cellBox } from "../../template/source-sheet.ts";
import type { Host } from "../host/host.ts";
import { isTemplateFolder, refuseUnfinished } from "../loading/template-folder.ts";
import { MANIFEST_FILE, PICTURE_FILE, readManifestAndPlan } from "./source.ts";

/** A template's folder, as far as its labels go. */
export interface LabelFolder {
  readonly path: string;
  readonly manifest: Manifest;
  readonly plan: BodyPlan;
  readonly picture?: Image;
  /** The label file that a cell uses: its own, or that of a cell that is the same. */
  fileOf(number: number): TextFile | undefined;
  stateOf(number: number): LabelState;
}

/** A frame worth painting, and the top left of its cell in the source's layout. */
export interface Suggestion extends Point {
  readonly address: string;
}

export async function openLabelFolder(host: Host, path: string): Promise<LabelFolder> {
  refuseUnfinished(host, path);
  if (!isTemplateFolder(host, path)) {
    const message = "there is no template.toml here; give the folder that `spriteskin import` wrote";
    throw new InputError({ file: path, message });
  }
  const { manifest, plan } = readManifestAndPlan(host.readText(join(path, MANIFEST_FILE)));
  const record = host.isFile(join(path, RECORD_FILE))
    ? parseRecord(host.readText(join(path, RECORD_FILE)))
    : undefined;
  const pictureAt = async (name: string): Promise<Image | undefined> =>
    host.isFile(join(path, name)) ? host.readImage(join(path, name)) : undefined;
  const [picture, confidence] = [await pictureAt(PICTURE_FILE), await pictureAt(CONFIDENCE_FILE)];
  const files = new Map(
    host
      .readTextFiles(join(path, "labels"), ".txt")
      .map((file) => [Number(basename(file.path).slice(0, -4)), file]),
  );
  const ownerOf = (number: number): number =>
    files.has(number) ? number : (manifest.shared[number] ?? number);
  const painted = new Set(Object.keys(record?.keys ?? {}).map((number) => ownerOf(Number(number))));
  const [width, height] = manifest.cell;

  const stateOf = (number: number): LabelState => {
    const owner = ownerOf(number);
    const file = files.get(owner);
    const isEdited =
      record !== undefined && fingerprintText(file?.text ?? "", host.zlib) !== record.labels[owner];
    const box = confidence && !isEdited ? cellBox(confidence, gridOfManifest(manifest), number) : undefined;
    return {
      file: basename(file?.path ?? ""),
      isKey: isEdited || painted.has(owner),
      confidence:
        confidence && box ? confidenceIn(confidence, box) : new Uint8Array(width * height).fill(CERTAIN),
    };
  };
  return { path, manifest, plan, picture, fileOf: (number) => files.get(ownerOf(number)), stateOf };
}

/** The frames most worth painting as keys, best first. */
export function suggestFrames(
  { path, manifest, plan, picture, stateOf }: LabelFolder,
  count: number,
): Suggestion[] {
  if (!picture)
    throw new InputError({ file: path, message: "this template has no source.png to paint keys over" });
  const { animations } = manifest;
  const grid = gridOfManifest(manifest);
  const roles = rolesOfManifest(manifest);
  const survey = analyseSource(
    { file: join(path, PICTURE_FILE), picture, grid, animations, scale: 1, decisions: [], doubts: [] },
    plan,
    roles,
  );

  const byFile = new Map<string, KeyCandidate>();
  for (const number of new Set(
    showingsOf(animations)
      .map((showing) => showing.number)
      .sort((a, b) => a - b),
  )) {
    const { file, isKey, confidence } = stateOf(number);
    const first = byFile.get(file) ?? { number, copies: 0, isKey, confidence };
    byFile.set(file, { ...first, copies: first.copies + 1 });
  }
  return suggestKeys(survey, [...byFile.values()], count).map((showing) => {
    const { x, y } = cellBox(picture, grid, showing.number) as Point;
    return { address: addressOf(showing), x, y };
  });
}
